package accounts

import "database/sql"

// A Best is one player's best result at one level of a game.
type Best struct {
	Rank   int // shared in a tie
	Player string
	Score  int
	Spent  *int // as in [Ending]
}

// Bests ranks the players at a level: the highest score first, and then the least spent on it.
func (s *Session) Bests(game Game, level string) ([]Best, error) {
	scan := func(rows *sql.Rows, b *Best) error { return rows.Scan(&b.Rank, &b.Player, &b.Score, &b.Spent) }
	return query(s, func(tx *sql.Tx) ([]Best, error) {
		return collect(tx, scan, `WITH ranked AS (
				SELECT account_id, score, spent,
					row_number() OVER (PARTITION BY account_id ORDER BY score DESC, spent) AS place
				FROM results WHERE game = ? AND level = ? AND score IS NOT NULL AND NOT assisted)
			SELECT rank() OVER (ORDER BY score DESC, spent), name, score, spent
			FROM ranked CROSS JOIN accounts a ON a.id = account_id WHERE place = 1
			ORDER BY 1, name_key`, game, level)
	})
}
