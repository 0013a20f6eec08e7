package screen

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/jedib0t/go-pretty/v6/text"

	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/internal/term/console"
)

// A notice is what the last key came to.
type notice struct {
	text  string
	paint console.Paint
}

// draw returns exactly so many lines, so that nothing around it jumps.
func (n notice) draw(columns, rows int) []string {
	lines := slicex.Map(wrap(console.Escape(n.text), columns), n.paint)
	return fill(lines, rows)[:rows]
}

func wrap(text string, columns int) []string {
	if text == "" {
		return nil
	}
	return strings.Split(ansi.Wrap(text, columns, ""), "\n")
}

// pad fills s up to a width on the screen.
func pad(s string, columns int) string { return text.Pad(s, columns, ' ') }

// spread sets two texts at the ends of a line. The first gives way.
func spread(left, right string, columns int) string {
	room := max(columns-console.Columns(right), 1)
	return pad(ansi.Truncate(left, room-1, "…"), room) + right
}

// fill adds empty lines up to a number.
func fill(lines []string, rows int) []string {
	return append(lines, make([]string, max(rows-len(lines), 0))...)
}

// firstFitting returns the first of some texts that fits a width, or else the last.
func firstFitting(columns int, texts ...string) string {
	for _, text := range texts {
		if console.Columns(text) <= columns {
			return text
		}
	}
	return texts[len(texts)-1]
}
