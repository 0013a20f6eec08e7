package game

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
)

// What both front ends say around statistics and leaderboards.
const (
	NoStandings    = "Nobody has played it yet."
	HistogramTitle = "Wins by guesses used"
)

// Scores are a player's latest results in one game.
type Scores struct {
	Kind    Kind
	Results []accounts.Result
}

// None stands in for the results if there are none.
func (s Scores) None() string { return "No scores yet. Play " + s.Kind.Noun + " to earn one." }

// A Leaderboard ranks the players of one puzzle, challenge or level.
type Leaderboard struct {
	ID    string // unique among all games, and the same at each call
	Label string // in a list of leaderboards
	Title string
	// Covers reports whether a result of today is one that the leaderboard ranks.
	Covers func(accounts.Result) bool
	// Table returns the players as they stand, best first. One column must be [Column.IsName].
	Table func(Display) (Table, error)

	IsLive      bool // a class watches it, so its page refreshes itself
	IsChallenge bool
	IsOpen      bool // it is a challenge that takes guesses
}

// ChallengeChoice returns the name by which a challenge is chosen. A rename does not change it.
func ChallengeChoice(id int64) string { return strconv.FormatInt(id, 10) }

// ChallengeLeaderboard returns the ID of the leaderboard of a [ChallengeChoice].
func ChallengeLeaderboard(choice string) string { return "challenge-" + choice }

// A Mark is one column of the teacher's marks.
type Mark struct {
	Heading  string
	ByLogin  map[string]int // has only those who played
	IsDetail bool           // it stands at the end of the sheet
}

// Statistics are a player's record in one game.
type Statistics struct {
	Kind Kind
	accounts.Stats
}

// A Fact is one labelled figure.
type Fact struct{ Label, Value string }

// Facts puts the record into words.
func (s Statistics) Facts() []Fact {
	facts := []Fact{{"Games played", strconv.Itoa(s.Games)}}
	if s.Games == 0 {
		return facts
	}
	wins := english.Plural(s.Wins, "win", "wins")
	if s.AssistedWins > 0 {
		wins += fmt.Sprintf(", not counting %d with a hint", s.AssistedWins)
	}
	facts = append(facts, Fact{"Win rate", fmt.Sprintf("%s (%s)", prose.Percent(s.WinRate()), wins)})
	if s.BestScore != nil {
		facts = append(facts, Fact{"Best score", strconv.Itoa(*s.BestScore)})
	}
	facts = append(facts, Fact{"Streak", fmt.Sprintf("%d now, %d at best", s.CurrentStreak, s.LongestStreak)})
	if s.Kind.HasDaily {
		days := english.Plural(s.DailyStreak, "day", "days")
		facts = append(facts, Fact{"Daily streak", fmt.Sprintf("%s now, %d at best", days, s.LongestDailyStreak)})
	}
	return facts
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
