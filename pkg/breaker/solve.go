package breaker

import (
	"errors"
	"slices"

	"github.com/breaker/breaker/internal/slicex"
)

// ErrNoCandidates means that no word on the board fits all the clues.
var ErrNoCandidates = errors.New("no word fits those counts")

// A Clue is a guess and the count that it earned.
type Clue struct {
	Guess string
	Count int
}

// A Plan is a way to find the secret. Its figures count from now and include
// the winning guess.
type Plan struct {
	Candidates []string // the words that could be the secret
	Guess      string   // the word to play next
	// Exact says that no plan is better. Without it the search ran out and
	// Guess comes from a heuristic: the figures can be achieved, but perhaps beaten.
	Exact       bool
	MeanGuesses float64 // over all candidates
	WorstCase   int
}

// Solve returns the best plan after the given clues, guessing only words on the
// board. Best means the fewest guesses on average, then the smallest worst
// case, then the first in the alphabet.
//
// A clue comes from a wrong guess, so the guessed word is ruled out, unless it
// is the only word that fits.
func (b *Board) Solve(clues ...Clue) (Plan, error) {
	fitting := b.all()
	candidates := b.all()
	for _, clue := range clues {
		var err error
		if clue.Guess, err = b.accept(clue.Guess); err != nil {
			return Plan{}, err
		}
		fitting = b.fit(fitting, clue)
		candidates = b.narrow(candidates, clue)
	}
	if len(fitting) == 1 {
		candidates = fitting
	}
	if len(candidates) == 0 {
		return Plan{}, ErrNoCandidates
	}
	return b.plan(candidates, 0), nil
}

// Winnable reports whether the solver proves that every secret can be found
// within limit guesses, by following [Game.Hint]. A limit of 0 is unlimited.
func (b *Board) Winnable(limit int) bool {
	return limit <= 0 || b.plan(b.all(), limit).WorstCase <= limit
}

// A strategy is a first guess, by its index, and the cost of playing on from it.
type strategy struct {
	total int // guesses, summed over all secrets
	worst int
	guess int
}

// plan solves for some candidates. With a limit, it takes the best plan that
// never needs more guesses than that, if there is one.
func (b *Board) plan(candidates []int, limit int) Plan {
	best, exact := b.exact(candidates, limit)
	if !exact {
		best = b.greedy(candidates, 1)
	}
	return Plan{
		Candidates:  b.spell(candidates),
		Guess:       b.words[best.guess],
		MeanGuesses: float64(best.total) / float64(len(candidates)),
		WorstCase:   best.worst,
		Exact:       exact,
	}
}

// all returns the index of every word.
func (b *Board) all() []int {
	indexes := make([]int, len(b.words))
	for i := range indexes {
		indexes[i] = i
	}
	return indexes
}

// fit returns the candidates that would have earned the clue's count.
func (b *Board) fit(candidates []int, clue Clue) []int {
	guess := b.traitsOf(clue.Guess)
	isRuledOut := func(i int) bool { return common(guess, b.traits[i]) != clue.Count }
	return slices.DeleteFunc(slices.Clone(candidates), isRuledOut)
}

// narrow returns the candidates that are left after a wrong guess.
func (b *Board) narrow(candidates []int, clue Clue) []int {
	return slices.DeleteFunc(b.fit(candidates, clue), func(i int) bool { return b.words[i] == clue.Guess })
}

func (b *Board) spell(indexes []int) []string {
	return slicex.Map(indexes, func(index int) string { return b.words[index] })
}
