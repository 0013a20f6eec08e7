package leak

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// An Attack is one move.
type Attack struct {
	Source Source
	Word   string // if the source is [Own]
	Change Change
	Ending Ending
	Target string // a user's first name in lower case, or "" for everyone
}

// String returns the line that [Parse] reads as this attack.
func (a Attack) String() string {
	words := []string{string(a.Source), a.Word, string(a.Change), string(a.Ending)}
	if a.Target != "" {
		words = append(words, "@"+a.Target)
	}
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
}

// MarshalText gives the form in which the store keeps an attack.
func (a Attack) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads no text as the zero Attack.
func (a *Attack) UnmarshalText(text []byte) (err error) {
	if len(text) > 0 {
		*a, err = Parse(string(text))
	}
	return err
}

const longestWord = 100

// Why a line is no attack.
var (
	errNoSource = errors.New(`say what to try: a list such as words, or "guess" and a word of your own`)
	errNoWord   = errors.New("give the word that you want to guess")
	errTwice    = errors.New("an attack has one thing to try, one change, one ending and one user at most")
	errTooLong  = fmt.Errorf("a guess has at most %d characters", longestWord)
)

// Parse reads an attack's parts in any order and case. The word after "guess" is the
// player's own, in which case matters. In a line with no source, "guess" can be left out.
func Parse(line string) (Attack, error) {
	words := strings.Fields(line)
	isTooLong := func(word string) bool { return utf8.RuneCountInString(word) > longestWord }
	if slices.ContainsFunc(words, isTooLong) {
		return Attack{}, errTooLong
	}
	if i := ownWord(words); i >= 0 {
		words = slices.Insert(words, i, string(Own))
	}
	var a Attack
	for _, word := range words {
		if err := a.add(word); err != nil {
			return Attack{}, err
		}
	}
	switch {
	case a.Source == "":
		return Attack{}, errNoSource
	case a.Source == Own && a.Word == "":
		return Attack{}, errNoWord
	}
	return a, nil
}

// ownWord returns the index of the word that a line with no source guesses, or -1. That is the first
// that is neither a part nor an aim. A word that starts with @ is guessed if it is alone, or another follows.
func ownWord(words []string) int {
	isSource := func(word string) bool {
		_, found := named[Source](sourceRows, word)
		return found
	}
	isAim := func(word string) bool { return strings.HasPrefix(word, "@") }
	switch {
	case len(words) == 0 || slices.ContainsFunc(words, isSource):
		return -1
	case isAim(words[0]) && (len(words) == 1 || slices.ContainsFunc(words[1:], isAim)):
		return 0
	}
	return slices.IndexFunc(words, func(word string) bool { return new(Attack).add(word) != nil })
}

func (a *Attack) add(word string) error {
	if a.Source == Own && a.Word == "" {
		a.Word = word
		return nil
	}
	if source, found := named[Source](sourceRows, word); found {
		return setOnce(&a.Source, source)
	}
	if change, found := named[Change](changeRows[1:], word); found {
		return setOnce(&a.Change, change)
	}
	if ending, found := named[Ending](endingRows[1:], word); found {
		return setOnce(&a.Ending, ending)
	}
	if name, isAim := strings.CutPrefix(word, "@"); isAim && name != "" {
		return setOnce(&a.Target, strings.ToLower(name))
	}
	return fmt.Errorf("%.30q is no part of an attack; an attack tries one list, or one word of your own", word)
}

// named returns the part that a word names, in the singular or the plural.
func named[Name ~string, Row partRow](rows []Row, word string) (name Name, found bool) {
	word = strings.ToLower(word)
	for _, row := range rows {
		if typed := row.usage().Typed; word == typed || word+"s" == typed || word == typed+"s" {
			return Name(typed), true
		}
	}
	return "", false
}

func setOnce[Name ~string](part *Name, name Name) error {
	if *part != "" {
		return errTwice
	}
	*part = name
	return nil
}
