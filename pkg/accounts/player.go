package accounts

import "database/sql"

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
	return p.session.transact(write, exec(`UPDATE accounts SET level = ? WHERE id = ?`, level, p.session.id))
}

// Results returns the player's latest results in a game, newest first. A limit
// of 0 means all.
func (p *Player) Results(game Game, limit int) ([]Result, error) {
	list := []Result{}
	for result, err := range p.session.results(Filter{Game: game, Player: p.session.name, Limit: limit}) {
		if err != nil {
			return nil, err
		}
		list = append(list, result)
	}
	return list, nil
}
