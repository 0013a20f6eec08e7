// Package gametest plays any game for a test, and reads what it says as bare text.
package gametest

import (
	"strings"
	"testing"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/slicex"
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
		headings := slicex.Map(table.Columns, func(column game.Column) string { return column.Heading })
		read += strings.Join(headings, " | ") + "\n"
		for _, row := range table.Rows {
			cells := slicex.Map(row.Cells, game.Line.String)
			read += strings.Join(cells, " | ") + "\n"
		}
	}
	return read
}
