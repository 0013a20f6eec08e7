package word

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/pkg/accounts"
	"github.com/breaker/breaker/pkg/breaker"
)

// maxReviewed keeps the review short after a long game.
const maxReviewed = 12

// reviewedTurns returns the game's first guesses, seen in hindsight.
func (g *Game) reviewedTurns() (turns []breaker.Turn) {
	for turn := range g.rules.Review() {
		turns = append(turns, turn)
		if len(turns) == maxReviewed {
			break
		}
	}
	return turns
}

// rate gives a game its skill: the mean of its reviewed guesses, from 0 to 100. A game that is not
// played to its end counts one more guess, as wasted. One with a hint or with no guess gets no skill.
func (g *Game) rate(next *accounts.Progress) {
	if next.Assisted || len(next.Guesses) == 0 {
		return
	}
	turns := g.reviewedTurns()
	total := 0.0
	for _, turn := range turns {
		total += guessQuality(turn)
	}
	rated := len(turns)
	if !g.rules.Over() {
		rated++
	}
	next.Skill = new(int(math.Round(100 * total / float64(rated))))
}

// guessQuality runs from 0 to 1. It is the words that the solver's guess leaves on average,
// divided by those that the player's leaves.
func guessQuality(t breaker.Turn) float64 {
	switch {
	case t.Usual <= t.BestUsual:
		return 1
	case t.Usual == float64(len(t.Best.Candidates)): // it could neither be right nor rule out a word
		return 0
	}
	return t.BestUsual / t.Usual
}

// review compares the game's first guesses with the solver's.
func (g *Game) review(display game.Display) game.Text {
	turns := g.reviewedTurns()
	_ = g.newBoard() // frees the solver's memory; it cannot fail, since it was made before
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
	switch share := guessQuality(t); {
	case share == 1:
		return "best"
	case share == 0:
		return "wasted"
	case share >= 1/1.2:
		return "good"
	case share >= 1/1.6:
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
