// Package numguess holds the rules of the number game: find a secret number in
// a few trials, paying for each miss out of a starting score.
package numguess

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
)

// Reasons why a guess is refused. A refused guess costs nothing.
var (
	ErrOutOfRange = errors.New("the number is out of range")
	ErrRepeated   = errors.New("the number was already guessed")
	ErrOver       = errors.New("the game is over")
)

// maxMagnitude keeps the width of a range within an int on every platform.
const maxMagnitude = 1_000_000_000

// A Level is one difficulty of the game.
type Level struct {
	Min, Max int // the range of the secret, both ends included
	Trials   int // guesses allowed
	Penalty  int // points that a miss costs
}

// Validate reports why the level cannot be played, or nil if it can.
func (l Level) Validate() error {
	switch {
	case l.Min > l.Max:
		return fmt.Errorf("min (%d) is above max (%d)", l.Min, l.Max)
	case l.Min < -maxMagnitude || l.Max > maxMagnitude:
		return fmt.Errorf("min and max must lie between %d and %d", -maxMagnitude, maxMagnitude)
	case l.Trials < 1:
		return errors.New("trials must be at least 1")
	case l.Penalty < 0:
		return errors.New("penalty must not be negative")
	}
	return nil
}

// Pick draws a secret for a valid level.
func (l Level) Pick(random *rand.Rand) int {
	return l.Min + random.IntN(l.Max-l.Min+1)
}

// A Verdict says how a guess compares with the secret.
type Verdict int

// The verdicts. The zero Verdict goes with a refused guess.
const (
	TooLow Verdict = iota + 1
	Correct
	TooHigh
)

// A Game is one search for one secret.
type Game struct {
	level      Level
	secret     int
	score      int
	trialsLeft int
	guesses    []int
}

// NewGame starts a game whose secret lies in the level's range.
func NewGame(level Level, startScore, secret int) (*Game, error) {
	if err := level.Validate(); err != nil {
		return nil, err
	}
	if secret < level.Min || secret > level.Max {
		return nil, ErrOutOfRange
	}
	return &Game{level: level, secret: secret, score: max(startScore, 0), trialsLeft: level.Trials}, nil
}

// Guess spends one trial on n.
func (g *Game) Guess(n int) (Verdict, error) {
	switch {
	case g.Over():
		return 0, ErrOver
	case n < g.level.Min || n > g.level.Max:
		return 0, ErrOutOfRange
	case slices.Contains(g.guesses, n):
		return 0, ErrRepeated
	}
	g.guesses = append(g.guesses, n)
	g.trialsLeft--
	if n == g.secret {
		return Correct, nil
	}
	g.pay()
	if n < g.secret {
		return TooLow, nil
	}
	return TooHigh, nil
}

// Quit ends the game and counts the remaining trials as misses, so that
// leaving never beats playing on. It does nothing to a game that is over.
func (g *Game) Quit() {
	for ; !g.Over() && g.score > 0 && g.level.Penalty > 0; g.trialsLeft-- {
		g.pay()
	}
	g.trialsLeft = 0
}

func (g *Game) pay() { g.score = max(g.score-g.level.Penalty, 0) }

// Score returns the points left, which are never below 0.
func (g *Game) Score() int { return g.score }

// TrialsLeft returns the number of unspent trials.
func (g *Game) TrialsLeft() int { return g.trialsLeft }

// Guesses returns the number of guesses that counted.
func (g *Game) Guesses() int { return len(g.guesses) }

// Won reports whether the secret was found.
func (g *Game) Won() bool { return len(g.guesses) > 0 && g.guesses[len(g.guesses)-1] == g.secret }

// Over reports whether the game was won, lost or quit.
func (g *Game) Over() bool { return g.trialsLeft == 0 || g.Won() }
