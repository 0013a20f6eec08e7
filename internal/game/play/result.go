package play

import (
	"fmt"

	"github.com/breaker/breaker/pkg/accounts"
)

// A result saves the ending of a game that is not kept move by move.
type result struct {
	round        *accounts.Round // nil if there is nothing to save
	ending       *accounts.Ending
	personalBest bool
	err          error
}

func (u *User) newResult(game accounts.Game, level string, mode SaveMode) (result, error) {
	if mode != Saved {
		return result{}, nil
	}
	round, err := u.Player().Begin(game, level)
	return result{round: round}, err
}

// finish saves a game, unless it was left before its first guess.
func (r *result) finish(ending accounts.Ending) {
	if r.round != nil && ending.Guesses > 0 {
		r.ending = &ending
		r.Save()
	}
}

// Save tries again to save a result that is [result.Unsaved].
func (r *result) Save() {
	if r.ending == nil {
		return
	}
	personalBest, err := r.round.Finish(*r.ending)
	if err != nil {
		r.err = fmt.Errorf("the result was not saved: %w", err)
		return
	}
	*r = result{personalBest: personalBest}
}

// TryID returns 0, because the store keeps only the result.
func (r *result) TryID() int64 { return 0 }

// Unsaved returns why the move that ended a game could not save it, or nil.
func (r *result) Unsaved() error { return r.err }

func outcome(won bool) accounts.Outcome {
	if won {
		return accounts.Won
	}
	return accounts.Lost
}
