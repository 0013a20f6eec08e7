package config

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/breaker/breaker/internal/textfile"
	"github.com/breaker/breaker/pkg/pwgen"
)

// EFFList is the name of the built-in list that is not in the config.
const EFFList = "eff"

// ListNames returns the names by which a word list can be chosen.
func (w WordGame) ListNames() []string {
	names := append(slices.Collect(maps.Keys(w.WordLists)), EFFList)
	slices.Sort(names)
	return slices.Compact(names)
}

// List returns the list of that name, or else the file at that path, less the
// reserved words.
func (w WordGame) List(name string, reserved ...string) (list textfile.WordList, err error) {
	switch words, inConfig := w.WordLists[strings.ToLower(name)]; {
	case inConfig:
		list, err = textfile.ParseWords(strings.Join(words, "\n"), reserved...)
	case strings.EqualFold(name, EFFList): // nobody can mend it, so nothing is reported as skipped
		list.Words = slices.DeleteFunc(pwgen.EFFWords(), func(word string) bool { return slices.Contains(reserved, word) })
	default:
		list, err = textfile.ReadWords(ExpandHome(name), reserved...)
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("no such file, and not a list's name (%s)", strings.Join(w.ListNames(), ", "))
	}
	if err != nil {
		return list, fmt.Errorf("cannot use the word list %s: %w", name, err)
	}
	return list, nil
}
