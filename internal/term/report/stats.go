package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/records"
	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/internal/term/console"
)

const (
	histogramWidth = 40
	factLabelWidth = 16
	// gamesAbreast is how many games' statistics stand side by side on a terminal.
	gamesAbreast = 2
)

// Stats shows one player's record in each game, side by side where there is room.
func (p Printer) Stats(games []game.Statistics) {
	if p.JSON {
		p.Document(slicex.Map(games, records.NewStats))
		return
	}
	abreast := 1
	width := p.Console.Width()
	if p.Console.OutputIsTerminal() && width >= console.DefaultWidth {
		abreast = gamesAbreast
		width = console.DefaultWidth/abreast - 1
	}
	var rows []string
	for row := range slices.Chunk(games, abreast) {
		blocks := slicex.Map(row, func(s game.Statistics) []string { return p.statsLines(s, width) })
		rows = append(rows, strings.Join(sideBySide(blocks, width+1), "\n"))
	}
	p.Console.Printf("%s", strings.Join(rows, "\n\n"))
}

func (p Printer) statsLines(s game.Statistics, width int) []string {
	lines := []string{p.Console.Style().Bold(s.Kind.Title)}
	indent := strings.Repeat(" ", factLabelWidth)
	for _, fact := range s.Facts() {
		line := fmt.Sprintf("%-*s%s", factLabelWidth, "  "+fact.Label, fact.Value)
		wrapped := console.Wrap(line, indent, width)
		lines = append(lines, strings.Split(wrapped, "\n")...)
	}
	bars := s.Histogram()
	if len(bars) > 0 {
		lines = append(lines, "  "+game.HistogramTitle)
	}
	for _, b := range bars {
		bar := p.bar(float64(b.Wins)/float64(b.Most), min(histogramWidth, width-factLabelWidth))
		labelled := strings.TrimLeft(bar+" "+strconv.Itoa(b.Wins), " ")
		lines = append(lines, fmt.Sprintf("  %3s | %s", b.Label, labelled))
	}
	return lines
}
