package word

import (
	"slices"
	"strconv"
	"strings"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/slicex"
)

// Intro implements [game.Running].
func (g *Game) Intro(display game.Display) game.Text {
	v := g.View()
	isResumed := len(v.Clues) > 0
	board := v.boardFor(display)
	if isResumed {
		board = v.notedBoard(display)
	}
	commands := "hint, list or quit"
	if !v.AllowsHints() {
		commands = "list or quit"
	}
	text := append(game.Text{game.Blank, game.Say("The password is on this board:"), game.Blank}, board...)
	text = append(text, game.Blank, game.Say(v.RuleLine()))
	text = append(text, game.Say(v.AllowanceLine()+" You can also type "+commands+"."))
	if display.Medium != game.Pipe {
		text = append(text, game.Say("-WORD crosses a word out, and ? helps."))
	}
	if v.Par > 0 {
		text = append(text, game.Say(v.ParLine()))
	}
	if !v.Proved {
		text = append(text, game.Warning.Say(v.LuckLine()))
	}
	if isResumed {
		resumed := strings.TrimSpace("You go on where you left off. " + v.RemainingLine())
		text = append(text, game.Blank, game.Say(resumed), v.soFar())
	}
	return append(text, game.Blank)
}

// Reply implements [game.Running].
func (g *Game) Reply(verb game.Verb, display game.Display) (text game.Text) {
	v := g.View()
	switch verb {
	case game.Guess:
		return g.clue(v, display)
	case game.List:
		return v.list(display)
	case game.Note:
		return v.notes(display)
	case game.Hint:
		advice := g.Advice.Lines()
		text = game.Text{game.Say(advice[0])}
		for _, note := range advice[1:] {
			text = append(text, game.Say(note).As(game.Aside))
		}
	case game.Help:
		for _, usage := range v.Usages() {
			text = append(text, game.Say(usage.Line()).As(game.Aside))
		}
	}
	return text
}

func (g *Game) clue(v View, display game.Display) (text game.Text) {
	if g.MovedElsewhere {
		text = append(text, game.Say(MovedElsewhere).As(game.Aside))
	}
	if g.Won() {
		return text
	}
	line := game.Accent.Say(v.CountLine())
	if v.Limit > 0 {
		line = line.Then(game.Plain, " "+v.RemainingLine())
	}
	text = append(text, line)
	if g.Over() {
		return text
	}
	return append(text, v.notes(display)...)
}

func (v View) list(display game.Display) game.Text {
	board := v.boardFor(display)
	if v.Possible != nil {
		board = v.starredBoard(display)
	}
	text := append(game.Text{game.Blank}, board...)
	if len(v.Clues) > 0 {
		clues := game.Table{Columns: []game.Column{{Heading: "Guess"}, {Heading: "Letters", IsNumber: true}}}
		for _, clue := range v.Clues {
			clues.Rows = append(clues.Rows, game.NewRow(clue.Guess, strconv.Itoa(clue.Count)))
		}
		text = append(text, game.Blank, clues)
	}
	return append(text, game.Blank)
}

// boardFor gives a pipe the bare words, unless it has crossed some out.
func (v View) boardFor(display game.Display) game.Text {
	if display.Medium != game.Pipe || slices.ContainsFunc(v.Board, func(word BoardWord) bool { return word.Crossed }) {
		return v.notedBoard(display)
	}
	return Grid(slicex.Map(v.Board, func(word BoardWord) string { return word.Text }), display)
}

// notes reminds a person of the board and the guesses. It leaves out a board that would push the clue off the screen.
func (v View) notes(display game.Display) (text game.Text) {
	const otherLines = 10
	if display.Medium == game.Pipe {
		return nil
	}
	if board := v.notedBoard(display); len(board) <= display.Rows-otherLines {
		text = slices.Concat(game.Text{game.Blank}, board, game.Text{game.Blank})
		if len(v.Clues) > 0 {
			text = append(text, game.Quiet.Say("Capitals: "+v.CountedLine()))
		}
	}
	if len(v.Clues) > 0 {
		text = append(text, v.soFar())
	}
	return text
}

// soFar lists the guesses with their counts, and of a long game only the latest.
func (v View) soFar() game.Line {
	const most, label = 12, "So far:"
	line := game.Say(label)
	line.Hanging = len(label) + 1
	if len(v.Clues) > most {
		line = line.Then(game.Plain, " ...")
	}
	for _, clue := range v.Clues[max(len(v.Clues)-most, 0):] {
		line = line.Then(game.Plain, " "+clue.Guess+"=").Then(game.Accent, strconv.Itoa(clue.Count))
	}
	return line
}
