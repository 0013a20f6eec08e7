package strength

import (
	"cmp"
	"math"
	"slices"
)

// partCharge is the guesses that an attacker spends on shorter chains, for each further part.
const partCharge = 1e4

// A chain is a run of patterns that covers the start of a password. An attacker
// who tries shorter chains first needs
//
//	length! × product of the patterns' guesses + 10000^(length-1)
//
// guesses for it. A part of the context adds nothing to the length, since an attacker
// who knows it puts it into every guess.
type chain struct {
	last     Pattern
	previous int // an index into splitter.chains
	length   int
	product  float64 // with the factorial
	charge   float64 // 10000^length, which one more pattern would add
	guesses  float64
}

// A splitter keeps its memory from one password to the next.
type splitter struct {
	ending [MaxExamined + 1][]int // the patterns, by where they end
	chains []chain
	endsAt [MaxExamined + 1][]int // the chains worth extending, by where they end
	// shortlist holds, for the end being worked on, the best chain of each
	// length that no shorter one beats.
	shortlist []chain
}

// split finds the cheap chains over n characters, and up to the end of each pattern.
// Whatever no pattern covers is priced as random.
func (s *splitter) split(found []Pattern, n int) {
	for end := range n + 1 {
		s.ending[end] = s.ending[end][:0]
	}
	var starts [MaxExamined + 1]bool
	for i := range found {
		starts[found[i].Start] = true
		s.ending[found[i].End] = append(s.ending[found[i].End], i)
	}
	s.chains = append(s.chains[:0], chain{product: 1, charge: 1, guesses: 1})
	s.endsAt[0] = append(s.endsAt[0][:0], 0)
	for end := 1; end <= n; end++ {
		s.shortlist = s.shortlist[:0]
		for _, i := range s.ending[end] {
			p := found[i]
			if end-p.Start < n {
				p.Guesses = max(p.Guesses, leastGuesses(end-p.Start))
			}
			s.extend(&p)
		}
		if starts[end] || end == n { // a random stretch is of use only between patterns
			for start := range end {
				if start == 0 || len(s.ending[start]) > 0 {
					s.extend(&Pattern{Kind: Random, Start: start, End: end, Guesses: randomGuesses(end - start)})
				}
			}
		}
		s.endsAt[end] = s.endsAt[end][:0]
		for _, c := range s.shortlist {
			s.endsAt[end] = append(s.endsAt[end], len(s.chains))
			s.chains = append(s.chains, c)
		}
	}
}

// cheapest returns the split of the first n characters that takes the fewest
// guesses. They must be all, or end with a pattern.
func (s *splitter) cheapest(n int) (float64, []Pattern) {
	byGuesses := func(a, b int) int { return cmp.Compare(s.chains[a].guesses, s.chains[b].guesses) }
	best := s.chains[slices.MinFunc(s.endsAt[n], byGuesses)]
	patterns := make([]Pattern, 0, best.length)
	for c := best; c.last.End > 0; c = s.chains[c.previous] {
		patterns = append(patterns, c.last)
	}
	slices.Reverse(patterns)
	return best.guesses, patterns
}

// extend tries p after each chain that ends where it starts.
func (s *splitter) extend(p *Pattern) {
	for _, previous := range s.endsAt[p.Start] {
		before := &s.chains[previous]
		if p.Kind == Random && before.last.Kind == Random { // one longer stretch is cheaper
			continue
		}
		length, product, charge := before.length, before.product*p.Guesses, before.charge
		if p.Kind != Context {
			length++
			product *= float64(length)
			charge *= partCharge
		}
		guesses := product + max(charge/partCharge, 1)
		slot := s.slotFor(length, guesses)
		if slot == nil {
			continue
		}
		*slot = chain{
			last:     *p,
			previous: previous,
			length:   length,
			product:  product,
			charge:   charge,
			guesses:  guesses,
		}
	}
}

// slotFor returns a chain's place on the shortlist, or nil if a rival beats it.
func (s *splitter) slotFor(length int, guesses float64) *chain {
	var slot *chain
	for i := range s.shortlist {
		rival := &s.shortlist[i]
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
	s.shortlist = append(s.shortlist, chain{})
	return &s.shortlist[len(s.shortlist)-1]
}

// randomGuesses has an extra guess, which lets a real pattern win a tie.
func randomGuesses(characters int) float64 {
	return max(math.Pow10(characters), leastGuesses(characters)+1)
}

// leastGuesses is the floor on the price of a part of a password.
func leastGuesses(characters int) float64 {
	if characters == 1 {
		return 10
	}
	return 50
}
