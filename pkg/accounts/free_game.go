package accounts

import (
	"database/sql"
	"time"
)

// endedGamesKept is how many of a player's free games can still be looked at once
// they are over. Their results stay for good.
const endedGamesKept = 3

// tryIsFree is an SQL condition on a row of tries.
const tryIsFree = "daily_date IS NULL AND round_id IS NULL"

// A NewGame is a free game that the store is to keep.
type NewGame struct {
	Game     Game
	Level    string
	Practice bool // it is never to be among the results
	Puzzle   Puzzle
	// Progress and Began are zero, except for a game that began elsewhere, such as a guest's.
	Progress Progress
	Began    time.Time
}

// BeginGame starts a free game. It gets a result once it is over, unless it is
// practice or was quit before its first guess.
func (p *Player) BeginGame(game NewGame) (*Try, error) {
	if game.Progress.Outcome != "" {
		return nil, errGameOver
	}
	var try *Try
	err := p.session.store.writeBatched(func(tx *sql.Tx) error {
		if err := p.session.check(tx); err != nil {
			return err
		}
		_, err := tx.Exec(`DELETE FROM tries WHERE id IN (SELECT id FROM tries
			WHERE account_id = ? AND `+tryIsFree+` AND NOT `+tryIsOpen+` ORDER BY id DESC LIMIT -1 OFFSET ?)`,
			p.session.id, endedGamesKept)
		if err != nil {
			return err
		}
		try, err = startTry(tx, p.session, game, nil, nil)
		return err
	})
	if err != nil {
		return nil, err
	}
	return try, nil
}

// KeepGame is [Player.BeginGame] for a game that has ended elsewhere, such as a guest's.
func (p *Player) KeepGame(game NewGame, ended time.Time) (*Try, error) {
	final := game.Progress.Clone()
	game.Progress = Progress{}
	return transactValue(p.session, write, func(tx *sql.Tx) (*Try, error) {
		try, err := startTry(tx, p.session, game, nil, nil)
		if err != nil {
			return nil, err
		}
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
