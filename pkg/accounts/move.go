package accounts

import (
	"cmp"
	"database/sql"
	"slices"
	"time"
)

const errGameOver = invalid("the game is over")

// Update has move change the latest progress, and saves that and the result, in
// one transaction. It refuses to take back a guess or a hint, to pass the limit,
// or to change a try that is over or whose challenge is closed. After its day, a daily try
// can only be given up. Whatever happens, t.Progress is afterwards only what the store has held.
//
// Other players' moves wait for move, so it must be quick.
func (t *Try) Update(move func(*Progress) error) error {
	movedAt := t.session.store.opts.Now() // waiting for the store is not playing
	var next Progress
	err := t.session.store.writeBatched(func(tx *sql.Tx) error {
		latest, err := findTry(tx, t.session, "t.id = ?", t.ID)
		if err != nil {
			return err
		}
		t.Progress = latest.Progress
		t.Closed = latest.Closed
		if latest.Closed && latest.DailyDate == "" {
			return ErrChallengeClosed
		}
		next = latest.Progress.Clone()
		if err := move(&next); err != nil {
			return err
		}
		if err := latest.checkMove(next); err != nil {
			return err
		}
		return latest.save(tx, &next, movedAt)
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
	case t.Progress.Outcome != "" && t.DailyDate != "":
		return ErrDailyPlayed
	case t.Progress.Outcome != "":
		return errGameOver
	case t.Closed && (next.Outcome != Quit || len(next.Guesses) > len(made)):
		return ErrDayOver
	case !keepsGuesses, dropsHint:
		return invalid("a move cannot be taken back")
	case t.Puzzle.Limit > 0 && len(next.Guesses) > t.Puzzle.Limit:
		return invalid("there is no guess left")
	case next.Outcome == Won && len(next.Guesses) == 0:
		return invalid("a game cannot be won in 0 guesses")
	}
	return nil
}

// save writes the try's result if it has one by now, and then its progress.
func (t *Try) save(tx *sql.Tx, next *Progress, movedAt time.Time) (err error) {
	next.PersonalBest = false
	if t.hasResult(*next) {
		if next.PersonalBest, err = t.isPersonalBest(tx, *next); err != nil {
			return err
		}
		if err := t.saveResult(tx, *next, movedAt); err != nil {
			return err
		}
	}
	_, err = tx.Exec(`UPDATE tries SET progress = ? WHERE id = ?`, jsonText{next}, t.ID)
	return err
}

func (t *Try) hasResult(progress Progress) bool {
	if !t.IsFree() {
		return true
	}
	return !t.Practice && progress.Outcome != "" && len(progress.Guesses) > 0
}

// isPersonalBest compares an ending that is not saved yet with the player's earlier scores.
func (t *Try) isPersonalBest(tx *sql.Tx, ending Progress) (bool, error) {
	if !t.IsFree() || ending.Score == nil || ending.Outcome != Won && ending.Outcome != Lost {
		return false, nil
	}
	var isBest sql.NullBool // null if there is nothing to compare with
	if ending.Spent != nil {
		err := tx.QueryRow(`SELECT min((?, spent) > (score, ?)) FROM results
			WHERE account_id = ? AND game = ? AND level = ? AND spent IS NOT NULL AND daily_date IS NULL`,
			ending.Score, ending.Spent, t.session.id, t.Game, t.Level).Scan(&isBest)
		return isBest.Bool, err
	}
	err := tx.QueryRow(`SELECT coalesce(? > max(score), ?) FROM results WHERE account_id = ? AND game = ?`,
		ending.Score, ending.Outcome == Won, t.session.id, t.Game).Scan(&isBest)
	return isBest.Bool, err
}

// saveResult replaces the row of the same daily puzzle or challenge round, if there is one.
// Progress with no outcome is that of a game in play.
func (t *Try) saveResult(tx *sql.Tx, p Progress, now time.Time) error {
	_, err := tx.Exec(`INSERT OR REPLACE INTO results
		(account_id, game, level, outcome, in_play, guesses, score, assisted, spent, skill, par,
			daily_date, round_id, played_at, duration_ms)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, ''), ?, ?, ?)`,
		t.session.id, t.Game, t.Level, cmp.Or(p.Outcome, Quit), p.Outcome == "",
		len(p.Guesses), p.Score, p.Assisted, p.Spent, p.Skill, t.Puzzle.Par, t.DailyDate, t.roundID,
		now.Unix(), max(now.UnixMilli()-t.Began.UnixMilli(), 0))
	return err
}
