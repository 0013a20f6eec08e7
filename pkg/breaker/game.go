package breaker

import (
	"cmp"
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
	// Usual is how many candidates the guess leaves on average, over all the secrets that
	// were still possible, and BestUsual the same for the best guess. They measure skill.
	Usual, BestUsual float64
	// Luck runs from -1 to 1. It is the share of those secrets with which the guess
	// would have left more candidates, less the share with which it would have left fewer.
	Luck float64
}

// Review yields the game's turns in order, solving each as it is asked for.
func (g *Game) Review() iter.Seq[Turn] {
	return func(yield func(Turn) bool) {
		candidates := g.board.all()
		for i, clue := range g.clues {
			best := g.board.plan(candidates, max(g.limit-i, 0))
			turn := Turn{Clue: clue, Best: best}
			turn.Usual, turn.Luck = g.weigh(candidates, clue.Guess)
			turn.BestUsual, _ = g.weigh(candidates, best.Guess)
			candidates = g.after(candidates, clue)
			turn.Left = len(candidates)
			if !yield(turn) {
				return
			}
		}
	}
}

// weigh returns a guess's [Turn.Usual] and [Turn.Luck]. A right guess counts as leaving nothing.
func (g *Game) weigh(candidates []int, guess string) (usual, luck float64) {
	traits := g.board.traitsOf(guess)
	sizes := make([]int, g.board.Length()+1) // of the wrong candidates, by their count
	for _, i := range candidates {
		if g.board.words[i] != guess {
			sizes[common(traits, g.board.traits[i])]++
		}
	}
	leftWith := func(secret string) int {
		if secret == guess {
			return 0
		}
		return sizes[common(traits, g.board.traitsOf(secret))]
	}
	actual := leftWith(g.secret)
	for _, i := range candidates {
		left := leftWith(g.board.words[i])
		usual += float64(left)
		luck += float64(cmp.Compare(left, actual))
	}
	return usual / float64(len(candidates)), luck / float64(len(candidates))
}
