package accounts

import (
	"cmp"
	"database/sql"
	"slices"
	"time"
)

// DailyTryOf returns the player's try at a game's puzzle for the calendar date of day,
// open or over, or [ErrNoTry].
func (p *Player) DailyTryOf(game Game, day time.Time) (*Try, error) {
	return query(p.session, func(tx *sql.Tx) (*Try, error) {
		return findDailyTry(tx, p.session, game, day.Format(time.DateOnly))
	})
}

// DailyTry is [Player.DailyTryOf] the word game.
func (p *Player) DailyTry(day time.Time) (*Try, error) { return p.DailyTryOf(WordGame, day) }

// BeginDaily is [Player.BeginGame] for the word game's puzzle on the calendar date of day.
func (p *Player) BeginDaily(level string, day time.Time, puzzle Puzzle) (*Try, error) {
	return p.BeginGame(NewGame{Game: WordGame, Level: level, DailyDate: day.Format(time.DateOnly), Puzzle: puzzle})
}

// findDailyTry returns [ErrNoTry] for the empty date.
func findDailyTry(tx *sql.Tx, s *Session, game Game, date string) (*Try, error) {
	if date == "" {
		return nil, ErrNoTry
	}
	return findTry(tx, s, "daily_date = ? AND game = ?", date, game)
}

// isPastItsDay reports whether a daily puzzle's date is over at a time, and so is the day on which the try began.
func (t *Try) isPastItsDay(at time.Time) bool {
	if t.DailyDate == "" {
		return false
	}
	began := t.Began.In(at.Location()).Format(time.DateOnly)
	return max(t.DailyDate, began) < at.Format(time.DateOnly)
}

// countDays sorts the daily results, and fills in their streaks. One stands for as long as its
// last date is yesterday or later.
func (s *Stats) countDays(today string) {
	slices.SortFunc(s.Days, func(a, b Result) int { return cmp.Compare(a.DailyDate, b.DailyDate) })
	yesterday := dayBefore(today)
	run := 0
	last := ""
	for _, day := range s.Days {
		isWon := day.Outcome == Won && !day.Assisted
		if !isWon || dayBefore(day.DailyDate) != last {
			run = 0
		}
		if isWon {
			run++
		}
		if day.DailyDate >= yesterday {
			s.DailyStreak = run
		}
		s.LongestDailyStreak = max(s.LongestDailyStreak, run)
		last = day.DailyDate
	}
	if len(s.Days) > 0 {
		daily := s.of(Mode{IsDaily: true})
		daily.CurrentStreak = s.DailyStreak
		daily.LongestStreak = s.LongestDailyStreak
	}
}

func dayBefore(date string) string {
	day, _ := time.Parse(time.DateOnly, date) // the store has no other dates
	return day.AddDate(0, 0, -1).Format(time.DateOnly)
}
