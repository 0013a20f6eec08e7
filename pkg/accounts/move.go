package accounts

import (
	"database/sql"
	"encoding/json"
	"slices"
)

const errGameOver = invalid("the game is over")

// Update has move change the latest progress, and saves that and the result, in
// one transaction. It refuses to take back a guess or a hint, to pass the limit,
// or to change a try that is over or whose challenge is closed. Whatever
// happens, t.Progress is afterwards only what the store has held.
//
// Other players' moves wait for move, so it must be quick.
func (t *Try) Update(move func(*Progress) error) error {
	session := t.result.session
	movedAt := session.store.opts.Now() // waiting for the store is not playing
	var next Progress
	err := session.store.together(write, func(tx *sql.Tx) error {
		latest, err := findTry(tx, session, "t.id = ?", t.ID)
		if err != nil {
			return err
		}
		t.Progress = latest.Progress
		t.Closed = latest.Closed
		if latest.Closed {
			return ErrChallengeClosed
		}
		next = latest.Progress.Clone()
		if err := move(&next); err != nil {
			return err
		}
		if err := latest.checkMove(next); err != nil {
			return err
		}
		latest.result.ended = movedAt
		return latest.save(tx, &next)
	})
	if err != nil {
		return err
	}
	t.Progress = next
	return nil
}

func (t *Try) checkMove(next Progress) error {
	made := t.Progress.Guesses
	keepsGuesses := len(next.Guesses) >= len(made) && slices.Equal(next.Guesses[:len(made)], made)
	dropsHint := t.Progress.Assisted && !next.Assisted
	switch {
	case t.Progress.Outcome != "":
		return errGameOver
	case !keepsGuesses, dropsHint:
		return invalid("a move cannot be taken back")
	case t.Puzzle.Limit > 0 && len(next.Guesses) > t.Puzzle.Limit:
		return invalid("there is no guess left")
	}
	return next.ending().check()
}

// save writes the try's result if it has one by now, and then its progress.
func (t *Try) save(tx *sql.Tx, next *Progress) (err error) {
	next.PersonalBest = false
	if t.hasResult(*next) {
		if next.PersonalBest, err = t.result.isPersonalBest(tx, next.ending()); err != nil {
			return err
		}
		if err := t.result.save(tx, next.ending()); err != nil {
			return err
		}
	}
	encoded, err := json.Marshal(next)
	if err != nil {
		return err
	}
	_, err = tx.Exec(`UPDATE tries SET progress = ? WHERE id = ?`, string(encoded), t.ID)
	return err
}

func (t *Try) hasResult(progress Progress) bool {
	if !t.IsFree() {
		return true
	}
	return !t.Practice && progress.Outcome != "" && len(progress.Guesses) > 0
}
