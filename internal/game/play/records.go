package play

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
)

// What both front ends say around scores, statistics and leaderboards.
const (
	NoScores       = "No scores yet. Play the number game to earn one."
	NoStandings    = "Nobody has played it yet."
	HistogramTitle = "Wins by guesses used"
)

const (
	latestScores  = 5
	histogramRows = 6 // the last row takes in all longer games
)

// Scores returns a player's last five results in the number game.
func (u *User) Scores() ([]accounts.Result, error) {
	return u.Player().Results(accounts.NumberGame, latestScores)
}

// Stats returns a player's record in each of the [Games].
func (u *User) Stats() ([]accounts.Stats, error) {
	var all []accounts.Stats
	for _, game := range Games() {
		stats, err := u.Player().Stats(game.ID)
		if err != nil {
			return nil, err
		}
		if !game.IsLong || stats.Games > 0 {
			all = append(all, stats)
		}
	}
	return all, nil
}

// Leaderboard opens a challenge's leaderboard, or today's puzzle's if the name is empty.
func (e *Engine) Leaderboard(session *accounts.Session, challenge string) (*accounts.Leaderboard, error) {
	if challenge == "" {
		return session.DailyLeaderboard(e.Now())
	}
	return session.ChallengeLeaderboard(challenge)
}

// LeaderboardTitle says what a leaderboard ranks.
func LeaderboardTitle(board *accounts.Leaderboard) string {
	if board.Challenge() != "" {
		return "Challenge " + board.Challenge()
	}
	return "Daily puzzle " + board.DailyDate()
}

// A Fact is one labelled figure.
type Fact struct{ Label, Value string }

// Facts puts a player's record in one game into words.
func Facts(s accounts.Stats) []Fact {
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
	if FindGame(s.Game).HasDaily {
		days := english.Plural(s.DailyStreak, "day", "days")
		facts = append(facts, Fact{"Daily streak", fmt.Sprintf("%s now, %d at best", days, s.LongestDailyStreak)})
	}
	return facts
}

// A Bar is the wins with one number of guesses, and those of the longest bar.
type Bar struct {
	Label      string
	Wins, Most int
}

// Histogram returns the wins by guesses used. It has no bars before the first win.
func Histogram(s accounts.Stats) []Bar {
	if FindGame(s.Game).IsLong {
		return nil
	}
	var wins []int
	for guesses, count := range s.WinsByGuesses {
		row := min(guesses, histogramRows) - 1
		for len(wins) <= row {
			wins = append(wins, 0)
		}
		wins[row] += count
	}
	bars := make([]Bar, len(wins))
	for i := range bars {
		bars[i] = Bar{Label: strconv.Itoa(i + 1), Wins: wins[i], Most: slices.Max(wins)}
	}
	if len(bars) == histogramRows {
		bars[histogramRows-1].Label += "+"
	}
	return bars
}

// Place returns a player's rank for a table. One who has won nothing has none.
func Place(s accounts.Standing) string {
	if s.Won == 0 {
		return "-"
	}
	return strconv.Itoa(s.Rank)
}

// Wins returns a player's wins out of all the rounds, begun or not.
func Wins(s accounts.Standing) string { return fmt.Sprintf("%d/%d", s.Won, s.Rounds) }
