package word

import (
	"fmt"

	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/config"
	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/pkg/accounts"
	"github.com/breaker/breaker/pkg/breaker"
)

// The sentences that the plain lines share with the boards.
const (
	Welcome        = "Welcome to " + Title + "!"
	MovedElsewhere = "You have made more guesses elsewhere, which count too."
)

func letters(n int) string { return english.Plural(n, "letter", "letters") }
func guesses(n int) string { return english.Plural(n, "guess", "guesses") }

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

// Labels implements [game.Running].
func (g *Game) Labels() game.Labels {
	labels := game.Labels{
		Heading:    Title,
		Subheading: g.Level,
		Move:       "Guess",
		QuitCost:   "The game ends, and you see the password.",
		Limit:      g.Puzzle.Limit,
	}
	switch s := g.setup; {
	case s.Challenge != "":
		labels.Heading = fmt.Sprintf("Challenge %s, round %d of %d.", s.Challenge, s.Round, s.Rounds)
		labels.Subheading = ""
		labels.Opening = game.Text{game.Blank, game.Strong.Say(labels.Heading)}
		labels.QuitCost = "This round will count as not won, and you cannot play it again."
	case s.DailyDate != "":
		g.labelDaily(&labels)
	}
	return labels
}

func (g *Game) labelDaily(labels *game.Labels) {
	date := g.setup.DailyDate
	labels.Heading = dailyLabel
	labels.Subheading = date
	if g.Puzzle.Par > 0 {
		labels.Subheading += fmt.Sprint(", par ", g.Puzzle.Par)
	}
	labels.Opening = game.Text{game.Strong.Say(Welcome).Then(game.Plain, " This is the daily puzzle for "+date+".")}
	if earlier := g.setup.Earlier; earlier != nil {
		labels.Opening = append(labels.Opening, game.Say(earlier.Line()), game.Say(earlier.Share))
	}
	if g.SaveMode == game.Saved {
		labels.QuitCost = "This is your one try at today's puzzle."
	}
}

// RuleLine explains the counts.
func (v View) RuleLine() string {
	return map[breaker.Rule]string{
		breaker.Shared:   "A miss shows how many different letters your guess shares with the password.",
		breaker.Repeats:  "A miss shows how many letters your guess shares with it, counting repeats.",
		breaker.Position: "A miss shows how many letters of your guess are in the right place.",
	}[v.Rule]
}

// AllowanceLine says how many guesses there are in all.
func (v View) AllowanceLine() string { return "You have " + allowance(v.Limit) + "." }

// ParLine is empty if the game shows no par.
func (v View) ParLine() string {
	if v.Par == 0 {
		return ""
	}
	return fmt.Sprintf("Par is %d: the best play is sure to win in %s.", v.Par, guesses(v.Par))
}

// LuckLine is for a board that is not proved.
func (v View) LuckLine() string {
	return "This board is not proved to be winnable in " + guesses(v.Limit) + ": you may need luck."
}

// CountLine tells of the latest miss.
func (v View) CountLine() string { return letters(v.Last().Count) + " correct." }

// RemainingLine is empty where guesses are unlimited.
func (v View) RemainingLine() string {
	if v.Limit == 0 {
		return ""
	}
	return english.Plural(v.Remaining, "attempt", "attempts") + " remaining."
}

// MissLine names the latest miss too, for where it does not stand beside what was typed.
func (v View) MissLine() string {
	return v.Last().Guess + ": " + v.CountLine() + " " + v.RemainingLine()
}

// CountedLine says which letters are [Letter.Counted].
func (v View) CountedLine() string {
	if v.Rule == breaker.Position {
		return `in the same place as in "` + v.Last().Guess + `"`
	}
	return `shared with "` + v.Last().Guess + `"`
}

// Usages lists what can be typed in this game.
func (s Setup) Usages() []game.Usage {
	usages := []game.Usage{
		{Typed: "WORD", Does: "guess it"},
		{Typed: "-WORD ...", Does: "cross words out, for free"},
		{Typed: "+WORD ...", Does: "bring them back"},
		{Typed: string(game.List), Does: "show the board again"},
	}
	if s.AllowsHints() {
		usages = append(usages, game.Usage{Typed: string(game.Hint), Does: "ask the solver (assisted)"})
	}
	return append(usages, game.Usage{Typed: string(game.Quit), Does: "give up"})
}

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

// Lines give the advice, and then what else a player should know of it.
func (a Advice) Lines() []string {
	left := english.Plural(len(a.Candidates), "word is", "words are")
	lines := []string{fmt.Sprintf(`Hint: try "%s". %s still possible.`, a.Guess, left)}
	if !a.Exact {
		lines = append(lines, "There may be a better guess: there are too many words to try them all.")
	}
	if a.Assists {
		lines = append(lines, "This game now counts as assisted.")
	}
	return lines
}
