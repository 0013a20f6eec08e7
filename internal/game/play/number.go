package play

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
	"github.com/breaker/breaker/pkg/numguess"
)

// Levels returns the difficulties of the number game, easiest first.
func (e *Engine) Levels() []Choice { return choices(e.Config.Number.LevelNames(), e.aboutLevel) }

func (e *Engine) aboutLevel(name string) string {
	level := e.Config.Number.Levels[name]
	return fmt.Sprintf("%d to %d, %s", level.Min, level.Max, trials(level.Trials))
}

// Level returns the chosen difficulty. The default stands in if there is none,
// or the config no longer has it.
func (u *User) Level() (level string, err error) {
	level = u.guestLevel
	if u.session != nil {
		level, err = u.Player().Level()
	}
	if _, known := u.Config.Number.Levels[level]; !known {
		level = u.Config.Number.DefaultLevel
	}
	return level, err
}

// SetLevel keeps a difficulty, and returns a sentence that says so.
func (u *User) SetLevel(level string) (string, error) {
	if _, known := u.Config.Number.Levels[level]; !known {
		return "", prose.Refusef("There is no such level.")
	}
	u.guestLevel = level
	if u.session != nil {
		if err := u.Player().SetLevel(level); err != nil {
			return "", err
		}
	}
	return fmt.Sprintf("Difficulty set to %s: %s.", level, u.aboutLevel(level)), nil
}

// A Number is a number game in progress.
type Number struct {
	result
	view   NumberView
	game   *numguess.Game
	secret int
}

// A NumberView is all that a player may know of a number game.
type NumberView struct {
	LevelName string
	numguess.Level
	SaveMode          SaveMode
	StartScore, Score int
	Misses            []Miss
	Ending            *NumberEnding // nil until the game is over
}

// A Miss is a wrong number, and what it left.
type Miss struct {
	Guess             int
	TooLow            bool
	Score, TrialsLeft int
}

// A NumberEnding is how a number game ended.
type NumberEnding struct {
	Won, Lost    bool // neither, if it was quit
	Secret       int
	PersonalBest bool
}

// StartNumber starts a game at a level of the config, or at [User.Level] for "".
func (u *User) StartNumber(levelName string) (*Number, error) {
	if levelName == "" {
		var err error
		if levelName, err = u.Level(); err != nil {
			return nil, err
		}
	}
	level := u.Config.Number.Levels[levelName].Rules()
	secret := level.Pick(u.random)
	game, err := numguess.NewGame(level, u.Config.Number.StartScore, secret)
	if err != nil {
		return nil, err
	}
	view := NumberView{
		LevelName:  levelName,
		Level:      level,
		SaveMode:   u.SaveMode(BoardOptions{}),
		StartScore: game.Score(),
	}
	result, err := u.newResult(accounts.NumberGame, levelName, view.SaveMode)
	if err != nil {
		return nil, err
	}
	return &Number{result: result, view: view, game: game, secret: secret}, nil
}

// Over reports whether the game was won, lost or quit.
func (n *Number) Over() bool { return n.game.Over() }

// Guesses returns how many have counted.
func (n *Number) Guesses() int { return n.game.Guesses() }

// View holds the secret only once the game is over.
func (n *Number) View() NumberView {
	view := n.view
	view.Score = n.game.Score()
	view.Misses = slices.Clone(view.Misses)
	if n.Over() {
		view.Ending = &NumberEnding{
			Won:          n.game.Won(),
			Lost:         len(view.Misses) == view.Trials,
			Secret:       n.secret,
			PersonalBest: n.personalBest,
		}
	}
	return view
}

// Guess spends a trial on what was typed, or returns a refusal.
func (n *Number) Guess(text string) error {
	if n.Over() {
		return errOver
	}
	outOfRange := prose.Refusef("Type a whole number from %d to %d. That cost nothing.", n.view.Min, n.view.Max)
	guess, err := strconv.Atoi(text)
	if err != nil {
		return outOfRange
	}
	verdict, err := n.game.Guess(guess)
	if errors.Is(err, numguess.ErrRepeated) {
		return prose.Refusef("You have already tried %d. That cost nothing.", guess)
	}
	if err != nil {
		return outOfRange
	}
	if verdict != numguess.Correct {
		n.view.Misses = append(n.view.Misses, Miss{
			Guess:      guess,
			TooLow:     verdict == numguess.TooLow,
			Score:      n.game.Score(),
			TrialsLeft: n.game.TrialsLeft(),
		})
	}
	if n.Over() {
		n.end(outcome(n.game.Won()))
	}
	return nil
}

// Quit gives up. It does nothing to a game that is over.
func (n *Number) Quit() error {
	if !n.Over() {
		n.game.Quit()
		n.end(accounts.Quit)
	}
	return nil
}

func (n *Number) end(outcome accounts.Outcome) {
	n.finish(accounts.Ending{Outcome: outcome, Guesses: n.game.Guesses(), Score: new(n.game.Score())})
}
