package word

import (
	"fmt"

	"github.com/breaker/breaker/internal/game"
)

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
	if skill := g.Progress.Skill; skill != nil {
		ending.Summary = append(ending.Summary, game.Say(fmt.Sprintf("Skill: %d of 100.", *skill)))
	}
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
