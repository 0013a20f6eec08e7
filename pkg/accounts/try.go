package accounts

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"
)

// A Try is a player's one go at a puzzle: the daily one, a round of a challenge, or
// a free game. It lives in the store, so any number of programs can share it and
// none can lose it. It can be played out by a player who has been blocked or signed
// out meanwhile.
type Try struct {
	NewGame     // with its progress as of the last call
	ID          int64
	Challenge   string // empty unless it is a challenge's round
	ChallengeID int64  // likewise
	// In a challenge, this is the player's round number Round of Rounds.
	Round, Rounds int
	Closed        bool // it takes no guesses, since its challenge is closed or its day is over

	session *Session
	roundID *int64 // nil unless it is a challenge's round
}

// IsFree reports whether the try is neither a daily puzzle nor a challenge's round.
func (t *Try) IsFree() bool { return t.DailyDate == "" && t.Challenge == "" }

// ErrNoTry means that a player has no such try.
var ErrNoTry error = invalid("that game is no longer in the store")

// Try returns one of the player's tries by its ID, or [ErrNoTry].
func (p *Player) Try(id int64) (*Try, error) {
	return query(p.session, func(tx *sql.Tx) (*Try, error) { return findTry(tx, p.session, "t.id = ?", id) })
}

// startTry adds a try. A daily puzzle or a round gets its row among the results at
// once, which puts the player on its leaderboard.
func startTry(tx *sql.Tx, s *Session, game NewGame, roundID *int64) (*Try, error) {
	began := cmp.Or(game.Began, s.store.opts.Now())
	var id int64
	err := tx.QueryRow(`INSERT INTO tries
		(account_id, game, practice, daily_date, round_id, level, puzzle, progress, began_ms)
		VALUES (?, ?, ?, nullif(?, ''), ?, ?, ?, ?, ?) RETURNING id`,
		s.id, game.Game, game.Practice, game.DailyDate, roundID, game.Level,
		jsonText{game.Puzzle}, jsonText{game.Progress}, began.UnixMilli()).Scan(&id)
	if err != nil {
		return nil, err
	}
	try, err := findTry(tx, s, "t.id = ?", id)
	if err != nil || try.IsFree() {
		return try, err
	}
	return try, try.saveResult(tx, try.Progress, s.store.opts.Now())
}

// findTry is [findTries] for one try. It returns [ErrNoTry] if there is none.
func findTry(tx *sql.Tx, s *Session, condition string, args ...any) (*Try, error) {
	tries, err := findTries(tx, s, condition, args...)
	if err != nil || len(tries) == 0 {
		return nil, cmp.Or(err, ErrNoTry)
	}
	return tries[0], nil
}

// findTries returns the player's tries that meet a constant SQL condition.
func findTries(tx *sql.Tx, s *Session, condition string, args ...any) ([]*Try, error) {
	scan := func(rows *sql.Rows, found **Try) error {
		t := &Try{session: s}
		var puzzle, progress []byte
		var began int64
		err := rows.Scan(&t.ID, &t.Game, &t.Practice, &puzzle, &progress, &t.Level, &began,
			&t.roundID, &t.DailyDate, &t.ChallengeID, &t.Challenge, &t.Closed, &t.Rounds, &t.Round)
		if err != nil {
			return err
		}
		if err := errors.Join(json.Unmarshal(puzzle, &t.Puzzle), json.Unmarshal(progress, &t.Progress)); err != nil {
			return fmt.Errorf("a saved game is damaged: %w", err)
		}
		t.Began = time.UnixMilli(began)
		t.Closed = t.Closed || t.isPastItsDay(s.store.opts.Now())
		*found = t
		return nil
	}
	return collect(tx, scan, `SELECT t.id, game, practice, t.puzzle, progress, level, began_ms, round_id,
			coalesce(daily_date, ''), coalesce(c.id, 0), coalesce(c.name, ''), coalesce(closed, 0),
			(SELECT count(*) FROM challenge_rounds WHERE challenge_id = c.id),
			(SELECT count(*) FROM challenge_rounds other CROSS JOIN tries earlier ON earlier.round_id = other.id
				WHERE other.challenge_id = c.id AND earlier.account_id = t.account_id AND earlier.id <= t.id)
		FROM tries t LEFT JOIN challenge_rounds r ON r.id = round_id LEFT JOIN challenges c ON c.id = challenge_id
		WHERE account_id = ? AND `+condition, append([]any{s.id}, args...)...)
}
