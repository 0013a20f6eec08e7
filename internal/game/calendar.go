package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/pkg/accounts"
)

const (
	calendarWeeks = 5
	daysInWeek    = 7
)

// A dayMark is how a date's daily puzzle went. Its sign needs no colour.
type dayMark struct {
	sign, meaning string
	tone          Tone
}

var (
	underPar = dayMark{"*", "under par", Good}
	onPar    = dayMark{"=", "on par", Good}
	overPar  = dayMark{"+", "over par", Accent}
	lostDay  = dayMark{"x", "lost", Warning}
	missed   = dayMark{".", "missed", Quiet}
	withHint = dayMark{"h", "won with a hint", Plain}
	noMark   = dayMark{sign: " "}
	noPar    = dayMark{"w", "won", Plain} // a puzzle that showed no par
)

func markOf(result accounts.Result) dayMark {
	used := *cmp.Or(result.Spent, &result.Guesses)
	switch {
	case result.Outcome != accounts.Won:
		return lostDay
	case result.Assisted:
		return withHint
	case result.Par == 0:
		return noPar
	case used < result.Par:
		return underPar
	case used == result.Par:
		return onPar
	}
	return overPar
}

// markOn returns noMark for a day that can still be played, or that came before the player's first.
func (s Statistics) markOn(day time.Time) dayMark {
	date := day.Format(time.DateOnly)
	if i := slices.IndexFunc(s.Days, func(r accounts.Result) bool { return r.DailyDate == date }); i >= 0 {
		return markOf(s.Days[i])
	}
	hasBegun := len(s.Days) > 0 && s.Days[0].DailyDate < date
	if hasBegun && date < s.Today.Format(time.DateOnly) {
		return missed
	}
	return noMark
}

// weeks returns the last so many weeks of daily puzzles, each from Monday.
func (s Statistics) weeks(count int) Table {
	table := Table{Columns: []Column{{Heading: "Week", IsName: true, IsWhole: true}}}
	for name := range strings.FieldsSeq("Mon Tue Wed Thu Fri Sat Sun") {
		table.Columns = append(table.Columns, Column{Heading: name, IsSign: true})
	}
	year, month, date := s.Today.Date()
	sinceMonday := (int(s.Today.Weekday()) + daysInWeek - 1) % daysInWeek
	day := time.Date(year, month, date-sinceMonday-(count-1)*daysInWeek, 0, 0, 0, 0, time.UTC)
	for range count {
		row := NewRow(day.Format("2 Jan"))
		for range daysInWeek {
			mark := s.markOn(day)
			row.Cells = append(row.Cells, mark.tone.Say(mark.sign))
			day = day.AddDate(0, 0, 1)
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

// A Calendar is five weeks of one game's daily puzzles.
type Calendar struct {
	Title, Streak string
	Weeks         Table
}

// Calendars returns one for each game that has a daily puzzle, and the legend of them all.
func Calendars(games []Statistics) (calendars []Calendar, legend Line) {
	var rows []Row
	for _, s := range games {
		if s.Kind.Daily == "" {
			continue
		}
		streak := fmt.Sprintf("Streak %d, best %d", s.DailyStreak, s.LongestDailyStreak)
		weeks := s.weeks(calendarWeeks)
		calendars = append(calendars, Calendar{Title: s.Kind.Daily, Streak: streak, Weeks: weeks})
		rows = append(rows, weeks.Rows...)
	}
	return calendars, legendOf(rows)
}

// legendOf explains the signs that some weeks have.
func legendOf(weeks []Row) Line {
	legend := Line{Role: Footnote}
	for _, mark := range []dayMark{underPar, onPar, overPar, lostDay, missed, withHint, noPar} {
		isIt := func(cell Line) bool { return cell.String() == mark.sign }
		if slices.ContainsFunc(weeks, func(week Row) bool { return slices.ContainsFunc(week.Cells, isIt) }) {
			legend = legend.Then(Quiet, mark.sign+" "+mark.meaning+"  ")
		}
	}
	return legend
}

// StreakText returns the daily streak and this week's puzzles, for a daily puzzle's ending.
func (s Statistics) StreakText() Text {
	days := english.Plural(s.DailyStreak, "day", "days")
	streak := Strong.Say(fmt.Sprintf("Daily streak: %s. Best: %d.", days, s.LongestDailyStreak))
	week := s.weeks(1)
	week.Drop("Week")
	return Text{Blank, streak, week, legendOf(week.Rows)}
}
