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

// Stats shows one player's record in each game: a table, and below it the calendars and the histograms.
func (p Printer) Stats(games []game.Statistics) {
	if p.JSON {
		p.Document(slicex.Map(games, records.NewStats))
		return
	}
	p.Text(game.Overview(games)...)
	calendars, legend := game.Calendars(games)
	charts := slicex.Map(calendars, p.calendarLines)
	for _, s := range games {
		if bars := s.Histogram(); len(bars) > 0 {
			charts = append(charts, p.histogramLines(s.Kind.Title, bars))
		}
	}
	p.abreast(charts)
	p.Text(legend)
}

// calendarLines heads each day's column with one letter, so that two calendars and two histograms fit 80 columns.
func (p Printer) calendarLines(calendar game.Calendar) []string {
	const weekWidth = len("30 Nov")
	initials := slicex.Map(calendar.Weeks.Columns[1:], func(day game.Column) string { return day.Heading[:1] })
	heading := fmt.Sprintf("%*s %s", weekWidth, "", strings.Join(initials, " "))
	lines := []string{p.Console.Style().Bold(calendar.Title), calendar.Streak, heading}
	for _, week := range calendar.Weeks.Rows {
		days := strings.Join(slicex.Map(week.Cells[1:], p.paint), " ")
		lines = append(lines, strings.TrimRight(fmt.Sprintf("%*s %s", weekWidth, week.Cells[0], days), " "))
	}
	return lines
}

func (p Printer) histogramLines(title string, bars []game.Bar) []string {
	const longestBar = 9
	lines := []string{p.Console.Style().Bold(title), game.HistogramTitle}
	for _, b := range bars {
		bar := p.bar(float64(b.Wins)/float64(b.Most), longestBar)
		lines = append(lines, fmt.Sprintf("%-2s %s", b.Label, strings.TrimLeft(bar+" "+strconv.Itoa(b.Wins), " ")))
	}
	return lines
}

// abreast prints blocks of lines beside each other, and goes on below once the screen's width is used up.
func (p Printer) abreast(blocks [][]string) {
	const gap = 2
	var band []string
	used := 0
	for _, block := range blocks {
		width := slices.Max(slicex.Map(block, console.Columns))
		if band != nil && used+width > p.Console.Width() {
			p.Console.Printf("\n%s", strings.Join(band, "\n"))
			band = nil
			used = 0
		}
		band = sideBySide([][]string{band, block}, used)
		used += width + gap
	}
	p.Console.Printf("\n%s", strings.Join(band, "\n"))
}
