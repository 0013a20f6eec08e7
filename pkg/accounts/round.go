package accounts

import (
	"cmp"
	"database/sql"
	"errors"
	"time"
)

// A Round is a game of which the store keeps only the result; a [Try] has every move
// too. It can be finished even if its player has been blocked or signed out meanwhile.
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
	if ending.Outcome == "" {
		return false, invalid("a game that is over has an outcome")
	}
	if err := ending.check(); err != nil {
		return false, err
	}
	r.ended = cmp.Or(r.ended, r.session.store.opts.Now())
	err = r.session.store.together(write, func(tx *sql.Tx) error {
		var exists bool
		err := tx.QueryRow(`SELECT EXISTS (SELECT 1 FROM accounts WHERE id = ?)`, r.session.id).Scan(&exists)
		if err != nil {
			return err
		}
		if !exists {
			return errors.New("the account was deleted")
		}
		if personalBest, err = r.isPersonalBest(tx, ending); err != nil {
			return err
		}
		return r.save(tx, ending)
	})
	if err != nil {
		return false, err
	}
	r.saved = true
	return personalBest, nil
}

// isPersonalBest compares an ending that is not saved yet with the player's earlier scores.
func (r *Round) isPersonalBest(tx *sql.Tx, ending Ending) (bool, error) {
	if ending.Score == nil || ending.Outcome != Won && ending.Outcome != Lost {
		return false, nil
	}
	var isBest sql.NullBool // null if there is nothing to compare with
	if ending.Spent != nil {
		err := tx.QueryRow(`SELECT min((?, spent) > (score, ?)) FROM results
			WHERE account_id = ? AND game = ? AND level = ? AND spent IS NOT NULL`,
			ending.Score, ending.Spent, r.session.id, r.game, r.level).Scan(&isBest)
		return isBest.Bool, err
	}
	err := tx.QueryRow(`SELECT ? > max(score) FROM results WHERE account_id = ? AND game = ?`,
		ending.Score, r.session.id, r.game).Scan(&isBest)
	return isBest.Bool, err
}

// save replaces the row of the same daily puzzle or challenge round, if there is one.
// An ending with no outcome is that of a game in play.
func (r *Round) save(tx *sql.Tx, e Ending) error {
	now := cmp.Or(r.ended, r.session.store.opts.Now())
	_, err := tx.Exec(`INSERT OR REPLACE INTO results
		(account_id, game, level, outcome, in_play, guesses, score, assisted, spent, daily_date, round_id,
			played_at, duration_ms)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		r.session.id, r.game, r.level, cmp.Or(e.Outcome, Quit), e.Outcome == "",
		e.Guesses, e.Score, e.Assisted, e.Spent, r.daily, r.challengeRound,
		now.Unix(), max(now.Sub(r.began).Milliseconds(), 0))
	return err
}
