// Package breaker holds the rules of the word game and its solver. A player
// looks for a secret word on a [Board]; each wrong guess earns only a count of
// the letters it has in common with the secret, as a [Rule] defines them.
package breaker

import (
	"fmt"
	"slices"
)

// A Rule says which letters of two words count as common to both.
type Rule string

// The rules.
const (
	Shared   Rule = "shared"   // distinct letters found in both words
	Repeats  Rule = "repeats"  // letters in both, as often as both have them, as in Jotto
	Position Rule = "position" // letters in the same place, as in Fallout's terminals
)

// Rules returns every rule.
func Rules() []Rule { return []Rule{Shared, Repeats, Position} }

// Validate returns an error unless r is one of [Rules].
func (r Rule) Validate() error {
	if !slices.Contains(Rules(), r) {
		return fmt.Errorf("unknown feedback rule %q: use shared, repeats or position", string(r))
	}
	return nil
}

// Count returns the feedback for guess against secret, both normalised.
func (r Rule) Count(guess, secret string) int {
	letters := alphabet{}
	return common(r.traits(letters.spell(guess)), r.traits(letters.spell(secret)))
}

// Counted reports, for each of the [Letters] of word, whether it adds to
// [Rule.Count]. Of a letter that comes more often than it counts, the first do.
func (r Rule) Counted(guess, word string) []bool {
	letters := alphabet{}
	unmatched := r.traits(letters.spell(guess))
	spelt := letters.spell(word)
	counted := make([]bool, len(spelt))
	for i := range spelt {
		if at := slices.Index(unmatched, r.traitAt(spelt, i)); at >= 0 {
			counted[i] = true
			unmatched = slices.Delete(unmatched, at, at+1)
		}
	}
	return counted
}

// A trait is a letter together with whatever else a rule needs to match: its
// place, or how often it came before. Under every rule, then, the feedback is
// the number of traits that two words have in common.
type trait uint64

// traitAt returns the trait of one letter of a word.
func (r Rule) traitAt(letters []rune, i int) trait {
	if r == Position {
		return trait(i)<<32 | trait(letters[i])
	}
	t := trait(letters[i]) << 32
	for _, earlier := range letters[:i] {
		if r == Repeats && earlier == letters[i] {
			t++
		}
	}
	return t
}

// traits returns the sorted, distinct traits of a word.
func (r Rule) traits(letters []rune) []trait {
	traits := make([]trait, len(letters))
	for i := range letters {
		traits[i] = r.traitAt(letters, i)
	}
	slices.Sort(traits)
	return slices.Compact(traits)
}

// common is the one feedback function, for the game and the solver alike.
func common(a, b []trait) int {
	count := 0
	for i, j := 0, 0; i < len(a) && j < len(b); {
		x, y := a[i], b[j]
		if x == y {
			count++
		}
		if x <= y {
			i++
		}
		if x >= y {
			j++
		}
	}
	return count
}
