package game

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
)

// HistogramTitle stands above the bars of [Statistics.Histogram].
const HistogramTitle = "Wins by guesses"

// Statistics are a player's record in one game.
type Statistics struct {
	Kind Kind
	accounts.Stats
	Today time.Time
}

// MeanSkills returns the mean of the last ten skills, and of the ten before. Each is nil if there are none.
func MeanSkills(skills []int) (latest, before *float64) {
	const games = 10
	middle := max(len(skills)-games, 0)
	return mean(skills[middle:]), mean(skills[max(middle-games, 0):middle])
}

func mean(values []int) *float64 {
	if len(values) == 0 {
		return nil
	}
	sum := 0
	for _, value := range values {
		sum += value
	}
	return new(float64(sum) / float64(len(values)))
}

// Overview returns a table of a player's games and their modes, and the notes that explain it.
func Overview(games []Statistics) Text {
	table := Table{Columns: []Column{
		{Heading: "Game", IsName: true},
		{Heading: "Played", IsNumber: true},
		{Heading: "Win rate", IsNumber: true},
		{Heading: "Streak (best)", IsNumber: true},
		{Heading: "Skill (before)", IsNumber: true},
	}}
	for _, s := range games {
		table.Rows = append(table.Rows, recordRow(Strong.Say(s.Kind.Title), s.Stats))
		table.Rows = append(table.Rows, s.modeRows()...)
	}
	return Text{table, Say(overviewNote(games)).As(Footnote)}
}

// overviewNote has the figures for which a phone has no column.
func overviewNote(games []Statistics) string {
	var scores []string
	hinted := 0
	for _, s := range games {
		hinted += s.AssistedWins
		if s.BestScore != nil {
			scores = append(scores, fmt.Sprint(*s.BestScore, " in ", s.Kind.Noun))
		}
	}
	note := "Skill is the mean of the last ten games (and the ten before)."
	if scores != nil {
		note += " Best score: " + strings.Join(scores, ", ") + "."
	}
	if hinted > 0 {
		note += " Not counted: " + english.Plural(hinted, "win", "wins") + " with a hint."
	}
	return note
}

// modeRows returns a row for each mode that was played, if the game shows them apart.
func (s Statistics) modeRows() (rows []Row) {
	if s.Kind.Modes == nil {
		return nil
	}
	place := func(mode accounts.ModeStats) int {
		if i := slices.Index(s.Kind.Modes, mode.Level); i >= 0 {
			return i
		}
		return len(s.Kind.Modes)
	}
	inOrder := func(a, b accounts.ModeStats) int { return cmp.Compare(place(a), place(b)) }
	for _, mode := range slices.SortedStableFunc(slices.Values(s.Modes), inOrder) {
		name := prose.Capitalize(mode.Level)
		switch {
		case mode.IsChallenge:
			name = "Challenges"
		case mode.IsDaily:
			name = "Daily"
		}
		rows = append(rows, recordRow(Indented.Say(name), mode.Stats))
	}
	return rows
}

func recordRow(name Line, s accounts.Stats) Row {
	var winRate, streak, skill string
	if s.Games > s.AssistedWins {
		winRate = prose.Percent(s.WinRate())
		streak = fmt.Sprintf("%d (%d)", s.CurrentStreak, s.LongestStreak)
	}
	latest, before := MeanSkills(s.Skills)
	if latest != nil {
		skill = fmt.Sprintf("%.0f", *latest)
	}
	if before != nil {
		skill += fmt.Sprintf(" (%.0f)", *before)
	}
	row := NewRow("", strconv.Itoa(s.Games), winRate, streak, skill)
	row.Cells[0] = name
	return row
}

// A Bar is one row of a histogram.
type Bar struct {
	Label string
	Wins  int
	Most  int // the wins of the longest bar
}

// Histogram returns the wins by guesses used. It has no bars before the first win.
func (s Statistics) Histogram() []Bar {
	const rows = 6 // the last takes in all longer games
	if s.Kind.IsLong {
		return nil
	}
	var wins []int
	for guesses, count := range s.WinsByGuesses {
		row := min(guesses, rows) - 1
		for len(wins) <= row {
			wins = append(wins, 0)
		}
		wins[row] += count
	}
	bars := make([]Bar, len(wins))
	for i := range bars {
		bars[i] = Bar{Label: strconv.Itoa(i + 1), Wins: wins[i], Most: slices.Max(wins)}
	}
	if len(bars) == rows {
		bars[rows-1].Label += "+"
	}
	return bars
}
