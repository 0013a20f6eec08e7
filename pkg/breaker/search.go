package breaker

import (
	"cmp"
	"math/bits"
	"slices"
)

const (
	// maxSearched is the number of candidates that fit in a wordSet.
	maxSearched = 64
	// searchBudget is the number of guesses that one search may weigh. It is
	// counted, not timed, so that every machine gives the same answer.
	searchBudget = 3_000_000
	// impossible is a total above any real one.
	impossible = 1 << 20
)

// A wordSet has one bit for each candidate of a search.
type wordSet uint64

func (s wordSet) size() int { return bits.OnesCount64(uint64(s)) }

// A position is some candidates and the guesses allowed to find one of them.
type position struct {
	set   wordSet
	limit int
}

// A search finds best strategies by branch and bound over sets of candidates.
type search struct {
	candidates []int
	splits     [][]wordSet // for each guess, the other candidates grouped by its count
	floors     [maxSearched + 1]strategy
	// solved holds the best strategy for a position. If its worst is 0, only
	// its total is known, and only as a lower bound.
	solved map[position]strategy
	budget int
}

// exact returns the best strategy, unless that takes too much search.
func (b *Board) exact(candidates []int, limit int) (strategy, bool) {
	n := len(candidates)
	if n > maxSearched {
		return strategy{}, false
	}
	// Reusing the search means that a win once proved is never lost to the budget.
	set, ok := b.search.subset(candidates)
	if !ok {
		b.search = newSearch(b, candidates)
		set, _ = b.search.subset(candidates)
	}
	s := b.search
	s.budget = searchBudget
	if limit > 0 {
		if best := s.solve(set, limit, impossible-1); best.worst > 0 {
			return best, true
		}
	}
	best := s.solve(set, n, impossible-1)
	return best, s.budget >= 0
}

func newSearch(b *Board, candidates []int) *search {
	s := &search{candidates: candidates, solved: map[position]strategy{}}
	branches := 1
	for guess := range b.words {
		groups := make([]wordSet, b.Length()+1)
		for bit, secret := range candidates {
			if secret != guess {
				groups[common(b.traits[guess], b.traits[secret])] |= 1 << bit
			}
		}
		groups = slices.DeleteFunc(groups, func(group wordSet) bool { return group == 0 })
		s.splits = append(s.splits, groups)
		branches = max(branches, len(groups))
	}
	// At the very best one secret falls to the first guess, branches of them to
	// the second, the square of that to the third, and so on.
	n := 1
	width := 1
	for depth := 1; n <= maxSearched; depth++ {
		for end := min(n+width, maxSearched+1); n < end; n++ {
			s.floors[n] = strategy{total: s.floors[n-1].total + depth, worst: depth}
		}
		width *= branches
	}
	return s
}

// subset returns candidates as a set, if the search covers them all.
func (s *search) subset(candidates []int) (set wordSet, ok bool) {
	if s == nil {
		return 0, false
	}
	for _, candidate := range candidates {
		bit, found := slices.BinarySearch(s.candidates, candidate)
		if !found {
			return 0, false
		}
		set |= 1 << bit
	}
	return set, true
}

// solve returns the best strategy that needs at most limit guesses, provided
// that its total is at most bound. Otherwise the result's total exceeds bound.
func (s *search) solve(set wordSet, limit, bound int) strategy {
	n := set.size()
	if n <= 2 && n <= limit {
		return oneByOne(n, s.candidates[bits.TrailingZeros64(uint64(set))])
	}
	here := position{set, min(limit, n)}
	if known, ok := s.solved[here]; ok && (known.worst > 0 || known.total > bound) {
		return known
	}
	s.budget -= len(s.splits)
	if s.budget < 0 {
		return strategy{total: impossible}
	}

	best := strategy{total: bound + 1} // every strategy within bound beats this
	for _, floor := range s.options(here, bound) {
		if compare(floor, best) > 0 {
			break
		}
		if played := s.play(here, floor, min(bound, best.total)); compare(played, best) < 0 {
			best = played
		}
	}
	if s.budget < 0 {
		return strategy{total: impossible}
	}
	s.solved[here] = best
	return best
}

// options returns the least that each useful guess could cost, best first.
func (s *search) options(here position, bound int) (options []strategy) {
	n := here.set.size()
	for guess, groups := range s.splits {
		total := n
		largest := 0
		for _, group := range groups {
			size := (group & here.set).size()
			total += s.floors[size].total
			largest = max(largest, size)
		}
		worst := 1 + s.floors[largest].worst
		if largest < n && total <= bound && worst <= here.limit {
			options = append(options, strategy{total: total, worst: worst, guess: guess})
		}
	}
	slices.SortFunc(options, compare)
	return options
}

// play raises a guess's floor to its true cost, group by group, and gives up
// once the total exceeds bound.
func (s *search) play(here position, floor strategy, bound int) strategy {
	for _, group := range s.splits[floor.guess] {
		group &= here.set
		if group == 0 {
			continue
		}
		floor.total -= s.floors[group.size()].total
		rest := s.solve(group, here.limit-1, bound-floor.total)
		floor.total += rest.total
		floor.worst = max(floor.worst, rest.worst+1)
		if floor.total > bound {
			return strategy{total: impossible + 1}
		}
	}
	return floor
}

// compare orders strategies from best to worst.
func compare(a, b strategy) int {
	return cmp.Or(a.total-b.total, a.worst-b.worst, a.guess-b.guess)
}
