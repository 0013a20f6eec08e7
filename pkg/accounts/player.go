package accounts

import (
	"database/sql"
	"errors"
	"time"
)

// A Player is what a signed-in player may do.
type Player struct{ session *Session }

// Level returns the saved difficulty of the number game, or "" if there is none.
func (p *Player) Level() (string, error) {
	return query(p.session, func(tx *sql.Tx) (level string, err error) {
		err = tx.QueryRow(`SELECT level FROM accounts WHERE id = ?`, p.session.id).Scan(&level)
		return level, err
	})
}

// SetLevel saves the difficulty of the number game.
func (p *Player) SetLevel(level string) error {
	return p.session.transact(write, func(tx *sql.Tx) error {
		_, err := tx.Exec(`UPDATE accounts SET level = ? WHERE id = ?`, level, p.session.id)
		return err
	})
}

// Results returns the player's latest results in a game, newest first. A limit
// of 0 means all.
func (p *Player) Results(game Game, limit int) ([]Result, error) {
	return query(p.session, func(tx *sql.Tx) ([]Result, error) {
		return latestResults(tx, limit, "account_id = ? AND game = ?", p.session.id, game)
	})
}

// A Round is a game in progress. It can be finished even if its player has
// been blocked or signed out meanwhile.
type Round struct {
	session *Session
	game    Game
	level   string
	daily   sql.NullString
	began   time.Time
	saved   bool
}

// Begin starts the clock on a game. Nothing is saved until [Round.Finish].
func (p *Player) Begin(game Game, level string) (*Round, error) {
	if err := p.session.Check(); err != nil {
		return nil, err
	}
	return &Round{session: p.session, game: game, level: level, began: p.session.store.opts.Now()}, nil
}

// BeginDaily starts the player's one try at the daily puzzle for the calendar
// date of day, or returns [ErrDailyPlayed]. The try is saved at once as quit,
// so neither a second terminal nor a killed process earns another.
func (p *Player) BeginDaily(level string, day time.Time) (*Round, error) {
	r, err := p.Begin(WordGame, level)
	if err != nil {
		return nil, err
	}
	r.daily = sql.NullString{String: day.Format(time.DateOnly), Valid: true}
	err = p.session.transact(write, func(tx *sql.Tx) error {
		var played bool
		err := tx.QueryRow(`SELECT EXISTS (SELECT 1 FROM results WHERE account_id = ? AND daily_date = ?)`,
			p.session.id, r.daily).Scan(&played)
		if err != nil {
			return err
		}
		if played {
			return ErrDailyPlayed
		}
		return r.save(tx, Ending{Outcome: Quit})
	})
	if err != nil {
		return nil, err
	}
	return r, nil
}

// Finish saves the result, once. It reports a personal best: a score above all
// the player's earlier ones in this game, which a first game or a quit never is.
func (r *Round) Finish(ending Ending) (personalBest bool, err error) {
	if r.saved {
		return false, invalid("the game is already saved")
	}
	var best *int
	err = r.session.store.transact(write, func(tx *sql.Tx) error {
		err := tx.QueryRow(`SELECT (SELECT max(score) FROM results WHERE account_id = a.id AND game = ?)
			FROM accounts a WHERE id = ?`, r.game, r.session.id).Scan(&best)
		if errors.Is(err, sql.ErrNoRows) {
			return errors.New("the account was deleted")
		} else if err != nil {
			return err
		}
		return r.save(tx, ending)
	})
	r.saved = err == nil
	return r.saved && ending.Outcome != Quit && ending.Score != nil && best != nil && *ending.Score > *best, err
}

// save replaces the row that [Player.BeginDaily] wrote, if there is one.
func (r *Round) save(tx *sql.Tx, e Ending) error {
	now := r.session.store.opts.Now()
	_, err := tx.Exec(`INSERT OR REPLACE INTO results
		(account_id, game, level, outcome, guesses, score, assisted, daily_date, played_at, duration_ms)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		r.session.id, r.game, r.level, e.Outcome, e.Guesses, e.Score, e.Assisted, r.daily,
		now.Unix(), max(now.Sub(r.began).Milliseconds(), 0))
	return err
}
