package accounts

import (
	"database/sql"
	"time"
)

// A Game is one of the two games.
type Game string

// The games.
const (
	NumberGame Game = "number"
	WordGame   Game = "breaker"
)

// An Outcome is how a game ended.
type Outcome string

// The outcomes.
const (
	Won  Outcome = "won"
	Lost Outcome = "lost"
	Quit Outcome = "quit"
)

// An Ending is what a game reports when it is over.
type Ending struct {
	Outcome  Outcome
	Guesses  int
	Score    *int // nil in a game without scores
	Assisted bool // a hint was taken
}

// A Result is a saved game.
type Result struct {
	Ending
	Player    string
	Game      Game
	Level     string    // or the word game's mode
	DailyDate string    // as in 2006-01-02; empty unless this was a daily puzzle
	PlayedAt  time.Time // when the game ended
	Duration  time.Duration
}

// latestResults returns the newest results that meet a constant SQL condition.
// A limit of 0 means all.
func latestResults(tx *sql.Tx, limit int, condition string, args ...any) ([]Result, error) {
	if limit <= 0 {
		limit = -1
	}
	// CROSS JOIN makes SQLite walk the results in order, whatever its statistics say.
	return collect(tx, scanResult, `SELECT name, game, r.level, outcome, guesses, score, assisted,
			coalesce(daily_date, ''), played_at, duration_ms
		FROM results r CROSS JOIN accounts a ON a.id = account_id
		WHERE `+condition+` ORDER BY r.id DESC LIMIT ?`, append(args, limit)...)
}

func scanResult(rows *sql.Rows, r *Result) error {
	var playedAt, milliseconds int64
	err := rows.Scan(&r.Player, &r.Game, &r.Level, &r.Outcome, &r.Guesses, &r.Score, &r.Assisted,
		&r.DailyDate, &playedAt, &milliseconds)
	r.PlayedAt, r.Duration = time.Unix(playedAt, 0), time.Duration(milliseconds)*time.Millisecond
	return err
}
