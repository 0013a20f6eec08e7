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

// A diceList is words from which dice may have drawn.
type diceList struct {
	size float64
	has  func(*word) bool
	// barWhenLong is the evidence that a long run needs. The EFF's list lacks
	// the commonest words, so people do not keep to it for long by accident.
	barWhenLong float64
}

var effList = diceList{
	size: effWords, has: func(w *word) bool { return w.flags&lexicon.EFF != 0 }, barWhenLong: math.Inf(-1),
}

// bar returns the bits of evidence that a run of so many words needs.
func (l diceList) bar(words int) float64 {
	const longWords, longBits = 6, 75
	switch bits := float64(words) * math.Log2(l.size); {
	case bits < strongBits: // too few words to be strong
		return -2
	case words < longWords && bits < longBits:
		return 3
	}
	return l.barWhenLong
}

// A roll is a run of words from one list, up to some place.
type roll struct {
	start    int
	words    int     // different ones
	repeats  int     // words that came earlier too
	evidence float64 // by which dice explain them better than a person's choice does
	last     *word
}

// findDice returns the run of words that dice may have chosen, from the EFF's list or the
// user's. It has no bits if there is none.
func (s *search) findDice() stretch {
	found := s.findDiceFrom(effList)
	if s.listed.Lexicon == "" {
		return found
	}
	if own := s.findDiceFrom(s.listed.forDice()); own.bits > found.bits {
		return own
	}
	return found
}

// findDiceFrom weighs the longest run of words from a list. People choose common
// words, and dice mostly rare ones.
func (s *search) findDiceFrom(list diceList) stretch {
	var longest roll
	for end, r := range s.findRolls(list) {
		if endsWord(s.text, end) && r.length() > longest.length() {
			longest = r
		}
	}
	if longest.words < 2 {
		return stretch{}
	}
	found := stretch{start: longest.start, end: longest.last.end, evidence: longest.evidence}
	found.bits = float64(longest.words) * math.Log2(list.size)
	if slices.ContainsFunc(s.text[found.start:found.end], isDigit) { // one of ten, after one of the words
		found.bits += math.Log2(10 * float64(longest.words))
	}
	if found.evidence < list.bar(longest.length()) {
		return stretch{}
	}
	return found
}

// findRolls returns for each place the run that ends there and starts earliest, in the fewest words.
func (s *search) findRolls(list diceList) []roll {
	const shortestJoined = 3 // any letters can be cut into shorter words
	text := s.text
	rolls := make([]roll, len(text)+1)
	for i := range s.words {
		w := &s.words[i]
		if !list.has(w) || w.substituted || w.end-w.start < shortestJoined && !w.standsApart(text) {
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
			r.evidence += math.Log2(personsChoice * s.commonness(w) / list.size)
		}
		r.last = w
		rival := rolls[w.end]
		if rival.words == 0 || cmp.Or(r.start-rival.start, r.words-rival.words) < 0 {
			rolls[w.end] = r
		}
	}
	return rolls
}

// commonness returns a word's best rank: in a language, or on the user's list.
func (s *search) commonness(w *word) float64 {
	if !w.isListed {
		return w.rank
	}
	rank := s.listed.rank(w)
	for _, same := range s.words {
		if same.start == w.start && same.end == w.end && !same.isListed {
			rank = min(rank, same.rank)
		}
	}
	return rank
}

// standsApart reports whether a reader would see where the word starts and ends.
func (w *word) standsApart(text []rune) bool {
	return startsWord(text, w.start) && endsWord(text, w.end)
}

func endsWord(text []rune, at int) bool {
	return at == len(text) || !isLetter(text[at]) || startsWord(text, at)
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
