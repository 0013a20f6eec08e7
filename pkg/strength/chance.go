package strength

import (
	"math"
	"sync"
	"unicode/utf8"
)

// Random characters count only on evidence: a generator must explain a stretch
// better than a person does. Evidence is in bits, as the logarithm of that ratio.
const (
	// shortestChance is the fewest characters that can show chance.
	shortestChance = 10
	// leastEvidence is what a whole password needs.
	leastEvidence = 1.5
	// cutBits is the further evidence needed for each end of a stretch that is inside the password.
	cutBits = 9
	// foreignBits and mashBits are how much rarer than the usual writing its two rivals are.
	foreignBits = 4
	mashBits    = 6
	// ownCharBits is the cost of naming each character of an unusual alphabet.
	ownCharBits = 5
	// slack lowers the bar for an alphabet of more than 26 characters, by this share of its
	// further bits. Far fewer people than generators mix so many sorts of character.
	slack = 0.3
)

// An alphabet is the ASCII characters from which a generator may have drawn.
type alphabet struct {
	has  [utf8.RuneSelf]bool
	bits float64 // for one character
	bar  float64 // the surprise above which one character speaks for chance
}

func newAlphabet(chars []rune) *alphabet {
	a := &alphabet{}
	size := 0.0
	for _, char := range chars {
		if char < utf8.RuneSelf && !a.has[char] {
			a.has[char] = true
			size++
		}
	}
	a.bits = math.Log2(size)
	a.bar = a.bits - slack*max(a.bits-math.Log2(26), 0)
	return a
}

func (a *alphabet) holds(r rune) bool { return r < utf8.RuneSelf && a.has[r] }

// usualAlphabets are those that generators offer, smallest first.
var usualAlphabets = sync.OnceValue(func() (all []*alphabet) {
	const lower, upper, digits = "abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789"
	const alphanumeric = lower + upper + digits
	for _, chars := range []string{
		digits, digits + lower[:6], digits + upper[:6], lower, upper, lower + digits, upper + digits, lower + upper,
		alphanumeric, alphanumeric + "%+,-./:=@_", alphanumeric + "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~ ",
	} {
		all = append(all, newAlphabet([]rune(chars)))
	}
	return all
})

// A stretch is a part of a password, as one generator would have made it.
type stretch struct {
	start, end int
	bits       float64 // of entropy
	bar        float64 // the sum of its characters' bars, and of what else must be explained
	evidence   float64 // by how much its surprise is above the bar
}

func (s *stretch) raiseBar(bits float64) {
	s.bar += bits
	s.evidence -= bits
}

// findChance returns the stretch that looks most like random characters, if the
// evidence is enough. The surprise is that of [search.readAsWritten].
func findChance(text []rune, surprise []float64) (found stretch, ok bool) {
	if whole, hasShape := findShape(text); hasShape {
		whole.evidence = sum(surprise) - whole.bar
		if whole.holds(text) {
			return whole, true
		}
	}
	own := newAlphabet(text)
	found = own.bestStretch(text, surprise)
	found.raiseBar(ownCharBits * math.Exp2(own.bits))
	for _, usual := range usualAlphabets() {
		if other := usual.bestStretch(text, surprise); other.evidence > found.evidence {
			found = other
		}
	}
	return found, found.holds(text)
}

// holds reports whether a generator explains the stretch better than someone who writes
// as the check expects, in another language or in a style, and someone who drums on the keys.
func (s stretch) holds(text []rune) bool {
	if s.evidence < leastEvidence {
		return false
	}
	foreign, mashed := float64(foreignBits), float64(mashBits)
	for at := s.start; at < s.end; at++ {
		foreign += foreignSurprise(text, at)
		mashed += mashSurprise(text, at)
	}
	return min(foreign, mashed, styledSurprise(text, s))-s.bar >= leastEvidence
}

// bestStretch returns the stretch with the most evidence of having been drawn from
// the alphabet. A hyphen may set groups apart: it counts neither for nor against.
func (a *alphabet) bestStretch(text []rune, surprise []float64) stretch {
	best := stretch{evidence: math.Inf(-1)}
	var run stretch
	for at, r := range text {
		switch {
		case a.holds(r):
			run.bits += a.bits
			run.bar += a.bar
			run.evidence += surprise[at] - a.bar
		case r != '-':
			run.evidence = math.Inf(-1)
		}
		run.end = at + 1
		ended := run
		if run.end < len(text) {
			ended.raiseBar(cutBits)
		}
		if ended.evidence > best.evidence && ended.end-ended.start >= shortestChance {
			best = ended
		}
		if run.evidence < -cutBits { // it is better to start afresh
			run = stretch{start: run.end}
			run.raiseBar(cutBits)
		}
	}
	return best
}

func sum(values []float64) (total float64) {
	for _, value := range values {
		total += value
	}
	return total
}
