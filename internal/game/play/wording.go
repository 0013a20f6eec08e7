package play

import (
	"fmt"

	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/config"
	"github.com/breaker/breaker/pkg/accounts"
	"github.com/breaker/breaker/pkg/breaker"
)

// The sentences of the games are here, so that both front ends say the same.
const (
	Greeting        = "Welcome to breaker: games about passwords."
	LastRound       = "That was the last round. The leaderboard shows how you did."
	Welcome         = "Welcome to Password Breaker!"
	Correct         = "Correct!"
	Lost            = "No trials are left, so this game is lost."
	PlayAgain       = "Play again?"
	NextRound       = "Next round?"
	congratulations = "Congratulations, that is your best score yet!"
	bestOfLost      = "Congratulations all the same: you lost, but with your best score yet."
	PracticeNote    = "This is a practice game: it is not saved."
	GuestNote       = "As a guest, nothing is saved."
	MovedElsewhere  = "You have made more guesses elsewhere, which count too."
	ShareIntro      = "A line to share, which gives nothing away:"
)

func letters(n int) string { return english.Plural(n, "letter", "letters") }
func guesses(n int) string { return english.Plural(n, "guess", "guesses") }
func trials(n int) string  { return english.Plural(n, "trial", "trials") }

func allowance(limit int) string {
	if limit == 0 {
		return "unlimited guesses"
	}
	return guesses(limit)
}

func aboutVariant(v config.Variant) string {
	counts := map[breaker.Rule]string{
		breaker.Shared:   "counts letters in both words",
		breaker.Repeats:  "counts double letters twice",
		breaker.Position: "counts letters in the right place",
	}
	about := allowance(v.Guesses) + "; " + counts[v.Feedback]
	if v.Length == 0 {
		return about
	}
	return letters(v.Length) + ", " + about
}

// RuleLine explains the counts.
func (v WordView) RuleLine() string {
	return map[breaker.Rule]string{
		breaker.Shared:   "A miss shows how many different letters your guess shares with the password.",
		breaker.Repeats:  "A miss shows how many letters your guess shares with it, counting repeats.",
		breaker.Position: "A miss shows how many letters of your guess are in the right place.",
	}[v.Rule]
}

// AllowanceLine says how many guesses there are in all.
func (v WordView) AllowanceLine() string { return "You have " + allowance(v.Limit) + "." }

// Praise returns the words for a personal best, which a lost game can be too.
func Praise(isLost bool) string {
	if isLost {
		return bestOfLost
	}
	return congratulations
}

// ParLine is empty if the game shows no par.
func (v WordView) ParLine() string {
	if v.Par == 0 {
		return ""
	}
	return fmt.Sprintf("Par is %d: the best play is sure to win in %s.", v.Par, guesses(v.Par))
}

// OutcomeLine says how a game that is over has ended, and where that stands to par.
func (v WordView) OutcomeLine() string {
	over := len(v.Clues) - v.Par
	par := ""
	if v.Par > 0 {
		par = fmt.Sprintf(" Par was %d.", v.Par)
	}
	switch {
	case v.Ending.Lost:
		return "You lost: no attempts are left." + par
	case !v.Ending.Won:
		return "You gave up, so this game is lost." + par
	case v.Par == 0:
		return "You won."
	case over == 0:
		return "You won, on par." + par
	case over < 0:
		return fmt.Sprintf("You won, %d under par.%s", -over, par)
	}
	return fmt.Sprintf("You won, %d over par.%s", over, par)
}

// LuckLine is for a board that is not proved.
func (v WordView) LuckLine() string {
	return "This board is not proved to be winnable in " + guesses(v.Limit) + ": you may need luck."
}

// CountLine tells of the latest miss.
func (v WordView) CountLine() string { return letters(v.Last().Count) + " correct." }

// RemainingLine is empty where guesses are unlimited.
func (v WordView) RemainingLine() string {
	if v.Limit == 0 {
		return ""
	}
	return english.Plural(v.Remaining, "attempt", "attempts") + " remaining."
}

// MissLine names the latest miss too, for where it does not stand beside what was typed.
func (v WordView) MissLine() string {
	return v.Last().Guess + ": " + v.CountLine() + " " + v.RemainingLine()
}

// CountedLine says which letters are [Letter.Counted].
func (v WordView) CountedLine() string {
	if v.Rule == breaker.Position {
		return `in the same place as in "` + v.Last().Guess + `"`
	}
	return `shared with "` + v.Last().Guess + `"`
}

// UsedLine is for a game that is over.
func (v WordView) UsedLine() string { return guesses(len(v.Clues)) + " used." }

// RoundLine is for a round of a challenge.
func (s Setup) RoundLine() string {
	return fmt.Sprintf("Challenge %s, round %d of %d.", s.Challenge, s.Round, s.Rounds)
}

// SecretLine gives the password away.
func (e WordEnding) SecretLine() string { return `The password was "` + e.Secret + `".` }

// Line tells of the try of the day.
func (r DailyResult) Line() string {
	how := "gave up after"
	switch r.Outcome {
	case accounts.Won:
		how = "won in"
	case accounts.Lost:
		how = "lost after"
	}
	return "You have had your try for today: you " + how + " " + guesses(r.Guesses) + "."
}

// Line gives the advice.
func (a Advice) Line() string {
	left := english.Plural(len(a.Candidates), "word is", "words are")
	return fmt.Sprintf(`Hint: try "%s". %s still possible.`, a.Guess, left)
}

// Notes returns what else a player should know of a hint.
func (a Advice) Notes() (notes []string) {
	if !a.Exact {
		notes = append(notes, "There may be a better guess: there are too many words to try them all.")
	}
	if a.Assists {
		notes = append(notes, "This game now counts as assisted.")
	}
	return notes
}

// RangeLine opens a number game.
func (v NumberView) RangeLine() string {
	return fmt.Sprintf("I am thinking of a number from %d to %d. You have %s.", v.Min, v.Max, trials(v.Trials))
}

// StakeLine says what a miss costs.
func (v NumberView) StakeLine() string {
	points := english.Plural(v.StartScore, "point", "points")
	return fmt.Sprintf("You start with %s and each miss costs %d.", points, v.Penalty)
}

// ScoreLine is for a game that is over.
func (v NumberView) ScoreLine() string { return fmt.Sprint("Score: ", v.Score) }

// Direction says where the guess fell.
func (m Miss) Direction() string {
	if m.TooLow {
		return "Too low."
	}
	return "Too high."
}

// LeftLine says what the miss left.
func (m Miss) LeftLine() string {
	return fmt.Sprintf("%s left, score %d.", trials(m.TrialsLeft), m.Score)
}

// SecretLine gives the number away.
func (e NumberEnding) SecretLine() string { return fmt.Sprintf("The number was %d.", e.Secret) }
