package accounts

import (
	"database/sql"
	"slices"
	"time"
)

// A Tally counts games. An assisted win is among the Games but counts neither
// for nor against a win rate or a streak.
type Tally struct {
	Games        int
	Wins         int // without help
	AssistedWins int
}

// WinRate returns a fraction from 0 to 1, and 0 if no game counts.
func (t Tally) WinRate() float64 { return float64(t.Wins) / float64(max(t.Games-t.AssistedWins, 1)) }

// Stats is one player's record in one game.
type Stats struct {
	Tally
	Game          Game
	BestScore     *int // nil if no result has a score
	CurrentStreak int  // wins in a row
	LongestStreak int
	WinsByGuesses map[int]int
}

// Stats returns the player's record in a game.
func (p *Player) Stats(game Game) (Stats, error) {
	results, err := p.Results(game, 0)
	stats := Stats{Tally: Tally{Games: len(results)}, Game: game, WinsByGuesses: map[int]int{}}
	for _, r := range slices.Backward(results) {
		if r.Score != nil && (stats.BestScore == nil || *r.Score > *stats.BestScore) {
			stats.BestScore = r.Score
		}
		switch {
		case r.Outcome != Won:
			stats.CurrentStreak = 0
		case r.Assisted:
			stats.AssistedWins++
		default:
			stats.Wins++
			stats.WinsByGuesses[r.Guesses]++
			stats.CurrentStreak++
			stats.LongestStreak = max(stats.LongestStreak, stats.CurrentStreak)
		}
	}
	return stats, err
}

// A Summary is everyone's record at one level of one game.
type Summary struct {
	Tally
	Game         Game
	Level        string
	MeanScore    *float64 // nil in a game without scores
	MeanDuration time.Duration
}

// Summary returns a row for each game and level that has been played.
func (a *Admin) Summary() ([]Summary, error) {
	scan := func(rows *sql.Rows, s *Summary) error {
		var milliseconds float64
		err := rows.Scan(&s.Game, &s.Level, &s.Games, &s.Wins, &s.AssistedWins, &s.MeanScore, &milliseconds)
		s.MeanDuration = time.Duration(milliseconds) * time.Millisecond
		return err
	}
	return query(a.session, func(tx *sql.Tx) ([]Summary, error) {
		return collect(tx, scan, `SELECT game, level, count(*), sum(outcome = 'won' AND NOT assisted),
				sum(outcome = 'won' AND assisted), avg(score), avg(duration_ms)
			FROM results GROUP BY game, level ORDER BY game DESC, level`)
	})
}
