package play

import (
	"encoding/json"
	"errors"
	"fmt"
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
	keeper
	details  numberDetails
	saveMode SaveMode
	game     *numguess.Game
	misses   []Miss
}

// numberDetails is the puzzle of a number game. Its JSON form is part of the store's format.
type numberDetails struct {
	Min        int `json:"min"`
	Max        int `json:"max"`
	Trials     int `json:"trials"`
	Penalty    int `json:"penalty"`
	StartScore int `json:"start_score"`
	Secret     int `json:"secret"`
}

func (d numberDetails) level() numguess.Level {
	return numguess.Level{Min: d.Min, Max: d.Max, Trials: d.Trials, Penalty: d.Penalty}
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
	details, err := json.Marshal(numberDetails{
		Min:        level.Min,
		Max:        level.Max,
		Trials:     level.Trials,
		Penalty:    level.Penalty,
		StartScore: max(u.Config.Number.StartScore, 0),
		Secret:     level.Pick(u.random),
	})
	if err != nil {
		return nil, err
	}
	k := u.newKeeper(accounts.NumberGame, levelName, accounts.Puzzle{Details: details})
	if err := u.keep(&k); err != nil {
		return nil, err
	}
	return newNumber(k, u.SaveMode(BoardOptions{}))
}

func newNumber(k keeper, mode SaveMode) (*Number, error) {
	n := &Number{keeper: k, saveMode: mode}
	n.replay = n.replayGuesses
	if err := json.Unmarshal(k.Puzzle.Details, &n.details); err != nil {
		return nil, damaged(err)
	}
	return n, n.replay()
}

func (n *Number) replayGuesses() error {
	game, err := numguess.NewGame(n.details.level(), n.details.StartScore, n.details.Secret)
	if err != nil {
		return err
	}
	n.game = game
	n.misses = nil
	for _, text := range n.Progress.Guesses {
		if err := n.play(text); err != nil {
			return damaged(err)
		}
	}
	if n.Progress.Outcome == accounts.Quit {
		game.Quit()
	}
	return nil
}

// View holds the secret only once the game is over.
func (n *Number) View() NumberView {
	view := NumberView{
		LevelName:  n.Level,
		Level:      n.details.level(),
		SaveMode:   n.saveMode,
		StartScore: n.details.StartScore,
		Score:      n.game.Score(),
		Misses:     n.misses,
	}
	if n.Over() {
		view.Ending = &NumberEnding{
			Won:          n.Progress.Outcome == accounts.Won,
			Lost:         n.Progress.Outcome == accounts.Lost,
			Secret:       n.details.Secret,
			PersonalBest: n.Progress.PersonalBest,
		}
	}
	return view
}

// Guess spends a trial on what was typed, or returns a refusal.
func (n *Number) Guess(text string) error {
	return n.move(func(next *accounts.Progress) error {
		if err := n.play(text); err != nil {
			return err
		}
		next.Guesses = append(next.Guesses, text)
		next.Score = new(n.game.Score())
		if n.game.Over() {
			next.Outcome = outcome(n.game.Won())
		}
		return nil
	})
}

func (n *Number) play(text string) error {
	outOfRange := prose.Refusef("Type a whole number from %d to %d. That cost nothing.", n.details.Min, n.details.Max)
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
		n.misses = append(n.misses, Miss{
			Guess:      guess,
			TooLow:     verdict == numguess.TooLow,
			Score:      n.game.Score(),
			TrialsLeft: n.game.TrialsLeft(),
		})
	}
	return nil
}

// Quit gives up. It does nothing to a game that is over.
func (n *Number) Quit() error {
	return n.quit(func(next *accounts.Progress) {
		n.game.Quit()
		next.Score = new(n.game.Score())
	})
}
