package textfile

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/breaker/breaker/pkg/breaker"
)

const maxWordListMiB = 32

// A WordList is the usable part of a list, with an account of the rest.
type WordList struct {
	Words   []string // normalised, sorted and distinct; never empty
	Skipped int
	Example string // the first entry skipped
}

// ReadWords reads a file as [ParseWords] reads text. Errors do not repeat the path.
func ReadWords(path string, reserved ...string) (WordList, error) {
	text, err := Read(path, maxWordListMiB)
	if err != nil {
		return WordList{}, err
	}
	return ParseWords(text, reserved...)
}

// ParseWords finds the words in text, whose entries are separated by line ends,
// commas, semicolons or tabs. Comments, quotes, brackets, bullets and numbering
// are ignored. Other entries that are not one word, or are reserved, are skipped.
func ParseWords(text string, reserved ...string) (WordList, error) {
	// Grown step by step, the largest list would leave several times its size in garbage.
	list, number := WordList{Words: make([]string, 0, countEntries(text))}, 0
	for line := range strings.Lines(text) {
		number++
		for entry := range strings.FieldsFuncSeq(withoutComment(line), isSeparator) {
			if entry = undecorate(entry); entry == "" {
				continue
			}
			switch word, ok := breaker.Normalize(entry); {
			case utf8.RuneCountInString(word) > breaker.MaxLetters:
				return WordList{}, fmt.Errorf("line %d has a word over the limit of %d letters", number, breaker.MaxLetters)
			case ok && !slices.Contains(reserved, word):
				list.Words = append(list.Words, word)
			default:
				if list.Skipped++; list.Skipped == 1 {
					list.Example = Shorten(entry)
				}
			}
		}
	}
	switch {
	case len(list.Words) > 0:
		slices.Sort(list.Words)
		list.Words = slices.Compact(list.Words)
		return list, nil
	case list.Skipped > 0:
		return list, fmt.Errorf("it has no usable word, only entries such as %q; put one word on each line", list.Example)
	}
	return list, errors.New("it is empty: it has no words")
}

func countEntries(text string) (n int) {
	for range strings.FieldsFuncSeq(text, isSeparator) {
		n++
	}
	return n
}

// Shorten cuts text that is quoted in a message to a readable length.
func Shorten(text string) string {
	if start := fmt.Sprintf("%.30s", text); start != text {
		return start + "..."
	}
	return text
}

func isSeparator(r rune) bool {
	return r == '\n' || r == ',' || r == ';' || r == '\t' || r == '[' || r == ']'
}

// withoutComment cuts at a # that does not follow a letter, as the one in "C#" does.
func withoutComment(line string) string {
	previous := ' '
	for i, r := range line {
		if r == '#' && !unicode.IsLetter(previous) {
			return line[:i]
		}
		previous = r
	}
	return line
}

// undecorate turns `12. "apple"` into apple, and a bare number into nothing.
func undecorate(entry string) string {
	entry = strings.TrimFunc(entry, isDecoration)
	rest := strings.TrimLeft(entry, "0123456789")
	if first, _ := utf8.DecodeRuneInString(rest); unicode.IsLetter(first) {
		return entry // also "3d", which is not the word "d"
	}
	return strings.TrimLeftFunc(rest, func(r rune) bool { return isDecoration(r) || strings.ContainsRune(".:-*•", r) })
}

func isDecoration(r rune) bool {
	return !unicode.IsLetter(r) && (unicode.IsSpace(r) || strings.ContainsRune("\"'`“”„‘’«»(){}<>\ufeff\u200b\x1a", r))
}
