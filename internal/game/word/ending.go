package word

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/pkg/breaker"
)

// maxReviewed keeps the review short after a long game.
const maxReviewed = 12

// Ending implements [game.Running].
func (g *Game) Ending(display game.Display) (ending game.Ending) {
	v := g.View()
	switch {
	case g.Won():
		ending.Summary = game.Text{game.Good.Say(game.Correct).As(game.Cheer)}
	case g.Lost() && display.Medium == game.Page:
		ending.LastMove = game.Text{game.Say(v.CountLine() + " " + v.RemainingLine()).As(game.Footnote)}
	case g.Lost():
		ending.LastMove = game.Text{game.Say(v.MissLine())}
	}
	ending.Summary = append(ending.Summary,
		game.Say(g.outcomeLine()).As(game.Lead),
		game.Strong.Say(`The password was "`+g.Puzzle.Secret+`".`).As(game.Headline),
		game.Say(guesses(g.Guesses())+" used."))
	if g.Guesses() > 0 && !display.IsLeaving {
		ending.Details = g.review(display)
	}
	switch {
	case v.Round < v.Rounds:
		choice := game.ChallengeChoice(v.ChallengeID)
		ending.Again = &game.Step{Label: "Next round?", Entry: challengeEntry, Choice: choice}
		ending.Leaderboard = challengeLeaderboard(v.ChallengeID)
	case v.Challenge != "":
		ending.Farewell = "That was the last round. The leaderboard shows how you did."
		ending.Leaderboard = challengeLeaderboard(v.ChallengeID)
	case v.DailyDate != "":
		ending.Share = g.shareLine()
		ending.Leaderboard = dailyEntry
	case v.IsVariant:
		ending.Again = &game.Step{Label: game.PlayAgain, Entry: variantsEntry, Choice: v.Level}
	default:
		ending.Again = &game.Step{Label: game.PlayAgain, Entry: modesEntry, Choice: v.Level}
	}
	return ending
}

// outcomeLine says how the game has ended, and where that stands to par.
func (g *Game) outcomeLine() string {
	over := g.Guesses() - g.Puzzle.Par
	par := ""
	if g.Puzzle.Par > 0 {
		par = fmt.Sprintf(" Par was %d.", g.Puzzle.Par)
	}
	switch {
	case g.Lost():
		return "You lost: no attempts are left." + par
	case !g.Won():
		return "You gave up, so this game is lost." + par
	case g.Puzzle.Par == 0:
		return "You won."
	case over == 0:
		return "You won, on par." + par
	case over < 0:
		return fmt.Sprintf("You won, %d under par.%s", -over, par)
	}
	return fmt.Sprintf("You won, %d over par.%s", over, par)
}

// review compares the game's first guesses with the solver's.
func (g *Game) review(display game.Display) game.Text {
	var turns []breaker.Turn
	for turn := range g.rules.Review() {
		turns = append(turns, turn)
		if len(turns) == maxReviewed {
			break
		}
	}
	_ = g.newBoard() // it was made from the same puzzle before
	notes := []string{"Skill is how few words a guess leaves on average. Luck is how it fell this time."}
	if slices.ContainsFunc(turns, bestWasRuledOut) {
		notes = append(notes,
			"* This word could not be the password any more, but its count would have told the others apart best.")
	}
	if g.Guesses() > len(turns) {
		notes = append(notes, fmt.Sprintf("These are the first %d of your %d guesses.", maxReviewed, g.Guesses()))
	}
	text := game.Text{game.Blank, reviewTable(turns, display)}
	for _, note := range notes {
		text = append(text, game.Say(note).As(game.Footnote))
	}
	return text
}

// reviewTable has a column of counts only on a wide terminal. A page has each count below its guess.
func reviewTable(turns []breaker.Turn, display game.Display) game.Table {
	const wide = 64
	isPage := display.Medium == game.Page
	isNarrow := !isPage && display.Columns < wide
	table := game.Table{Caption: "Your guesses beside the computer's", Columns: []game.Column{
		{Heading: "Your guess", IsName: true},
		{Heading: "Letters", IsNumber: true},
		{Heading: "Words left", IsNumber: true},
		{Heading: "Skill", IsWhole: true},
		{Heading: "Luck", IsWhole: true},
		{Heading: "Best guess"},
	}}
	for _, t := range turns {
		left := strconv.Itoa(t.Left)
		if !isNarrow {
			left += fmt.Sprint(" of ", len(t.Best.Candidates))
		}
		row := game.NewRow(t.Guess, strconv.Itoa(t.Count), left, skill(t), luck(t), bestGuess(t))
		if isPage {
			row.Cells[0] = game.Typed.Say(t.Guess).Then(game.Quiet, " "+letters(t.Count))
		}
		table.Rows = append(table.Rows, row)
	}
	if isNarrow {
		table.Columns[0] = game.Column{Heading: "Guess", IsWhole: true}
		table.Columns[2].Heading = "Left"
	}
	if isNarrow || isPage {
		table.Drop("Letters")
	}
	return table
}

func bestWasRuledOut(t breaker.Turn) bool { return !slices.Contains(t.Best.Candidates, t.Best.Guess) }

// bestGuess names the solver's choice at a turn.
func bestGuess(t breaker.Turn) string {
	best := t.Best.Guess
	if bestWasRuledOut(t) {
		best += "*"
	}
	switch {
	case !t.Best.Exact:
		return best + " (not proved)"
	case t.Best.Guess == t.Guess:
		return best + " (yours)"
	}
	return best
}

// skill rates a guess by what could be known when it was made, however it turned out.
func skill(t breaker.Turn) string {
	before := float64(len(t.Best.Candidates))
	switch {
	case t.Usual <= t.BestUsual:
		return "best"
	case t.Usual == before: // it could neither be right nor rule out a word
		return "wasted"
	case t.Usual <= 1.2*t.BestUsual:
		return "good"
	case t.Usual <= 1.6*t.BestUsual:
		return "fair"
	}
	return "weak"
}

// luck rates how a guess turned out, beside the other ways in which it could have.
func luck(t breaker.Turn) string {
	const notable = 0.4
	switch {
	case t.Luck >= notable:
		return "lucky"
	case t.Luck <= -notable:
		return "unlucky"
	}
	return "usual"
}
