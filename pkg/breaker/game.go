package breaker

import (
	"errors"
	"fmt"
	"iter"
	"slices"
)

// Reasons, besides [ErrNotWord] and [ErrLength], why a guess is refused.
var (
	ErrRepeated = errors.New("the word was already guessed")
	ErrOver     = errors.New("the game is over")
)

// A Game is one search for one secret on a board.
type Game struct {
	board      *Board
	secret     string
	limit      int
	clues      []Clue
	guessed    map[string]bool
	candidates []int
}

// NewGame starts a game of at most limit guesses; 0 is unlimited.
func NewGame(board *Board, secret string, limit int) (*Game, error) {
	if !slices.Contains(board.words, secret) {
		return nil, fmt.Errorf("the secret %q is not on the board", secret)
	}
	return &Game{
		board:      board,
		secret:     secret,
		limit:      max(limit, 0),
		guessed:    map[string]bool{},
		candidates: board.all(),
	}, nil
}

// Guess plays text, which may be any word of the right length, on the board
// or not. A refused guess does not count.
func (g *Game) Guess(text string) (Clue, error) {
	if g.Over() {
		return Clue{}, ErrOver
	}
	word, err := g.board.accept(text)
	if err != nil {
		return Clue{}, err
	}
	if g.guessed[withoutFinalForms(word)] {
		return Clue{}, ErrRepeated
	}
	clue := Clue{Guess: word, Count: g.board.rule.Count(word, g.secret)}
	g.guessed[withoutFinalForms(word)] = true
	g.clues = append(g.clues, clue)
	g.candidates = g.after(g.candidates, clue)
	return clue, nil
}

// after returns the candidates that are left once clue has been played.
func (g *Game) after(candidates []int, clue Clue) []int {
	if clue.Guess == g.secret {
		return []int{slices.Index(g.board.words, g.secret)}
	}
	return g.board.narrow(candidates, clue)
}

// Clues returns the guesses that counted, in order.
func (g *Game) Clues() []Clue { return slices.Clone(g.clues) }

// Remaining returns the guesses left, or 0 if they are unlimited.
func (g *Game) Remaining() int { return max(g.limit-len(g.clues), 0) }

// Won reports whether the secret was guessed.
func (g *Game) Won() bool { return g.guessed[withoutFinalForms(g.secret)] }

// Over reports whether the game is won or out of guesses.
func (g *Game) Over() bool { return g.Won() || g.limit > 0 && g.Remaining() == 0 }

// Candidates returns the words that could be the secret, given the clues so far.
func (g *Game) Candidates() []string { return g.board.spell(g.candidates) }

// Hint returns the best play from here. It prefers a guess that is sure to win
// in the guesses that remain.
func (g *Game) Hint() Plan { return g.board.plan(g.candidates, g.Remaining()) }

// A Turn is one guess seen in hindsight.
type Turn struct {
	Clue
	Best Plan // what [Game.Hint] would have said before the guess
	Left int  // candidates after the guess
}

// Review yields the game's turns in order, solving each as it is asked for.
func (g *Game) Review() iter.Seq[Turn] {
	return func(yield func(Turn) bool) {
		candidates := g.board.all()
		for i, clue := range g.clues {
			best := g.board.plan(candidates, max(g.limit-i, 0))
			candidates = g.after(candidates, clue)
			if !yield(Turn{Clue: clue, Best: best, Left: len(candidates)}) {
				return
			}
		}
	}
}
