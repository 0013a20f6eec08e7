// Package strength estimates how many guesses a password would take, by the
// method of zxcvbn (Wheeler, USENIX Security 2016): find every pattern in it,
// price each, and take the cheapest way to split the password into them.
package strength

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/breaker/breaker/pkg/pwgen"
)

// MaxExamined is the number of characters that [Checker.Check] looks at.
const MaxExamined = 128

// A Kind is a sort of pattern.
type Kind string

// The kinds of pattern.
const (
	Common   Kind = "common_password"
	Word     Kind = "word"
	Name     Kind = "name"
	Walk     Kind = "keyboard_walk"
	Repeat   Kind = "repeat"
	Sequence Kind = "sequence"
	Year     Kind = "year"
	Date     Kind = "date"
	Random   Kind = "random" // no pattern at all
)

// A Pattern is one part of a password, from character Start up to End.
type Pattern struct {
	Kind        Kind
	Start, End  int
	Guesses     float64
	Reversed    bool
	Substituted bool // symbols or digits stand for letters
}

// A Report is the verdict on one password.
type Report struct {
	Examined  []rune // the characters that Patterns index
	Truncated bool
	Guesses   float64
	Patterns  []Pattern
	Recipe    bool // it is what [pwgen.Recipe] makes of a weaker password
}

// Score returns zxcvbn's score, from 0 to 4.
func (r Report) Score() int {
	const margin = 5 // the split's own small charge must not lift a password over a line
	for score, limit := range [...]float64{1e3, 1e6, 1e8, 1e10} {
		if r.Guesses < limit+margin {
			return score
		}
	}
	return 4
}

// A Checker holds the tables, which take some milliseconds to build. It is not
// safe for concurrent use.
type Checker struct {
	year      int
	words     *trie
	keyboards []keyboard
	splitter  splitter
}

// NewChecker returns a checker to which years near the given one are recent.
func NewChecker(year int) *Checker {
	return &Checker{year: year, words: newTrie(wordData), keyboards: newKeyboards()}
}

// Check estimates the guesses that password would take.
func (c *Checker) Check(password string) Report {
	text := []rune(norm.NFC.String(password))
	report := Report{Examined: text[:min(len(text), MaxExamined)], Truncated: len(text) > MaxExamined}
	report.Guesses, report.Patterns = c.estimate(report.Examined)

	// Trying every guess with and without the recipe only doubles the work.
	if plain, ok := undoRecipe(string(report.Examined)); ok {
		if guesses, patterns := c.estimate([]rune(plain)); 2*guesses < report.Guesses {
			report.Guesses, report.Patterns, report.Recipe = 2*guesses, patterns, true
		}
	}
	return report
}

func (c *Checker) estimate(text []rune) (float64, []Pattern) {
	found := c.findWords(make([]Pattern, 0, 64), text)
	found = c.findWalks(found, text)
	found = c.findRepeats(found, text)
	found = findSequences(found, text)
	found = c.findDates(found, text)
	return c.splitter.cheapest(found, len(text))
}

var undisguise = strings.NewReplacer("@", "e", "$", "s", "+", "t")

// undoRecipe returns the lower-case word and number from which the recipe makes
// password, if there are any and it disguised a letter.
func undoRecipe(password string) (string, bool) {
	if !strings.ContainsAny(password, "@$+") {
		return "", false
	}
	plain := undisguise.Replace(password)
	word, number := plain[:len(plain)-1], plain[len(plain)-1:]
	again, err := pwgen.Recipe(word, number)
	return strings.ToLower(plain), err == nil && again == password
}
