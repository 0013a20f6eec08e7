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

	Skills []int       // of the games that were rated, oldest first
	Days   []Result    // of the daily puzzles, by date
	Modes  []ModeStats // in the order in which they were first played
}

// A Mode is one way to play a game: at a level, as the daily puzzle, or in any challenge.
type Mode struct {
	Level                string // empty for the other two
	IsDaily, IsChallenge bool
}

// ModeStats is one player's record in one mode. It has no Days and no Modes of its own.
// The daily puzzle's streaks are the daily ones, which a missed day ends too.
type ModeStats struct {
	Mode
	Stats
}

func (r Result) mode() Mode {
	switch {
	case r.IsChallenge:
		return Mode{IsChallenge: true}
	case r.DailyDate != "":
		return Mode{IsDaily: true}
	}
	return Mode{Level: r.Level}
}

// Stats returns the player's record in a game. A try with which they can still
// go on is not yet part of it.
func (p *Player) Stats(game Game) (Stats, error) {
	return query(p.session, func(tx *sql.Tx) (Stats, error) {
		stats := newStats(game)
		visit := func(rows *sql.Rows) error {
			result, err := scanResult(rows)
			stats.add(result.Ending)
			stats.of(result.mode()).add(result.Ending)
			if result.DailyDate != "" {
				stats.Days = append(stats.Days, result)
			}
			return err
		}
		today := p.session.store.today()
		const condition = `account_id = ? AND game = ? AND NOT ` + canGoOn
		err := forEach(tx, visit, selectResults+condition+` ORDER BY r.id`, p.session.id, game, today)
		stats.countDays(today)
		return stats, err
	})
}

func newStats(game Game) Stats { return Stats{Game: game, WinsByGuesses: map[int]int{}} }

// of returns the record in a mode, which it adds if there is none.
func (s *Stats) of(mode Mode) *Stats {
	for i := range s.Modes {
		if s.Modes[i].Mode == mode {
			return &s.Modes[i].Stats
		}
	}
	s.Modes = append(s.Modes, ModeStats{mode, newStats(s.Game)})
	return &s.Modes[len(s.Modes)-1].Stats
}

// add counts the next game that was played.
func (s *Stats) add(e Ending) {
	if e.Skill != nil {
		s.Skills = append(s.Skills, *e.Skill)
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
