package dialog

import (
	"fmt"
	"slices"
	"strings"

	"github.com/breaker/breaker/internal/game/play"
)

// A wordLines plays one word game in plain lines.
type wordLines struct {
	Games
	game *play.Word
}

func (w wordLines) play() error {
	w.introduce(w.game.View())
	return w.takeTurns(w.game, "Guess", w.move)
}

func (w wordLines) introduce(view play.WordView) {
	c := w.Console
	c.Printf("\nThe password is on this board:\n")
	if len(view.Clues) > 0 {
		c.Printf("%s", w.printer().NotedBoard(view.Board))
	} else {
		w.showBoard(view)
	}
	c.Printf("")
	c.Sayf("%s", view.RuleLine())
	commands := "hint, list or quit"
	if !view.AllowsHints() {
		commands = "list or quit"
	}
	c.Sayf("%s You can also type %s.", view.AllowanceLine(), commands)
	if c.OutputIsTerminal() {
		c.Sayf("-WORD crosses a word out, and ? helps.")
	}
	if view.Par > 0 {
		c.Sayf("%s", view.ParLine())
	}
	if !view.Proved {
		c.Printf("%s", c.Style().Warn(c.Wrap(view.LuckLine(), "")))
	}
	if len(view.Clues) > 0 {
		c.Printf("")
		c.Sayf("%s", strings.TrimSpace("You go on where you left off. "+view.RemainingLine()))
		w.showSoFar(view)
	}
	c.Printf("")
}

// move does what was typed at a guess, and shows what came of it.
func (w wordLines) move(command play.Command) error {
	known := w.game.Guesses()
	reply, err := w.game.Do(command)
	view := w.game.View()
	switch reply.Verb {
	case play.Guess:
		w.showClue(view, known)
	case play.List:
		w.list(view)
	case play.Note:
		if w.Console.OutputIsTerminal() {
			w.showNotes(view)
		}
	case play.Hint:
		w.Console.Sayf("%s", reply.Advice.Line())
		for _, note := range reply.Advice.Notes() {
			w.Console.Notef("%s", note)
		}
	case play.Help:
		w.showUsages(view.Usages())
	}
	return err
}

// showClue takes the number of guesses that this screen knew of before.
func (w wordLines) showClue(view play.WordView, known int) {
	c := w.Console
	if len(view.Clues) > known+1 {
		c.Notef(play.MovedElsewhere)
	}
	if view.Ending != nil && view.Ending.Won {
		return
	}
	clue := c.Style().Accent(view.CountLine()) + " " + view.RemainingLine()
	c.Printf("%s", c.Wrap(strings.TrimSpace(clue), ""))
	if view.Ending == nil && c.OutputIsTerminal() {
		w.showNotes(view)
	}
}

func (w wordLines) list(view play.WordView) {
	c := w.Console
	c.Printf("")
	if view.Possible != nil {
		w.printer().Possible(view.Words(), view.Possible)
		c.Printf("\n* still possible: %d of %d", len(view.Possible), len(view.Board))
	} else {
		w.showBoard(view)
	}
	if len(view.Clues) > 0 {
		c.Printf("")
		w.printer().Clues(view.Clues)
	}
	c.Printf("")
}

// showBoard gives a pipe the bare words, unless it has asked for notes.
func (w wordLines) showBoard(view play.WordView) {
	hasNotes := slices.ContainsFunc(view.Board, func(word play.BoardWord) bool { return word.Crossed })
	if w.Console.OutputIsTerminal() || hasNotes {
		w.Console.Printf("%s", w.printer().NotedBoard(view.Board))
		return
	}
	w.printer().Words(view.Words())
}

// showNotes leaves out a board that would push the clue off the screen.
func (w wordLines) showNotes(view play.WordView) {
	const otherLines = 10
	c := w.Console
	board := w.printer().NotedBoard(view.Board)
	if strings.Count(board, "\n") < c.Height()-otherLines {
		c.Printf("\n%s\n", board)
		if len(view.Clues) > 0 {
			c.Printf("%s", c.Style().Dim(c.Wrap("Capitals: "+view.CountedLine(), "")))
		}
	}
	w.showSoFar(view)
}

// showSoFar keeps to the latest guesses of a long game.
func (w wordLines) showSoFar(view play.WordView) {
	const most = 12
	if len(view.Clues) == 0 {
		return
	}
	parts := []string{"So far:"}
	if len(view.Clues) > most {
		parts = append(parts, "...")
	}
	for _, clue := range view.Clues[max(len(view.Clues)-most, 0):] {
		parts = append(parts, clue.Guess+"="+w.Console.Style().Accent(fmt.Sprint(clue.Count)))
	}
	w.Console.Printf("%s", w.Console.Wrap(strings.Join(parts, " "), "        "))
}
