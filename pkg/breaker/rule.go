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
	unmatched := letters.spell(guess)
	spelt := letters.spell(word)
	counted := make([]bool, len(spelt))
	for i, letter := range spelt {
		switch r {
		case Position:
			counted[i] = i < len(unmatched) && unmatched[i] == letter
		case Shared:
			counted[i] = slices.Contains(unmatched, letter) && !slices.Contains(spelt[:i], letter)
		case Repeats:
			if at := slices.Index(unmatched, letter); at >= 0 {
				counted[i] = true
				unmatched = slices.Delete(unmatched, at, at+1)
			}
		}
	}
	return counted
}

// A trait is a letter together with whatever else a rule needs to match: its
// place, or how often it came before. Under every rule, then, the feedback is
// the number of traits that two words have in common.
type trait uint64

// traits returns the sorted, distinct traits of a word, whose letters it may reorder.
func (r Rule) traits(letters []rune) []trait {
	if r != Position {
		slices.Sort(letters)
	}
	if r == Shared {
		letters = slices.Compact(letters)
	}
	traits := make([]trait, len(letters))
	for i, letter := range letters {
		switch {
		case r == Position:
			traits[i] = trait(i)<<32 | trait(letter)
		case i > 0 && letter == letters[i-1]:
			traits[i] = traits[i-1] + 1
		default:
			traits[i] = trait(letter) << 32
		}
	}
	return traits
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
