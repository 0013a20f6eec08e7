package strength

import (
	"cmp"
	"math"
	"slices"
)

// Each further part makes an attacker spend 10^partChargeDigits times as many guesses on shorter chains.
const partChargeDigits = 4

// A chain is a run of patterns that covers the start of a password. An attacker
// who tries shorter chains first needs
//
//	length! × product of the patterns' guesses + 10000^(length-1)
//
// guesses for it. A part of the context adds nothing to the length, since an attacker
// who knows it puts it into every guess.
type chain struct {
	last     *Pattern // nil for a stretch that is priced as random
	end      int
	previous *chain // nil for the empty chain
	length   int
	product  float64 // with the factorial
	guesses  float64
}

// A splitter keeps its memory from one password to the next. Its lists are by where their items end.
type splitter struct {
	length int // of the text that was last split
	ending [MaxExamined + 1][]*Pattern
	chains [MaxExamined + 1][]chain // the best of each length that no shorter one beats
}

// split finds the cheap chains over n characters, and up to the end of each pattern.
// Whatever no pattern covers is priced as random.
func (s *splitter) split(found []Pattern, n int) {
	s.length = n
	for end := range n + 1 {
		s.ending[end] = s.ending[end][:0]
		s.chains[end] = s.chains[end][:0]
	}
	var starts [MaxExamined + 1]bool
	for i := range found {
		starts[found[i].Start] = true
		s.ending[found[i].End] = append(s.ending[found[i].End], &found[i])
	}
	s.chains[0] = append(s.chains[0], chain{product: 1, guesses: 1})
	afterPatterns := make([]int, 1, MaxExamined+1) // and the start
	for end := 1; end <= n; end++ {
		for _, found := range s.ending[end] {
			s.extend(found, found.Start, end, s.price(found))
		}
		if starts[end] || end == n { // a random stretch is of use only between patterns
			for _, start := range afterPatterns {
				s.extend(nil, start, end, randomGuesses(end-start))
			}
		}
		if len(s.ending[end]) > 0 {
			afterPatterns = append(afterPatterns, end)
		}
	}
}

// cheapest returns the split of the first n characters that takes the fewest
// guesses. They must be all, or end with a pattern.
func (s *splitter) cheapest(n int) (float64, []Pattern) {
	best := slices.MinFunc(s.chains[n], func(a, b chain) int { return cmp.Compare(a.guesses, b.guesses) })
	patterns := make([]Pattern, 0, best.length)
	for c := &best; c.previous != nil; c = c.previous {
		p := Pattern{Kind: Random, Start: c.previous.end, End: c.end, Guesses: randomGuesses(c.end - c.previous.end)}
		if c.last != nil {
			p = *c.last
			p.Guesses = s.price(c.last)
		}
		patterns = append(patterns, p)
	}
	slices.Reverse(patterns)
	return best.guesses, patterns
}

// price returns a pattern's guesses, which have a floor unless it is the whole text.
func (s *splitter) price(p *Pattern) float64 {
	if p.End-p.Start == s.length {
		return p.Guesses
	}
	return max(p.Guesses, leastGuesses(p.End-p.Start))
}

// extend tries a pattern, or a random stretch if it is nil, after each chain that ends where it starts.
func (s *splitter) extend(p *Pattern, start, end int, price float64) {
	isCounted := p == nil || p.Kind != Context
	for i := range s.chains[start] {
		previous := &s.chains[start][i]
		if p == nil && previous.last == nil && start > 0 { // one longer stretch is cheaper
			continue
		}
		length, product := previous.length, previous.product*price
		if isCounted {
			length++
			product *= float64(length)
		}
		guesses := product + math.Pow10(partChargeDigits*max(length-1, 0))
		if slot := s.slotFor(end, length, guesses); slot != nil {
			*slot = chain{last: p, end: end, previous: previous, length: length, product: product, guesses: guesses}
		}
	}
}

// slotFor returns a chain's place among those with the same end, or nil if one of them beats it.
func (s *splitter) slotFor(end, length int, guesses float64) *chain {
	var slot *chain
	for i := range s.chains[end] {
		rival := &s.chains[end][i]
		if rival.length <= length && rival.guesses <= guesses {
			return nil
		}
		if rival.length == length {
			slot = rival
		}
	}
	if slot != nil {
		return slot
	}
	s.chains[end] = append(s.chains[end], chain{})
	return &s.chains[end][len(s.chains[end])-1]
}

// randomGuesses has an extra guess, which lets a real pattern win a tie.
func randomGuesses(characters int) float64 {
	if characters <= 1 {
		return leastGuesses(characters) + 1
	}
	return math.Pow10(characters)
}

// leastGuesses is the floor on the price of a part of a password.
func leastGuesses(characters int) float64 {
	if characters == 1 {
		return 10
	}
	return 50
}
