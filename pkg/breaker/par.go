package breaker

import "math/bits"

// Par returns the fewest guesses that are sure to win, with words of the board. If the board
// is too large to search, fewer might do.
func (b *Board) Par() int {
	par := b.plan(b.all(), 0).WorstCase
	for par > 1 && b.Winnable(par-1) {
		par--
	}
	return par
}

// CarelessWins returns how often a player wins within limit guesses who each time
// picks any word that fits the clues. It is 0 for a board of more than 64 words.
func (b *Board) CarelessWins(limit int) float64 {
	if len(b.words) > maxSearched {
		return 0
	}
	s := newSearch(b, b.all())
	everything, _ := s.subset(b.all())
	return s.carelessWins(position{everything, limit}, map[position]float64{}) / float64(len(b.words))
}

// carelessWins returns how many of a position's candidates would be found, on average.
func (s *search) carelessWins(here position, known map[position]float64) float64 {
	n := here.set.size()
	switch {
	case n <= here.limit:
		return float64(n)
	case here.limit <= 1:
		return float64(here.limit)
	}
	if wins, isKnown := known[here]; isKnown {
		return wins
	}
	total := 0.0
	for rest := here.set; rest != 0; rest &= rest - 1 {
		total++ // the guess itself
		for _, group := range s.splits[bits.TrailingZeros64(uint64(rest))] {
			total += s.carelessWins(position{group & here.set, here.limit - 1}, known)
		}
	}
	known[here] = total / float64(n)
	return known[here]
}
