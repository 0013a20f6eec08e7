package accounts

import (
	"cmp"
	"database/sql"
	"errors"
	"time"
)

// A Round is a game in progress. It can be finished even if its player has
// been blocked or signed out meanwhile.
type Round struct {
	session        *Session
	game           Game
	level          string
	daily          sql.NullString
	challengeRound sql.NullInt64
	began          time.Time
	ended          time.Time // set by the first Finish, so that waiting for the store is not playing
	saved          bool
}

// Begin starts the clock on a game. Nothing is saved until [Round.Finish].
func (p *Player) Begin(game Game, level string) (*Round, error) {
	if err := p.session.Check(); err != nil {
		return nil, err
	}
	return &Round{session: p.session, game: game, level: level, began: p.session.store.opts.Now()}, nil
}

// Finish saves the result, once. It reports a personal best: a score above all
// the player's earlier ones in this game, which a first game or a quit never is.
// A win with no guess is refused.
func (r *Round) Finish(ending Ending) (personalBest bool, err error) {
	if r.saved {
		return false, invalid("the game is already saved")
	}
	if err := ending.check(); err != nil {
		return false, err
	}
	r.ended = cmp.Or(r.ended, r.session.store.opts.Now())
	var best *int
	var isDeleted bool
	err = r.session.store.writeTogether(func(tx *sql.Tx) error {
		err := tx.QueryRow(`SELECT (SELECT max(score) FROM results WHERE account_id = a.id AND game = ?)
			FROM accounts a WHERE id = ?`, r.game, r.session.id).Scan(&best)
		isDeleted = errors.Is(err, sql.ErrNoRows)
		if isDeleted {
			return nil
		}
		if err != nil {
			return err
		}
		return r.save(tx, ending)
	})
	if err != nil {
		return false, err
	}
	if isDeleted {
		return false, errors.New("the account was deleted")
	}
	r.saved = true
	hasBothScores := ending.Score != nil && best != nil
	return ending.Outcome != Quit && hasBothScores && *ending.Score > *best, nil
}

// save replaces the row of the same daily puzzle or challenge round, if there is one.
func (r *Round) save(tx *sql.Tx, e Ending) error {
	now := cmp.Or(r.ended, r.session.store.opts.Now())
	_, err := tx.Exec(`INSERT OR REPLACE INTO results
		(account_id, game, level, outcome, guesses, score, assisted, daily_date, round_id, played_at, duration_ms)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		r.session.id, r.game, r.level, e.Outcome, e.Guesses, e.Score, e.Assisted, r.daily, r.challengeRound,
		now.Unix(), max(now.Sub(r.began).Milliseconds(), 0))
	return err
}
