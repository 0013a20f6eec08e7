// Package report draws data on a terminal, as tables and charts, or hands it to
// package records where a program has asked for JSON or CSV.
package report

import (
	"math"
	"strings"

	"github.com/breaker/breaker/internal/records"
	"github.com/breaker/breaker/internal/term/console"
)

// A Printer writes reports to a console's stdout, as text unless JSON or CSV is
// set. A failed write is kept by the console, so its methods need not return it.
type Printer struct {
	Console   *console.Console
	JSON, CSV bool
	BOM       bool // starts CSV with the mark by which Excel knows UTF-8
}

// Document writes value as one indented JSON document.
func (p Printer) Document(value any) {
	encoder := records.NewEncoder(p.Console)
	encoder.SetIndent("", "  ")
	_ = encoder.Encode(value)
}

// bar draws a fraction from 0 to 1 in at most width columns. Anything above 0 shows.
func (p Printer) bar(fraction float64, width int) string {
	block := "#"
	if p.Console.OutputIsTerminal() {
		block = "█"
	}
	if fraction <= 0 {
		return ""
	}
	blocks := max(int(math.Round(fraction*float64(width))), 1)
	return p.Console.Style().Accent(strings.Repeat(block, blocks))
}
