// Package gametest plays any game for a test, and reads what it says as bare text.
package gametest

import (
	"strings"
	"testing"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/prose"
)

// The usual displays.
var (
	Pipe     = game.Display{Medium: game.Pipe, Columns: 80, Rows: 24}
	Terminal = game.Display{Medium: game.PlainLines, Columns: 80, Rows: 24}
	Page     = game.Display{Medium: game.Page}
)

// Type plays each line, and returns the replies and the refusals.
func Type(tb testing.TB, running game.Running, lines ...string) (said string) {
	tb.Helper()
	for _, line := range lines {
		verb, err := running.Do(game.Parse(line))
		said += Read(running.Reply(verb, Terminal))
		if prose.IsRefusal(err) {
			said += err.Error() + "\n"
		} else if err != nil {
			tb.Fatal(err)
		}
	}
	return said
}

// Ending returns all that a game's ending says.
func Ending(running game.Running, display game.Display) string {
	ending := running.Ending(display)
	said := Read(ending.LastMove) + Read(ending.Summary) + Read(ending.Details) + ending.Share + ending.Farewell
	if ending.Again != nil {
		said += ending.Again.Label
	}
	return said
}

// Read returns a text without its tones, and with a bar between the cells of a table.
func Read(text game.Text) (read string) {
	for _, block := range text {
		table, isTable := block.(game.Table)
		if !isTable {
			read += block.(game.Line).String() + "\n"
			continue
		}
		var headings []string
		for _, column := range table.Columns {
			headings = append(headings, column.Heading)
		}
		read += strings.Join(headings, " | ") + "\n"
		for _, row := range table.Rows {
			var cells []string
			for _, cell := range row.Cells {
				cells = append(cells, cell.String())
			}
			read += strings.Join(cells, " | ") + "\n"
		}
	}
	return read
}
