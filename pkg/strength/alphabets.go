package strength

import (
	"math"
	"math/bits"
	"sync"
	"unicode/utf8"
)

// barLengths are those at which each alphabet's bar was measured: see bars_test.go. Generators
// make 20 characters by default, so that length has a bar apart from its neighbours.
var barLengths = [...]int{ShortestStrong, 19, 20, 21, 26}

// A bar is the evidence that an alphabet needs at each of barLengths.
type bar [len(barLengths)]float64

// at draws straight lines between the measured lengths.
func (b *bar) at(length int) float64 {
	for i := 1; i < len(b); i++ {
		if length <= barLengths[i] {
			along := float64(length-barLengths[i-1]) / float64(barLengths[i]-barLengths[i-1])
			return b[i-1] + along*(b[i]-b[i-1])
		}
	}
	return b[len(b)-1]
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
