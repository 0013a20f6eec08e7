package records

import (
	"strings"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/pkg/accounts"
)

// A Result is one saved game.
type Result struct {
	Player          string           `json:"player"`
	Game            accounts.Game    `json:"game"`
	Level           string           `json:"level"`
	Outcome         accounts.Outcome `json:"outcome"`
	Guesses         int              `json:"guesses"`
	Score           *int             `json:"score"`
	Assisted        bool             `json:"assisted"`
	DailyDate       *string          `json:"daily_date"`
	PlayedAt        string           `json:"played_at"`
	DurationSeconds float64          `json:"duration_seconds"`
	GuessesSpent    *int             `json:"guesses_spent"`
}

// NewResult returns the row of a saved game.
func NewResult(r accounts.Result) Result {
	return Result{
		Player:          r.Player,
		Game:            r.Game,
		Level:           r.Level,
		Outcome:         r.Outcome,
		Guesses:         r.Guesses,
		Score:           r.Score,
		Assisted:        r.Assisted,
		DailyDate:       orNull(r.DailyDate),
		PlayedAt:        timestamp(r.PlayedAt),
		DurationSeconds: seconds(r.Duration),
		GuessesSpent:    r.Spent,
	}
}

// Stats is one player's record in one game.
type Stats struct {
	Game accounts.Game `json:"game"`
	Record
	DailyStreak        *int `json:"daily_streak"`
	LongestDailyStreak *int `json:"longest_daily_streak"`
	Skills
	Modes []Mode `json:"modes"`
}

// A Mode is one player's record in one mode of a game.
type Mode struct {
	Level     *string `json:"level"`
	Daily     bool    `json:"daily"`
	Challenge bool    `json:"challenge"`
	Record
	Skills
}

// A Record counts the results in a game, or in one of its modes.
type Record struct {
	Games         int         `json:"games"`
	Wins          int         `json:"wins"`
	AssistedWins  int         `json:"assisted_wins"`
	WinRate       float64     `json:"win_rate"`
	BestScore     *int        `json:"best_score"`
	CurrentStreak int         `json:"current_streak"`
	LongestStreak int         `json:"longest_streak"`
	WinsByGuesses map[int]int `json:"wins_by_guesses"`
}

// Skills are the means of the last ten games that were rated, and of the ten before.
type Skills struct {
	Skill       *float64 `json:"skill"`
	SkillBefore *float64 `json:"skill_before"`
}

// NewStats returns the row of one game. Only a game with a daily puzzle has daily streaks.
func NewStats(s game.Statistics) Stats {
	row := Stats{Game: s.Game, Record: newRecord(s.Stats), Skills: newSkills(s.Stats), Modes: []Mode{}}
	if s.Kind.Daily != "" {
		row.DailyStreak = &s.DailyStreak
		row.LongestDailyStreak = &s.LongestDailyStreak
	}
	for _, mode := range s.Modes {
		row.Modes = append(row.Modes, Mode{
			Level:     orNull(mode.Level),
			Daily:     mode.IsDaily,
			Challenge: mode.IsChallenge,
			Record:    newRecord(mode.Stats),
			Skills:    newSkills(mode.Stats),
		})
	}
	return row
}

func newRecord(s accounts.Stats) Record {
	return Record{
		Games:         s.Games,
		Wins:          s.Wins,
		AssistedWins:  s.AssistedWins,
		WinRate:       s.WinRate(),
		BestScore:     s.BestScore,
		CurrentStreak: s.CurrentStreak,
		LongestStreak: s.LongestStreak,
		WinsByGuesses: s.WinsByGuesses,
	}
}

func newSkills(s accounts.Stats) Skills {
	latest, before := game.MeanSkills(s.Skills)
	return Skills{Skill: latest, SkillBefore: before}
}

// A Summary is everyone's record at one level of one game.
type Summary struct {
	Game                accounts.Game `json:"game"`
	Level               string        `json:"level"`
	Games               int           `json:"games"`
	Wins                int           `json:"wins"`
	AssistedWins        int           `json:"assisted_wins"`
	WinRate             float64       `json:"win_rate"`
	MeanScore           *float64      `json:"mean_score"`
	MeanDurationSeconds float64       `json:"mean_duration_seconds"`
	Challenge           bool          `json:"challenge"`
}

// NewSummary returns the row of one level.
func NewSummary(s accounts.Summary) Summary {
	return Summary{
		Game:                s.Game,
		Level:               s.Level,
		Games:               s.Games,
		Wins:                s.Wins,
		AssistedWins:        s.AssistedWins,
		WinRate:             s.WinRate(),
		MeanScore:           s.MeanScore,
		MeanDurationSeconds: seconds(s.MeanDuration),
		Challenge:           s.IsChallenge,
	}
}

// A Standing is one line of a leaderboard.
type Standing struct {
	Rank            *int    `json:"rank"`
	Player          string  `json:"player"`
	Played          int     `json:"played"`
	Won             int     `json:"won"`
	Guesses         int     `json:"guesses"`
	DurationSeconds float64 `json:"duration_seconds"`
	Name            *string `json:"name"`
	Rounds          int     `json:"rounds"`
	SchoolID        *string `json:"school_id"`
	Email           *string `json:"email"`
	FirstName       *string `json:"first_name"`
	Surname         *string `json:"surname"`
}

// NewStanding returns the row of one player.
func NewStanding(s accounts.Standing) Standing {
	return Standing{
		Rank:            orNull(s.Rank),
		Player:          s.Player,
		Played:          s.Played,
		Won:             s.Won,
		Guesses:         s.Guesses,
		DurationSeconds: seconds(s.Duration),
		Name:            orNull(s.FullName),
		Rounds:          s.Rounds,
		SchoolID:        orNull(s.SchoolID),
		Email:           orNull(s.Email),
		FirstName:       orNull(strings.TrimSpace(strings.TrimSuffix(s.FullName, s.Surname))),
		Surname:         orNull(s.Surname),
	}
}

// A Plan is the solver's answer: a breaker.Plan with keys.
type Plan struct {
	Candidates  []string `json:"candidates"`
	Guess       string   `json:"best"`
	Exact       bool     `json:"exact"`
	MeanGuesses float64  `json:"mean_guesses"`
	WorstCase   int      `json:"worst_case"`
}
