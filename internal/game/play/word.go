package play

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
	"github.com/breaker/breaker/pkg/breaker"
)

// A Word is a word game in progress. A move returns a refusal if it cost
// nothing, and any other error if the game cannot go on.
type Word struct {
	keeper
	setup  Setup
	board  *breaker.Board
	game   *breaker.Game
	review *Review // nil until it is asked for
}

// wordDetails is what the store keeps of a free game's [Setup]. Its JSON form is part of the store's format.
type wordDetails struct {
	IsVariant bool         `json:"variant,omitempty"`
	DailyDate string       `json:"date,omitempty"` // of a daily puzzle that is played as practice
	Earlier   *DailyResult `json:"earlier,omitempty"`
}

// startWord starts a free game. The store keeps it if it is to be saved, or is a
// player's practice at a daily puzzle.
func (u *User) startWord(setup Setup, puzzle accounts.Puzzle) (w *Word, err error) {
	details := wordDetails{IsVariant: setup.IsVariant, DailyDate: setup.DailyDate, Earlier: setup.Earlier}
	if puzzle.Details, err = json.Marshal(details); err != nil {
		return nil, err
	}
	if w, err = newWord(u.newKeeper(accounts.WordGame, setup.Level, puzzle), setup); err != nil {
		return nil, err
	}
	w.Practice = setup.SaveMode == Practice
	if setup.SaveMode != Saved && setup.Earlier == nil {
		return w, nil
	}
	return w, w.store(u.Player())
}

func resumeWord(try *accounts.Try) (*Word, error) {
	var details wordDetails
	if try.Puzzle.Details != nil {
		if err := json.Unmarshal(try.Puzzle.Details, &details); err != nil {
			return nil, damaged(err)
		}
	}
	setup := Setup{
		Level:     try.Level,
		IsVariant: details.IsVariant,
		DailyDate: cmp.Or(try.DailyDate, details.DailyDate),
		Earlier:   details.Earlier,
		Challenge: try.Challenge,
		Round:     try.Round,
		Rounds:    try.Rounds,
	}
	if try.Practice {
		setup.SaveMode = Practice
	}
	return newWord(keeperOf(try), setup)
}

func newWord(k keeper, setup Setup) (*Word, error) {
	w := &Word{keeper: k, setup: setup}
	w.replay = w.replayGuesses
	if err := w.newBoard(); err != nil {
		return nil, err
	}
	return w, nil
}

// newBoard also frees what the solver has worked out, which is most of a game's memory.
func (w *Word) newBoard() error {
	board, err := breaker.NewBoard(w.Puzzle.Words, breaker.Rule(w.Puzzle.Rule))
	if err != nil {
		return err
	}
	w.board = board
	return w.replayGuesses()
}

func (w *Word) replayGuesses() error {
	game, err := breaker.NewGame(w.board, w.Puzzle.Secret, w.Puzzle.Limit)
	if err != nil {
		return err
	}
	for _, guess := range w.Progress.Guesses {
		if _, err := game.Guess(guess); err != nil {
			return damaged(err)
		}
	}
	w.game = game
	return nil
}

// Guess plays what was typed.
func (w *Word) Guess(text string) error {
	return w.move(func(next *accounts.Progress) error {
		clue, err := w.game.Guess(text)
		switch {
		case errors.Is(err, breaker.ErrRepeated):
			return prose.Refusef("You have already tried that word, so it is not counted.")
		case errors.Is(err, breaker.ErrLength):
			return prose.Refusef("The password has %s, so that guess is not counted.", letters(w.board.Length()))
		case err != nil:
			return prose.Refusef("Type one word of %s and nothing else.", letters(w.board.Length()))
		}
		next.Guesses = append(next.Guesses, clue.Guess)
		if w.game.Over() {
			next.Outcome = outcome(w.game.Won())
		}
		return nil
	})
}

// CrossOut notes that a word of the board is ruled out, or takes that back. It
// is free, and no help from the program.
func (w *Word) CrossOut(text string, crossed bool) error {
	word, found := w.board.Find(text)
	if !found {
		return prose.Refusef("%q is not on the board.", prose.Shorten(text))
	}
	return w.move(func(next *accounts.Progress) error {
		isWord := func(other string) bool { return other == word }
		next.Crossed = slices.DeleteFunc(next.Crossed, isWord)
		if crossed {
			next.Crossed = append(next.Crossed, word)
		}
		return nil
	})
}

// Advice is the solver's.
type Advice struct {
	breaker.Plan
	// Assists says that this hint is what makes a saved game count as assisted.
	Assists bool
}

// Hint makes the game assisted.
func (w *Word) Hint() (Advice, error) {
	if !w.setup.AllowsHints() {
		return Advice{}, prose.Refusef("There are no hints in a challenge.")
	}
	assists := false
	err := w.move(func(next *accounts.Progress) error {
		assists = w.HintCosts()
		next.Assisted = true
		return nil
	})
	if err != nil {
		return Advice{}, err
	}
	return Advice{Plan: w.game.Hint(), Assists: assists}, nil
}

// HintCosts reports whether a hint would make a saved game count as assisted.
func (w *Word) HintCosts() bool {
	return w.setup.AllowsHints() && w.setup.SaveMode == Saved && !w.Progress.Assisted
}

// Quit gives up. It does nothing to a game that is over.
func (w *Word) Quit() error { return w.quit(func(*accounts.Progress) {}) }

// IsCrossed reports whether text is a word that the player has crossed out.
func (w *Word) IsCrossed(text string) bool {
	word, found := w.board.Find(text)
	return found && slices.Contains(w.Progress.Crossed, word)
}

// IsRound reports whether the game is a round of a challenge.
func (w *Word) IsRound() bool { return w.setup.Challenge != "" }
