package game

import (
	"strconv"

	"github.com/breaker/breaker/pkg/accounts"
)

// NoStandings stands in for a leaderboard that has no rows.
const NoStandings = "Nobody has played it yet."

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
