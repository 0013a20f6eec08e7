package play

import (
	"errors"
	"fmt"
	"slices"

	"github.com/breaker/breaker/pkg/accounts"
)

// A keeper holds a game as its puzzle and its progress, from which the game's rules can
// always be played again. It makes every move of every game: in the store for a
// signed-in player, and otherwise in memory.
type keeper struct {
	accounts.NewGame
	try *accounts.Try // nil unless the store keeps the game
	// replay puts the game's own state where the progress says it is.
	replay func() error
}

// errMovedElsewhere means that another program has moved since this one last looked.
var errMovedElsewhere = errors.New("the game has moved on")

// newKeeper returns a keeper for a game that starts now, in memory.
func (e *Engine) newKeeper(game accounts.Game, level string, puzzle accounts.Puzzle) keeper {
	return keeper{NewGame: accounts.NewGame{Game: game, Level: level, Puzzle: puzzle, Began: e.Now()}}
}

// keeperOf returns a keeper for a game that is in the store.
func keeperOf(try *accounts.Try) keeper {
	game := accounts.NewGame{
		Game:     try.Game,
		Level:    try.Level,
		Practice: try.Practice,
		Puzzle:   try.Puzzle,
		Progress: try.Progress,
	}
	return keeper{NewGame: game, try: try}
}

// store moves the game into a player's store, as far as it has come.
func (k *keeper) store(player *accounts.Player) (err error) {
	k.try, err = player.BeginGame(k.NewGame)
	return err
}

// keep stores a game that has just started, if it is one to save.
func (u *User) keep(k *keeper) error {
	if u.SaveMode(BoardOptions{}) != Saved {
		return nil
	}
	return k.store(u.Player())
}

func (k *keeper) kept() *keeper { return k }

// Kind says which game this is.
func (k *keeper) Kind() Game { return FindGame(k.Game) }

// TryID returns the number for [User.Resume], or 0 if the store does not keep this game.
func (k *keeper) TryID() int64 {
	if k.try == nil {
		return 0
	}
	return k.try.ID
}

// Over reports whether the game was won, lost or quit.
func (k *keeper) Over() bool { return k.Progress.Outcome != "" }

// Guesses returns how many moves have counted.
func (k *keeper) Guesses() int { return len(k.Progress.Guesses) }

// move has change play a move on the game's own state, and note it in next. The game
// is afterwards where the store has it, so a clue that is not saved is never shown.
// If another program has moved meanwhile, the move is played again after that one.
func (k *keeper) move(change func(next *accounts.Progress) error) error {
	for {
		if k.Over() {
			return errOver
		}
		next := k.Progress.Clone()
		err := change(&next)
		if err == nil {
			err = k.save(next)
		}
		if err := k.replay(); err != nil {
			return err
		}
		if !errors.Is(err, errMovedElsewhere) {
			return err
		}
	}
}

func (k *keeper) save(next accounts.Progress) error {
	if k.try == nil {
		k.Progress = next
		return nil
	}
	err := k.try.Update(func(latest *accounts.Progress) error {
		if !isSameProgress(*latest, k.Progress) {
			return errMovedElsewhere
		}
		*latest = next
		return nil
	})
	k.Progress = k.try.Progress
	if err == nil || errors.Is(err, accounts.ErrInvalid) {
		return err
	}
	return fmt.Errorf("the move was not saved, so it does not count: %w", err)
}

// isSameProgress leaves out what only changes with the guesses.
func isSameProgress(a, b accounts.Progress) bool {
	hasSameWords := slices.Equal(a.Guesses, b.Guesses) && slices.Equal(a.Crossed, b.Crossed)
	return hasSameWords && a.Assisted == b.Assisted && a.Outcome == b.Outcome
}

// quit gives the game up, and lets finish add to its ending. It does nothing to a game that is over.
func (k *keeper) quit(finish func(next *accounts.Progress)) error {
	err := k.move(func(next *accounts.Progress) error {
		next.Outcome = accounts.Quit
		finish(next)
		return nil
	})
	if errors.Is(err, errOver) {
		return nil
	}
	return err
}

func outcome(won bool) accounts.Outcome {
	if won {
		return accounts.Won
	}
	return accounts.Lost
}

func damaged(err error) error { return fmt.Errorf("a saved game is damaged: %w", err) }
