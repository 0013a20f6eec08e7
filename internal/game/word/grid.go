package word

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/breaker/breaker/internal/game"
)

// Grid sets out bare words in lines that fit a display.
func Grid(words []string, display game.Display) game.Text {
	return arrange(words, display, func(word string) game.Line { return game.Say("  " + word) })
}

// starredBoard puts a star on the words that are still possible.
func (v View) starredBoard(display game.Display) game.Text {
	board := arrange(v.Board, display, func(word BoardWord) game.Line {
		if slices.Contains(v.Possible, word.Text) {
			return game.Say(" ").Then(game.Good, "*"+word.Text)
		}
		return game.Say("  ").Then(game.Quiet, word.Text)
	})
	count := fmt.Sprintf("* still possible: %d of %d", len(v.Possible), len(v.Board))
	return append(board, game.Blank, game.Say(count))
}

// notedBoard shows the player's notes, which need no colour: (guessed), -crossed-
// and the letters of the last guess in capitals.
func (v View) notedBoard(display game.Display) game.Text { return arrange(v.Board, display, notedCell) }

func notedCell(word BoardWord) game.Line {
	switch {
	case word.Guessed:
		return game.Say(" ").Then(game.Quiet, "("+word.Text+")")
	case word.Crossed:
		return game.Say(" ").Then(game.Struck, "-"+word.Text+"-")
	}
	cell := game.Say("  ")
	for _, letter := range word.Letters {
		if letter.Counted {
			cell = cell.Then(game.Accent, strings.ToUpper(letter.Text))
		} else {
			cell = cell.Then(game.Plain, letter.Text)
		}
	}
	return cell.Then(game.Plain, " ")
}

// arrange sets a cell for each word in the fewest lines that fit a display, all about as long.
func arrange[Word string | BoardWord](words []Word, display game.Display, draw func(Word) game.Line) (lines game.Text) {
	const widest = 80 // columns, even on a wider terminal
	cells := make([]game.Line, len(words))
	width := 0
	for i, word := range words {
		cells[i] = draw(word)
		width = max(width, runewidth.StringWidth(cells[i].String()))
	}
	fitting := max(min(display.Columns, widest)/width, 1)
	rows := (len(cells) + fitting - 1) / fitting
	for row := range slices.Chunk(cells, (len(cells)+rows-1)/rows) {
		var line game.Line
		for _, cell := range row {
			line.Spans = append(line.Spans, cell.Spans...)
			line = line.Then(game.Plain, strings.Repeat(" ", width-runewidth.StringWidth(cell.String())))
		}
		lines = append(lines, line)
	}
	return lines
}
