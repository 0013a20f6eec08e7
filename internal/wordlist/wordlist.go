// Package wordlist finds a word list by its name or path, and the words in a
// list as people publish it.
package wordlist

import (
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/textfile"
	"github.com/breaker/breaker/pkg/breaker"
)

// EFF is the name of the built-in list that is not in the config: that of [ForChildren].
const EFF = "eff"

// MaxMiB is the limit on a list's file.
const MaxMiB = 32

// ErrEmpty is for a list with no entries.
var ErrEmpty = errors.New("it is empty: it has no words")

// A List is the usable part of a list, with an account of the rest.
type List struct {
	Words    []string // normalised, sorted and distinct; never empty
	Skipped  int
	Examples []string // the first of the entries that were skipped
}

// A Library is where lists are found.
type Library struct {
	Named    map[string][]string // the config's lists
	Encoding textfile.Encoding
	// OnNote, if set, hears what was left out of a list.
	OnNote func(note string)
}

func (l Library) note(text string) {
	if text != "" && l.OnNote != nil {
		l.OnNote(text)
	}
}

// Names returns the names by which a list can be chosen.
func (l Library) Names() []string {
	names := append(slices.Collect(maps.Keys(l.Named)), EFF)
	slices.Sort(names)
	return slices.Compact(names)
}

// Has reports whether name is a list's name, and so not a path.
func (l Library) Has(name string) bool {
	_, named := l.Named[strings.ToLower(name)]
	return named || strings.EqualFold(name, EFF)
}

// ReadFile returns the text of the list at a path, which has at most limitMiB.
func (l Library) ReadFile(path string, limitMiB int) (string, error) {
	file, err := l.Encoding.Read(textfile.ExpandHome(path), limitMiB)
	l.note(file.Note)
	return file.Text, err
}

// Load returns the words of the list of that name, or else of the file at that
// path, less the reserved ones.
func (l Library) Load(name string, reserved ...string) ([]string, error) {
	list, err := l.find(name, reserved)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("no such file, and not a list's name (%s)", strings.Join(l.Names(), ", "))
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use the word list %s: %w", name, err)
	}
	if list.Skipped > 0 {
		skipped := english.Plural(list.Skipped, "unusable entry", "unusable entries")
		l.note(fmt.Sprintf("Skipped %s in %s, such as %q.", skipped, name, list.Examples[0]))
	}
	return list.Words, nil
}

func (l Library) find(name string, reserved []string) (List, error) {
	if words, named := l.Named[strings.ToLower(name)]; named {
		return Parse(strings.Join(words, "\n"), reserved...)
	}
	if strings.EqualFold(name, EFF) { // nobody can mend it, so nothing is reported as skipped
		isReserved := func(word string) bool { return slices.Contains(reserved, word) }
		return List{Words: slices.DeleteFunc(slices.Clone(ForChildren()), isReserved)}, nil
	}
	text, err := l.ReadFile(name, MaxMiB)
	if err != nil {
		return List{}, err
	}
	return Parse(text, reserved...)
}

// Parse returns those of a text's [Entries] that are one word and not reserved. Of a
// list of terms with their meanings, it takes the terms.
func Parse(text string, reserved ...string) (List, error) {
	const leastMeanLength = 6 // of a word with its line end, in a long list with no duplicates
	mostWords := min(strings.Count(text, "\n"), utf8.RuneCountInString(text)/leastMeanLength)
	list := List{Words: make([]string, 0, mostWords+1)}
	entries := Entries(text)
	if pairs := findPairing(text, meaningMarks); pairs != nil {
		entries = pairs.side(text, false, list.skip, list.skip)
	}
	err := list.fill(entries, reserved)
	return list, err
}

// fill adds those of some numbered entries that are one word and not reserved.
func (l *List) fill(entries iter.Seq2[int, string], reserved []string) error {
	for line, entry := range entries {
		word, ok := breaker.Normalize(entry)
		if utf8.RuneCountInString(word) > breaker.MaxLetters && len(breaker.Letters(word)) > breaker.MaxLetters {
			return fmt.Errorf("line %d has a word over the limit of %d letters", line, breaker.MaxLetters)
		}
		if ok && !slices.Contains(reserved, word) {
			l.add(word)
		} else {
			l.skip(entry)
		}
	}
	switch {
	case len(l.Words) > 0:
		l.compact()
		return nil
	case l.Skipped > 0:
		const remedy = "put one word on each line"
		return fmt.Errorf("it has no usable word, only entries such as %q; %s", l.Examples[0], remedy)
	}
	return ErrEmpty
}

// add drops the duplicates before it takes more memory, and then doubles: grown
// step by step, the largest list would leave several times its size in garbage.
func (l *List) add(word string) {
	if len(l.Words) == cap(l.Words) {
		l.compact()
		l.Words = slices.Grow(l.Words, len(l.Words))
	}
	l.Words = append(l.Words, word)
}

func (l *List) compact() {
	slices.Sort(l.Words)
	l.Words = slices.Compact(l.Words)
}

func (l *List) skip(entry string) {
	const mostExamples = 20
	if l.Skipped < mostExamples {
		l.Examples = append(l.Examples, prose.Shorten(entry))
	}
	l.Skipped++
}
