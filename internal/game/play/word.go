package play

import (
	"errors"
	"fmt"
	"slices"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
	"github.com/breaker/breaker/pkg/breaker"
)

// A Word is a word game in progress. A move returns a refusal if it cost
// nothing, and any other error if the game cannot go on.
type Word struct {
	result
	setup    Setup
	puzzle   accounts.Puzzle
	board    *breaker.Board
	game     *breaker.Game
	progress accounts.Progress
	try      *accounts.Try // nil unless the store keeps every move
	review   *Review       // nil until it is asked for
}

func newWord(setup Setup, puzzle accounts.Puzzle) (*Word, error) {
	board, err := breaker.NewBoard(puzzle.Words, breaker.Rule(puzzle.Rule))
	if err != nil {
		return nil, err
	}
	w := &Word{setup: setup, puzzle: puzzle, board: board}
	return w, w.replay(accounts.Progress{})
}

func resume(try *accounts.Try) (*Word, error) {
	setup := Setup{
		Level:     try.Level,
		DailyDate: try.DailyDate,
		Challenge: try.Challenge,
		Round:     try.Round,
		Rounds:    try.Rounds,
	}
	w, err := newWord(setup, try.Puzzle)
	if err != nil {
		return nil, err
	}
	w.try = try
	return w, w.replay(try.Progress)
}

// replay puts the game where progress says it is.
func (w *Word) replay(progress accounts.Progress) error {
	game, err := breaker.NewGame(w.board, w.puzzle.Secret, w.puzzle.Limit)
	if err != nil {
		return err
	}
	for _, guess := range progress.Guesses {
		if _, err := game.Guess(guess); err != nil {
			return fmt.Errorf("a saved game is damaged: %w", err)
		}
	}
	w.game = game
	w.progress = progress
	return nil
}

// TryID returns the number for [User.Resume], or 0 if the store does not keep this game.
func (w *Word) TryID() int64 {
	if w.try == nil {
		return 0
	}
	return w.try.ID
}

// Over reports whether the game was won, lost or quit.
func (w *Word) Over() bool { return w.progress.Outcome != "" }

// Guesses returns how many have counted.
func (w *Word) Guesses() int { return len(w.progress.Guesses) }

func (w *Word) ending() accounts.Ending {
	return accounts.Ending{Outcome: w.progress.Outcome, Guesses: w.Guesses(), Assisted: w.progress.Assisted}
}

// move makes a change to a game that is not over, and saves what is to be saved.
func (w *Word) move(change func() error) error {
	if w.try != nil {
		return w.moveInStore(change)
	}
	if w.Over() {
		return errOver
	}
	if err := change(); err != nil {
		return err
	}
	if w.Over() {
		w.finish(w.ending())
	}
	return nil
}

// moveInStore starts from the moves that other programs have made, and ends
// with those that the store has taken: a clue that is not saved is never shown.
func (w *Word) moveInStore(change func() error) error {
	err := w.try.Update(func(latest *accounts.Progress) error {
		if err := w.replay(*latest); err != nil {
			return err
		}
		if w.Over() {
			return errOver
		}
		err := change()
		*latest = w.progress
		return err
	})
	if err := w.replay(w.try.Progress); err != nil {
		return err
	}
	if err == nil || prose.IsRefusal(err) || errors.Is(err, accounts.ErrInvalid) {
		return err
	}
	return fmt.Errorf("the move was not saved, so it does not count: %w", err)
}

// Guess plays what was typed.
func (w *Word) Guess(text string) error {
	return w.move(func() error {
		clue, err := w.game.Guess(text)
		switch {
		case errors.Is(err, breaker.ErrRepeated):
			return prose.Refusef("You have already tried that word, so it is not counted.")
		case errors.Is(err, breaker.ErrLength):
			return prose.Refusef("The password has %s, so that guess is not counted.", letters(w.board.Length()))
		case err != nil:
			return prose.Refusef("Type one word of %s and nothing else.", letters(w.board.Length()))
		}
		w.progress.Guesses = append(w.progress.Guesses, clue.Guess)
		if w.game.Over() {
			w.progress.Outcome = outcome(w.game.Won())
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
	return w.move(func() error {
		isWord := func(other string) bool { return other == word }
		w.progress.Crossed = slices.DeleteFunc(w.progress.Crossed, isWord)
		if crossed {
			w.progress.Crossed = append(w.progress.Crossed, word)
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
	err := w.move(func() error {
		assists = w.HintCosts()
		w.progress.Assisted = true
		return nil
	})
	if err != nil {
		return Advice{}, err
	}
	return Advice{Plan: w.game.Hint(), Assists: assists}, nil
}

// HintCosts reports whether a hint would make a saved game count as assisted.
func (w *Word) HintCosts() bool {
	return w.setup.AllowsHints() && w.setup.SaveMode == Saved && !w.progress.Assisted
}

// Quit gives up. It does nothing to a game that is over.
func (w *Word) Quit() error {
	err := w.move(func() error {
		w.progress.Outcome = accounts.Quit
		return nil
	})
	if errors.Is(err, errOver) {
		return nil
	}
	return err
}

// IsCrossed reports whether text is a word that the player has crossed out.
func (w *Word) IsCrossed(text string) bool {
	word, found := w.board.Find(text)
	return found && slices.Contains(w.progress.Crossed, word)
}
