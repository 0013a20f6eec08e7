package accounts

import (
	"cmp"
	"database/sql"
	"errors"
	"time"
)

// endedGamesKept is how many of a player's free games can still be looked at once
// they are over. Their results stay for good.
const endedGamesKept = 3

// tryIsFree is an SQL condition on a row of tries.
const tryIsFree = "daily_date IS NULL AND round_id IS NULL"

// A NewGame is a game that the store is to keep.
type NewGame struct {
	Game      Game
	Level     string
	Practice  bool   // it is never to be among the results
	DailyDate string // as in 2006-01-02; empty unless it is the daily puzzle, which is never practice
	Puzzle    Puzzle
	// Progress and Began are zero, except for a game that began elsewhere, such as a guest's.
	Progress Progress
	Began    time.Time
}

// BeginGame starts a game. A free one gets a result once it is over, unless it is practice or was quit
// before its first guess. For a daily puzzle that the player has begun, it returns that try, open or over.
func (p *Player) BeginGame(game NewGame) (*Try, error) {
	if game.Progress.Outcome != "" {
		return nil, errGameOver
	}
	var try *Try
	err := p.session.store.writeBatched(func(tx *sql.Tx) error {
		if err := p.session.check(tx); err != nil {
			return err
		}
		var err error
		if try, err = findDailyTry(tx, p.session, game.Game, game.DailyDate); !errors.Is(err, ErrNoTry) {
			return err
		}
		_, err = tx.Exec(`DELETE FROM tries WHERE id IN (SELECT id FROM tries
			WHERE account_id = ? AND `+tryIsFree+` AND NOT `+tryIsOpen+` ORDER BY id DESC LIMIT -1 OFFSET ?)`,
			p.session.id, endedGamesKept)
		if err != nil {
			return err
		}
		try, err = startTry(tx, p.session, game, nil)
		return err
	})
	if err != nil {
		return nil, err
	}
	return try, nil
}

// KeepGame is [Player.BeginGame] for a game that has ended elsewhere, such as a guest's.
// A daily puzzle gives [ErrDailyPlayed] if the player has begun it, and [ErrDayOver] if it ended after its day.
func (p *Player) KeepGame(game NewGame, ended time.Time) (*Try, error) {
	final := game.Progress.Clone()
	game.Progress = Progress{}
	return transactValue(p.session, write, func(tx *sql.Tx) (*Try, error) {
		if _, err := findDailyTry(tx, p.session, game.Game, game.DailyDate); !errors.Is(err, ErrNoTry) {
			return nil, cmp.Or(err, ErrDailyPlayed)
		}
		try, err := startTry(tx, p.session, game, nil)
		if err != nil {
			return nil, err
		}
		try.Closed = try.isPastItsDay(ended)
		if err := try.checkMove(final); err != nil {
			return nil, err
		}
		err = try.save(tx, &final, ended)
		try.Progress = final
		return try, err
	})
}

// OpenGames returns the player's free games that are not over, newest first.
func (p *Player) OpenGames() ([]*Try, error) {
	return query(p.session, func(tx *sql.Tx) ([]*Try, error) {
		return findTries(tx, p.session, tryIsFree+" AND "+tryIsOpen+" ORDER BY t.id DESC")
	})
}
