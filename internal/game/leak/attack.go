package leak

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// A Source is what an attack tries.
type Source string

// The sources.
const (
	Common   Source = "common"
	Words    Source = "words"
	Profiles Source = "profiles"
	Short    Source = "short"
)

// A Change is a second spelling in which an attack tries each of its source.
type Change string

// The changes.
const (
	NoChange Change = ""
	Capital  Change = "capital"
	Recipe   Change = "recipe"
)

// An Ending is what an attack adds to each spelling.
type Ending string

// The endings.
const (
	NoEnding Ending = ""
	Digits   Ending = "digits"
	Year     Ending = "year"
	Symbol   Ending = "symbol"
)

// Sources returns them all.
func Sources() []Source { return []Source{Common, Words, Profiles, Short} }

// Changes returns them all, and first none.
func Changes() []Change { return []Change{NoChange, Capital, Recipe} }

// Endings returns them all, and first none.
func Endings() []Ending { return []Ending{NoEnding, Digits, Year, Symbol} }

// An Attack is one move: a source with its change and ending, or else a single Guess.
type Attack struct {
	Source Source
	Change Change
	Ending Ending
	Guess  string
}

// Offered returns every attack but the single guesses.
func Offered() (all []Attack) {
	for _, source := range Sources() {
		for _, change := range Changes() {
			for _, ending := range Endings() {
				all = append(all, Attack{Source: source, Change: change, Ending: ending})
			}
		}
	}
	return all
}

// guessPrefix makes a single guess of a word that would be taken for something else.
const guessPrefix = "guess "

// String returns the line that [Parse] reads as this attack.
func (a Attack) String() string {
	if a.Guess != "" {
		return guessPrefix + a.Guess
	}
	return strings.Join(strings.Fields(fmt.Sprint(a.Source, " ", a.Change, " ", a.Ending)), " ")
}

const longestGuess = 100

// Why a line is no attack.
var (
	errNoSource = errors.New("say what to try: common, words, profiles or short")
	errTwice    = errors.New("an attack has one thing to try, one change and one ending at most")
	errTooLong  = fmt.Errorf("a guess has at most %d characters", longestGuess)
)

// Parse reads an attack's words in any order and case. One word that is none of
// them is a single guess, in which case matters.
func Parse(line string) (Attack, error) {
	words := strings.Fields(line)
	isTooLong := func(word string) bool { return utf8.RuneCountInString(word) > longestGuess }
	if slices.ContainsFunc(words, isTooLong) {
		return Attack{}, errTooLong
	}
	if len(words) == 2 && strings.EqualFold(words[0]+" ", guessPrefix) {
		return Attack{Guess: words[1]}, nil
	}
	var a Attack
	for _, word := range words {
		isKnown, err := a.add(strings.ToLower(word))
		switch {
		case err != nil:
			return Attack{}, err
		case !isKnown && len(words) == 1:
			return Attack{Guess: word}, nil
		case !isKnown:
			return Attack{}, fmt.Errorf("%.30q is no part of an attack", word)
		}
	}
	if a.Source == "" {
		return Attack{}, errNoSource
	}
	return a, nil
}

func (a *Attack) add(word string) (isKnown bool, err error) {
	if source, found := named(Sources(), word); found {
		return true, setOnce(&a.Source, source)
	}
	if change, found := named(Changes(), word); found {
		return true, setOnce(&a.Change, change)
	}
	if ending, found := named(Endings(), word); found {
		return true, setOnce(&a.Ending, ending)
	}
	return false, nil
}

// named takes the singular and the plural alike.
func named[Name ~string](names []Name, word string) (name Name, found bool) {
	i := slices.IndexFunc(names, func(name Name) bool {
		return name != "" && strings.TrimSuffix(string(name), "s") == strings.TrimSuffix(word, "s")
	})
	if i < 0 {
		return "", false
	}
	return names[i], true
}

func setOnce[Name ~string](part *Name, name Name) error {
	if *part != "" {
		return errTwice
	}
	*part = name
	return nil
}
