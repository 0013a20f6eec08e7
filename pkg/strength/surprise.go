package strength

import (
	_ "embed"
	"math"

	"github.com/breaker/breaker/pkg/strength/internal/person"
)

// habits holds the models of a person: see internal/gen.
//
//go:embed habits.bin
var habits string

const (
	// patternBits is what a word or a pattern costs a person beyond its guesses: that one comes now, and its kind.
	patternBits = 12
	// echoBits is what it costs them to type some earlier characters again.
	echoBits = 8
)

// surprise returns for each n how surprising the first n characters are from a person, in bits.
// The person writes characters by habit, and the words and patterns of the text that was last split.
func (s *search) surprise() []float64 {
	s.byHabit = person.Models(habits).AppendSurprise(s.byHabit[:0], s.text)
	total := s.surprises[:len(s.text)+1]
	for end := 1; end < len(total); end++ {
		total[end] = math.Inf(1)
	}
	offer := func(start, end int, bits float64) { total[end] = min(total[end], total[start]+bits) }
	offerPattern := func(start, end int, guesses float64) {
		offer(start, end, patternBits+math.Log2(guesses/s.byHabit[start].ClassChance))
	}
	words := s.words
	for at := range s.text {
		offer(at, at+1, s.byHabit[at].Bits)
		for length := longestEcho(s.text, at); length > 1; length-- {
			offer(at, at+length, echoBits)
		}
		for ; len(words) > 0 && words[0].start == at; words = words[1:] {
			w := &words[0]
			if w.end-at > 1 { // a letter is no cheaper as a word
				offerPattern(at, w.end, w.rank*w.variants*w.variants) // few use disguises
			}
		}
		for _, p := range s.splitter.ending[at+1] {
			if p.Kind != Phrase { // whose words are counted one by one
				offerPattern(p.Start, p.End, p.Guesses)
			}
		}
	}
	return total
}

// longestEcho returns how many characters from some place on have come before.
func longestEcho(text []rune, at int) (longest int) {
	for earlier := range at {
		length := 0
		for at+length < len(text) && text[earlier+length] == text[at+length] {
			length++
		}
		longest = max(longest, length)
	}
	return longest
}
