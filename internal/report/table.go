package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jedib0t/go-pretty/v6/table"
	"github.com/jedib0t/go-pretty/v6/text"

	"github.com/breaker/breaker/internal/console"
)

// A column is a heading and the way to fill its cells.
type column[Item any] struct {
	heading string
	cell    func(Item) string
	align   text.Align
}

// textColumn escapes its cells, which may hold a user's text.
func textColumn[Item any](heading string, cell func(Item) string) column[Item] {
	return column[Item]{heading, func(item Item) string { return console.Escape(cell(item)) }, text.AlignLeft}
}

func numberColumn[Item any](heading string, cell func(Item) string) column[Item] {
	return column[Item]{heading, cell, text.AlignRight}
}

func printTable[Item any](p Printer, items []Item, columns ...column[Item]) {
	headings, rows := make(table.Row, len(columns)), make([]table.Row, len(items))
	widths := make([]int, len(columns))
	for i, c := range columns {
		headings[i], widths[i] = p.Console.Style().Bold(c.heading), len(c.heading)
		for row, item := range items {
			cell := c.cell(item)
			rows[row], widths[i] = append(rows[row], cell), max(widths[i], console.Columns(cell))
		}
	}
	gap := fit(widths)
	configs := make([]table.ColumnConfig, len(columns))
	for i, c := range columns {
		configs[i] = table.ColumnConfig{Number: i + 1, Align: c.align, AlignHeader: c.align, WidthMax: widths[i], WidthMaxEnforcer: text.WrapText}
	}
	writer := table.NewWriter()
	writer.SetStyle(table.Style{
		Box:     table.BoxStyle{MiddleVertical: strings.Repeat(" ", gap)},
		Options: table.Options{SeparateColumns: true},
	})
	writer.SuppressTrailingSpaces()
	writer.SetColumnConfigs(configs)
	writer.AppendHeader(headings)
	writer.AppendRows(rows)
	p.Console.Printf("%s", writer.Render())
}

// fit makes columns fit the screen, first by the gap between them, which it
// returns, and then by narrowing the widest, whose cells will wrap.
func fit(widths []int) (gap int) {
	total := 0
	for _, width := range widths {
		total += width
	}
	gaps := len(widths) - 1
	if total+2*gaps <= console.Width {
		return 2
	}
	for ; total+gaps > console.Width; total-- {
		widths[slices.Index(widths, slices.Max(widths))]--
	}
	return 1
}

// none fills a cell that has no value.
const none = "-"

func optional[T any](value *T, format func(T) string) string {
	if value == nil {
		return none
	}
	return format(*value)
}

func localTime(t time.Time) string { return t.Local().Format("2006-01-02 15:04") }

func percent(fraction float64) string { return fmt.Sprintf("%.0f%%", 100*fraction) }

func oneDecimal(x float64) string { return strconv.FormatFloat(x, 'f', 1, 64) }

func shortDuration(d time.Duration) string { return d.Round(time.Second).String() }
