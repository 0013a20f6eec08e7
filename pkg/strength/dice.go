package strength

import (
	"cmp"
	"math"
	"slices"
	"unicode"

	"github.com/breaker/breaker/pkg/strength/internal/lexicon"
)

const (
	// effWords is the length of the EFF's list for passphrases.
	effWords = 7772
	// personsChoice says how people pick words: one of rank r about once in 10 × r times.
	personsChoice = 10
)

// neededEvidence returns the bits of evidence that a run of so many words needs.
func neededEvidence(words int) float64 {
	switch {
	case words < 5: // too few to be strong, so there is little to lose
		return -2
	case words == 5:
		return 3
	}
	return math.Inf(-1) // people hardly keep to the list for so long by accident
}

// A roll is a run of words from the EFF's list, up to some place.
type roll struct {
	start    int
	repeats  int     // further ones, which were there already
	words    int     // different ones
	evidence float64 // by which dice explain them better than a person's choice does
	last     *word
}

// findDice returns the longest run of words from the EFF's list, and whether dice may
// have chosen them. People choose common words, and dice mostly rare ones.
func (s *search) findDice(text []rune) (found stretch, ok bool) {
	var longest roll
	for end, r := range s.findRolls(text) {
		endsWord := end == len(text) || !isLetter(text[end]) || startsWord(text, end)
		if endsWord && r.length() > longest.length() {
			longest = r
		}
	}
	if longest.words < 2 {
		return stretch{}, false
	}
	found = stretch{start: longest.start, end: longest.last.end, evidence: longest.evidence}
	found.bits = float64(longest.words) * math.Log2(effWords)
	if slices.ContainsFunc(text[found.start:found.end], isDigit) { // one of ten, after one of the words
		found.bits += math.Log2(10 * float64(longest.words))
	}
	return found, longest.evidence >= neededEvidence(longest.length())
}

// findRolls returns for each place the run that ends there and starts earliest, in the fewest words.
func (s *search) findRolls(text []rune) []roll {
	rolls := make([]roll, len(text)+1)
	for i := range s.words {
		w := &s.words[i]
		if w.flags&lexicon.EFF == 0 || w.substituted {
			continue
		}
		r := rollBefore(rolls, text, w.start)
		if r.words == 0 && !startsWord(text, w.start) {
			continue
		}
		if slices.ContainsFunc(rolls[:w.start+1], func(earlier roll) bool { return earlier.endsWith(w) }) {
			r.repeats++
		} else {
			r.words++
			r.evidence += math.Log2(personsChoice * w.rank / effWords)
		}
		r.last = w
		rival := rolls[w.end]
		if rival.words == 0 || cmp.Or(r.start-rival.start, r.words-rival.words) < 0 {
			rolls[w.end] = r
		}
	}
	return rolls
}

func (r roll) length() int { return r.words + r.repeats }

func (r roll) endsWith(w *word) bool { return r.last != nil && r.last.node == w.node }

// rollBefore returns the run that a word at some place would go on with, after at most
// three characters that are no letters, or else an empty run.
func rollBefore(rolls []roll, text []rune, start int) roll {
	const longestGap = 3
	for end := start; end >= max(start-longestGap, 1); end-- {
		if rolls[end].words > 0 {
			return rolls[end]
		}
		if isLetter(text[end-1]) {
			break
		}
	}
	return roll{start: start}
}

// startsWord reports whether a reader would see a new word at some place.
func startsWord(text []rune, at int) bool {
	return at == 0 || !isLetter(text[at-1]) || unicode.IsUpper(text[at]) && !unicode.IsUpper(text[at-1])
}
