package strength

import (
	"math"
	"math/bits"
	"sync"
	"unicode/utf8"
)

const (
	defaultLength = 20 // of the passwords of pwgen, Apple and most others
	longLength    = 26 // beyond which a bar rises no more
)

// A bar is the evidence that an alphabet needs, as measured by bars_test.go.
type bar struct {
	short, long float64 // at [ShortestStrong] characters, and at longLength
	// ofDefault is for a password of just defaultLength. Where pwgen makes such
	// passwords unasked it is far lower, since nearly all of them must pass.
	ofDefault float64
}

// at returns the bar for a length, on the straight line from short to long.
func (b bar) at(length int) float64 {
	along := float64(min(length, longLength)-ShortestStrong) / (longLength - ShortestStrong)
	return b.short + along*(b.long-b.short)
}

// A charSet is a set of ASCII characters. DEL stands for all others, and is in no alphabet.
type charSet [2]uint64

func (s *charSet) add(r rune) {
	r = min(r, utf8.RuneSelf-1)
	s[r/64] |= 1 << (r % 64)
}

func (s charSet) size() int                { return bits.OnesCount64(s[0]) + bits.OnesCount64(s[1]) }
func (s charSet) holds(other charSet) bool { return other[0]&^s[0] == 0 && other[1]&^s[1] == 0 }

// An alphabet is the characters from which a generator may have drawn.
type alphabet struct {
	charSet
	bits float64 // for one character
	bar  bar
}

// alphabets are those that generators offer, smallest first. The last is all of printable ASCII.
var alphabets = sync.OnceValue(func() (all []alphabet) {
	for _, row := range alphabetBars {
		a := alphabet{bits: math.Log2(float64(len(row.chars))), bar: row.bar}
		for _, r := range row.chars {
			a.add(r)
		}
		all = append(all, a)
	}
	return all
})

// smallestAlphabet returns the first that holds some characters, or else the last.
func smallestAlphabet(chars charSet) (smallest *alphabet, ok bool) {
	all := alphabets()
	for i := range all {
		if all[i].holds(chars) {
			return &all[i], true
		}
	}
	return &all[len(all)-1], false
}

// alphabetOf returns the smallest that holds a text, or else the largest.
func alphabetOf(text []rune) *alphabet {
	var chars charSet
	for _, r := range text {
		chars.add(r)
	}
	smallest, _ := smallestAlphabet(chars)
	return smallest
}

// guesses returns the number of strings of a length.
func (a *alphabet) guesses(length int) float64 { return math.Exp2(float64(length) * a.bits) }
