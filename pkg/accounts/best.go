package accounts

import (
	"database/sql"
	"time"
)

// A Best is one player's best result at one level of a game.
type Best struct {
	Rank   int // shared in a tie
	Player string
	Score  int
	Spent  *int // as in [Ending]
}

// scoresReached is an SQL query for the scores of the game ?1 at the level ?2, without its daily puzzles.
// A game that counts what was spent only ever gains points, so its score counts while it is still open.
const scoresReached = `
	SELECT account_id, score, spent FROM results
	WHERE game = ?1 AND level = ?2 AND score IS NOT NULL AND NOT assisted AND daily_date IS NULL
	UNION ALL
	SELECT account_id, progress ->> 'score', progress ->> 'spent' FROM tries
	WHERE game = ?1 AND level = ?2 AND ` + tryIsFree + ` AND ` + tryIsOpen + ` AND NOT practice
		AND progress ->> 'spent' IS NOT NULL AND NOT progress ->> 'assisted'`

// Bests ranks the players at a level: the highest score first, and then the least spent on it. In a game
// that counts what was spent, an open try counts as far as it has come. Only the admin sees those whom
// the admin has blocked.
func (s *Session) Bests(game Game, level string) ([]Best, error) {
	return s.rankScores(scoresReached, game, level)
}

// DailyBests is [Session.Bests] for a game's daily puzzle on the calendar date of day, which counts at no level.
func (s *Session) DailyBests(game Game, day time.Time) ([]Best, error) {
	const scores = `SELECT account_id, score, spent FROM results INDEXED BY results_by_day
		WHERE game = ?1 AND daily_date = ?2 AND score IS NOT NULL AND NOT assisted`
	return s.rankScores(scores, game, day.Format(time.DateOnly))
}

// rankScores ranks the rows of a constant SQL query, which takes a game and a key.
func (s *Session) rankScores(scores string, game Game, key string) ([]Best, error) {
	scan := func(rows *sql.Rows, b *Best) error { return rows.Scan(&b.Rank, &b.Player, &b.Score, &b.Spent) }
	return query(s, func(tx *sql.Tx) ([]Best, error) {
		return collect(tx, scan, `WITH ranked AS (
				SELECT account_id, score, spent,
					row_number() OVER (PARTITION BY account_id ORDER BY score DESC, spent) AS place
				FROM (`+scores+`))
			SELECT rank() OVER (ORDER BY score DESC, spent), name, score, spent
			FROM ranked CROSS JOIN accounts a ON a.id = account_id WHERE place = 1 AND (?3 OR NOT blocked_by_admin)
			ORDER BY 1, name_key`, game, key, s.Admin() != nil)
	})
}

// HasBests reports whether anyone has a score at a level, without the work of ranking them.
func (s *Session) HasBests(game Game, level string) (bool, error) {
	return query(s, func(tx *sql.Tx) (exists bool, err error) {
		err = tx.QueryRow(`SELECT EXISTS (`+scoresReached+`)`, game, level).Scan(&exists)
		return exists, err
	})
}
