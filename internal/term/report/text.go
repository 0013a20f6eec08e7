package report

import (
	"strings"

	"github.com/jedib0t/go-pretty/v6/text"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/term/console"
)

// Display describes stdout to a game.
func (p Printer) Display() game.Display {
	c := p.Console
	display := game.Display{Medium: game.Pipe, Columns: c.Width(), Rows: c.Height(), IsLeaving: c.Err() != nil}
	if c.OutputIsTerminal() {
		display.Medium = game.PlainLines
	}
	return display
}

// Text shows what any game says.
func (p Printer) Text(blocks ...game.Block) {
	for _, block := range blocks {
		switch block := block.(type) {
		case game.Line:
			p.line(block, "")
		case game.Table:
			p.table(block)
		}
	}
}

func (p Printer) line(line game.Line, indent string) {
	if line.Role == game.Aside {
		p.Console.Notef("%s", line)
		return
	}
	painted := strings.TrimRight(indent+p.paint(line), " ")
	p.Console.Printf("%s", p.Console.Wrap(painted, indent+strings.Repeat(" ", line.Hanging)))
}

// paint returns a line in its colours, with control characters escaped.
func (p Printer) paint(line game.Line) (painted string) {
	style := p.Console.Style()
	paints := map[game.Tone]console.Paint{
		game.Strong:   style.Bold,
		game.Quiet:    style.Dim,
		game.Accent:   style.Accent,
		game.Good:     style.Good,
		game.Warning:  style.Warn,
		game.Struck:   style.Struck,
		game.Indented: func(text string) string { return "  " + text },
	}
	for _, span := range line.Spans {
		shown := console.Escape(span.Text)
		if paint, hasLook := paints[span.Tone]; hasLook {
			shown = paint(shown)
		}
		painted += shown
	}
	return painted
}

func (p Printer) table(table game.Table) {
	if table.Columns == nil {
		p.cards(table.Rows)
		return
	}
	columns := make([]column[game.Row], len(table.Columns))
	for i, c := range table.Columns {
		cell := func(row game.Row) string { return p.paint(row.Cells[i]) }
		columns[i] = column[game.Row]{heading: c.Heading, cell: cell, align: text.AlignLeft, whole: c.IsWhole}
		switch {
		case c.IsNumber:
			columns[i].align = text.AlignRight
		case c.IsSign:
			columns[i].align = text.AlignCenter
		}
	}
	printTable(p, table.Rows, columns...)
}

// cards indents each row's cells below its first.
func (p Printer) cards(rows []game.Row) {
	for _, row := range rows {
		indent := ""
		for _, cell := range row.Cells {
			cell.Hanging = 2
			p.line(cell, indent)
			indent = "  "
		}
	}
}

// Ending shows how any game ended, but not the steps that lead on from it. An ending
// with advice is longer than a screen, so its summary comes last, where it stays in view.
func (p Printer) Ending(ending game.Ending) {
	p.Text(game.Blank)
	if ending.Advice == nil {
		p.Text(ending.Summary...)
		p.Text(ending.Details...)
	} else {
		p.Text(ending.Details...)
		p.Text(game.Blank, game.Strong.Say(game.AdviceTitle+":"))
		p.bullets(ending.Advice)
		p.Text(game.Blank)
		p.Text(ending.Summary...)
	}
	p.Text(ending.Streak...)
	if ending.Share != "" {
		p.Text(game.Blank, game.Say(game.ShareIntro), game.Say(ending.Share))
	}
}

func (p Printer) bullets(items []string) {
	for _, item := range items {
		p.Console.Printf("%s", p.Console.Wrap("* "+item, "  "))
	}
}
