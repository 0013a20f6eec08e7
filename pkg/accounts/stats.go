package accounts

import (
	"database/sql"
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
	// DailyStreak is the dates in a row, up to today, whose daily puzzle was won
	// without help. Today's does not break it before it is over.
	DailyStreak        int
	LongestDailyStreak int
}

// Stats returns the player's record in a game. A try with which they can still
// go on is not yet part of it.
func (p *Player) Stats(game Game) (Stats, error) {
	return query(p.session, func(tx *sql.Tx) (Stats, error) {
		stats := Stats{Game: game, WinsByGuesses: map[int]int{}}
		today := p.session.store.today()
		err := forEach(tx, stats.add, `SELECT outcome, guesses, score, assisted FROM results r
			WHERE account_id = ? AND game = ? AND NOT `+canGoOn+` ORDER BY id`, p.session.id, game, today)
		if err != nil || game != WordGame {
			return stats, err
		}
		return stats, p.countDays(tx, &stats, today)
	})
}

// add counts the next game that was played.
func (s *Stats) add(rows *sql.Rows) error {
	var e Ending
	if err := rows.Scan(&e.Outcome, &e.Guesses, &e.Score, &e.Assisted); err != nil {
		return err
	}
	s.Games++
	if e.Score != nil && (s.BestScore == nil || *e.Score > *s.BestScore) {
		s.BestScore = e.Score
	}
	switch {
	case e.Outcome != Won:
		s.CurrentStreak = 0
	case e.Assisted:
		s.AssistedWins++
	default:
		s.Wins++
		s.WinsByGuesses[e.Guesses]++
		s.CurrentStreak++
		s.LongestStreak = max(s.LongestStreak, s.CurrentStreak)
	}
	return nil
}

// countDays fills in the daily streaks. One stands for as long as its last date is yesterday or later.
func (p *Player) countDays(tx *sql.Tx, stats *Stats, today string) error {
	var run int
	var last string
	visit := func(rows *sql.Rows) error {
		var date, dayBefore string
		var won, isRecent bool
		if err := rows.Scan(&date, &dayBefore, &won, &isRecent); err != nil {
			return err
		}
		if !won || dayBefore != last {
			run = 0
		}
		if won {
			run++
		}
		if isRecent {
			stats.DailyStreak = run
		}
		last = date
		stats.LongestDailyStreak = max(stats.LongestDailyStreak, run)
		return nil
	}
	return forEach(tx, visit, `SELECT daily_date, date(daily_date, '-1 day'), outcome = 'won' AND NOT assisted,
			daily_date >= date(?2, '-1 day')
		FROM results WHERE account_id = ?1 AND daily_date IS NOT NULL
			AND daily_date NOT IN (
				SELECT daily_date FROM tries WHERE account_id = ?1 AND daily_date = ?2 AND `+tryIsOpen+`)
		ORDER BY daily_date`, p.session.id, today)
}

// A Summary is everyone's record at one level of one game.
type Summary struct {
	Tally
	Game         Game
	Level        string
	IsChallenge  bool     // as in [Result]
	MeanScore    *float64 // nil in a game without scores
	MeanDuration time.Duration
}

// Summary adds up the results that match filter, with a row for each game and
// level that has been played, and for each challenge. It ignores the filter's limit.
func (a *Admin) Summary(filter Filter) ([]Summary, error) {
	scan := func(rows *sql.Rows, s *Summary) error {
		var milliseconds float64
		err := rows.Scan(&s.Game, &s.Level, &s.IsChallenge,
			&s.Games, &s.Wins, &s.AssistedWins, &s.MeanScore, &milliseconds)
		s.MeanDuration = time.Duration(milliseconds) * time.Millisecond
		return err
	}
	return query(a.session, func(tx *sql.Tx) ([]Summary, error) {
		condition, args, err := filter.where(tx, a.session.store.today())
		if err != nil {
			return nil, err
		}
		return collect(tx, scan, `SELECT game, level, `+isChallenge+` AS challenge, count(*),
				sum(outcome = 'won' AND NOT assisted), sum(outcome = 'won' AND assisted), avg(score), avg(duration_ms)
			FROM results r WHERE `+condition+`
			GROUP BY game, level, challenge ORDER BY game DESC, level, challenge`, args...)
	})
}
