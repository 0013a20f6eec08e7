package accounts

import (
	"database/sql"
	"errors"
	"iter"
	"time"
)

// A Game is a kind of game. A program may save results under others than these.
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
	// Spent is what the score cost, and nil in a game that does not count that. Results that
	// have it are compared only with each other, level by level, and the cheaper wins a tie.
	Spent *int
	Skill *int // how well it was played, from 0 to 100; nil if it was not rated
}

// A Result is a saved game.
type Result struct {
	Ending
	Player      string
	Game        Game
	Level       string    // or the word game's mode, variant or challenge
	IsChallenge bool      // Level is the name of a challenge, which may be that of a mode too
	DailyDate   string    // as in 2006-01-02; empty unless this was a daily puzzle
	Par         int       // of its puzzle, or 0. It is held against Spent, or without that against Guesses
	PlayedAt    time.Time // when the game ended
	Duration    time.Duration
}

// A Filter chooses among results. A zero field leaves none out.
type Filter struct {
	Game   Game
	Player string    // an unknown one is an [ErrInvalid]
	Since  time.Time // the earliest ending
	Limit  int       // only the latest so many
}

// SQL conditions on a row r of results. Each takes today's date.
const (
	// canGoOn is true of a daily puzzle or a round with which the player can still go on.
	canGoOn = `(coalesce(r.daily_date, r.round_id) IS NOT NULL AND EXISTS (SELECT 1 FROM tries t
		LEFT JOIN challenge_rounds cr ON cr.id = t.round_id LEFT JOIN challenges c ON c.id = cr.challenge_id
		WHERE t.account_id = r.account_id AND t.game = r.game AND ` + tryIsOpen + `
			AND (t.daily_date = r.daily_date AND t.daily_date = ? OR t.round_id = r.round_id AND NOT c.closed)))`
	// isListed leaves out a game in play, which nobody has quit, whatever its row says.
	isListed = `NOT (r.in_play AND ` + canGoOn + `)`
)

// isChallenge is an SQL condition on a row of results.
const isChallenge = "(round_id IS NOT NULL OR challenge_deleted)"

// where returns the filter, less its limit, as an SQL condition on a row r of results, with its arguments.
func (f Filter) where(tx *sql.Tx, today string) (condition string, args []any, err error) {
	condition = isListed
	args = append(args, today)
	if f.Game != "" {
		condition += " AND game = ?"
		args = append(args, f.Game)
	}
	if !f.Since.IsZero() {
		condition += " AND played_at >= ?"
		args = append(args, f.Since.Unix())
	}
	if f.Player != "" {
		player, err := findPlayer(tx, f.Player)
		if err != nil {
			return "", nil, err
		}
		condition += " AND account_id = ?"
		args = append(args, player.id)
	}
	return condition, args, nil
}

// selectResults starts a query for [scanResult], which a condition completes.
// CROSS JOIN makes SQLite walk the results in order, whatever its statistics say.
const selectResults = `SELECT name, game, r.level, outcome, guesses, score, assisted, spent, skill, par,
		` + isChallenge + `, coalesce(daily_date, ''), played_at, duration_ms
	FROM results r CROSS JOIN accounts a ON a.id = account_id WHERE `

func scanResult(rows *sql.Rows) (r Result, err error) {
	var playedAt, milliseconds int64
	err = rows.Scan(&r.Player, &r.Game, &r.Level, &r.Outcome, &r.Guesses, &r.Score, &r.Assisted, &r.Spent, &r.Skill,
		&r.Par, &r.IsChallenge, &r.DailyDate, &playedAt, &milliseconds)
	r.PlayedAt = time.Unix(playedAt, 0)
	r.Duration = time.Duration(milliseconds) * time.Millisecond
	return r, err
}

var errEnough = errors.New("the caller wants no more")

// results yields the results that pass a filter, newest first, and an error last.
func (s *Session) results(filter Filter) iter.Seq2[Result, error] {
	if filter.Limit <= 0 {
		filter.Limit = -1
	}
	return func(yield func(Result, error) bool) {
		visit := func(rows *sql.Rows) error {
			r, err := scanResult(rows)
			if err != nil {
				return err
			}
			if !yield(r, nil) {
				return errEnough
			}
			return nil
		}
		err := s.transact(read, func(tx *sql.Tx) error {
			condition, args, err := filter.where(tx, s.store.today())
			if err != nil {
				return err
			}
			args = append(args, filter.Limit)
			return forEach(tx, visit, selectResults+condition+` ORDER BY r.id DESC LIMIT ?`, args...)
		})
		if err != nil && !errors.Is(err, errEnough) {
			yield(Result{}, err)
		}
	}
}
