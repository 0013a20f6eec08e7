package strength

import (
	"cmp"
	_ "embed"
	"math"
	"slices"

	"github.com/breaker/breaker/pkg/strength/internal/lexicon"
)

// The common passwords whose typos are looked for, and the same spelt backwards.
var (
	//go:embed favourites.bin
	favourites string
	//go:embed favourites_backwards.bin
	favouritesBackwards string
)

const (
	// shortestTypo keeps out the short strings, all of which are near some password.
	shortestTypo = 6
	// slipsPerCharacter is about how many wrong, extra, missing or swapped
	// characters an attacker tries at each place.
	slipsPerCharacter = 30
)

// findTypos adds the common passwords, with one slip, that start the text.
//
// Nearly any character can follow the first two, so trying a slip there would take most of a
// check's time. But then the end is right, and so the text is also read backwards.
func (s *search) findTypos() {
	const earlySlips = 3 // characters; the last may be swapped with the one after it
	if len(s.text) < shortestTypo || s.startsWithWord() {
		return
	}
	for end := shortestTypo; end <= len(s.text); end++ {
		if end < len(s.text) && isLetter(s.text[end]) {
			continue
		}
		s.reversed = append(s.reversed[:0], s.folded[:end]...)
		slices.Reverse(s.reversed)
		rank := min(
			bestWithSlip(lexicon.Lexicon(favourites), s.folded[:end], earlySlips),
			bestWithSlip(lexicon.Lexicon(favouritesBackwards), s.reversed, end-earlySlips-1))
		if rank != noRank {
			guesses := float64(rank*slipsPerCharacter*end) * capitalizations(s.text[:end])
			s.add(Pattern{Kind: Typo, End: end, Guesses: guesses})
		}
	}
}

// noRank is worse than any word's.
const noRank = math.MaxInt

// bestWithSlip returns the best rank of the words that are one slip from a text, if so many
// characters at its start are right.
func bestWithSlip(words lexicon.Lexicon, text []string, right int) int {
	best := noRank
	at := lexicon.Root
	for i := 0; ; i++ {
		if i >= right {
			best = min(best, bestSlipAt(words, at, text[i:]))
		}
		if i == len(text) {
			return best
		}
		var goesOn bool
		if at, goesOn = words.Step(at, text[i]); !goesOn {
			return best
		}
	}
}

// bestSlipAt returns the best rank to which the rest of a text leads from a node, if it starts with a slip.
func bestSlipAt(words lexicon.Lexicon, at lexicon.Node, rest []string) int {
	best := noRank
	for index := range len(words.Labels(at)) {
		child := words.Child(at, index)
		best = min(best, rankAfter(words, child, rest)) // a character is missing
		if len(rest) > 0 {
			best = min(best, rankAfter(words, child, rest[1:])) // or wrong
		}
	}
	if len(rest) > 0 {
		best = min(best, rankAfter(words, at, rest[1:])) // or extra
	}
	if len(rest) > 1 {
		if swapped, ok := words.Step(at, rest[1]+rest[0]); ok {
			best = min(best, rankAfter(words, swapped, rest[2:]))
		}
	}
	return best
}

// rankAfter returns the rank of the word to which some characters lead from a node.
func rankAfter(words lexicon.Lexicon, at lexicon.Node, rest []string) int {
	for _, char := range rest {
		var goesOn bool
		if at, goesOn = words.Step(at, char); !goesOn {
			return noRank
		}
	}
	return cmp.Or(words.Rank(at), noRank)
}

// startsWithWord spares the search where the first letters are a long word as they stand.
func (s *search) startsWithWord() bool {
	return slices.ContainsFunc(s.words, func(w word) bool {
		isLongStart := w.start == 0 && w.end >= shortestTypo-1
		return isLongStart && w.variants == 1 && isLetter(s.text[w.end-1]) && w.standsAlone(s.text)
	})
}
