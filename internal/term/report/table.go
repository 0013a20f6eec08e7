package report

import (
	"slices"
	"strconv"
	"strings"

	"github.com/jedib0t/go-pretty/v6/table"
	"github.com/jedib0t/go-pretty/v6/text"

	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/internal/term/console"
)

// leastColumn is as far as a column is narrowed.
const leastColumn = 4

// A column is a heading and the way to fill its cells.
type column[Item any] struct {
	heading string
	cell    func(Item) string
	align   text.Align
	whole   bool // its cells are copied by hand, and never wrap
}

// textColumn escapes its cells, which may hold a user's text.
func textColumn[Item any](heading string, cell func(Item) string) column[Item] {
	escaped := func(item Item) string { return console.Escape(cell(item)) }
	return column[Item]{heading: heading, cell: escaped, align: text.AlignLeft}
}

func numberColumn[Item any](heading string, cell func(Item) string) column[Item] {
	return column[Item]{heading: heading, cell: cell, align: text.AlignRight}
}

func countColumn[Item any](heading string, count func(Item) int) column[Item] {
	return numberColumn(heading, func(item Item) string { return strconv.Itoa(count(item)) })
}

func (c column[Item]) unwrapped() column[Item] {
	c.whole = true
	return c
}

func printTable[Item any](p Printer, items []Item, columns ...column[Item]) {
	t := textTable[Item]{console: p.Console, columns: columns}
	t.print(items)
}

// A textTable prints pages of one table. A column widens when a page needs it to.
type textTable[Item any] struct {
	console *console.Console
	columns []column[Item]
	widths  []int
}

func (t *textTable[Item]) print(items []Item) {
	isFirstPage := t.widths == nil
	if isFirstPage {
		t.widths = slicex.Map(t.columns, func(c column[Item]) int { return len(c.heading) })
	}
	headings := make(table.Row, len(t.columns))
	rows := make([]table.Row, len(items))
	for i, c := range t.columns {
		headings[i] = t.console.Style().Bold(c.heading)
		for row, item := range items {
			cell := c.cell(item)
			rows[row] = append(rows[row], cell)
			t.widths[i] = max(t.widths[i], console.Columns(cell))
		}
	}
	widths, gap := t.fit()
	configs := make([]table.ColumnConfig, len(t.columns))
	for i, c := range t.columns {
		configs[i] = table.ColumnConfig{Number: i + 1, Align: c.align, AlignHeader: c.align, WidthMin: widths[i]}
		if widths[i] < t.widths[i] {
			configs[i].WidthMax = widths[i]
			configs[i].WidthMaxEnforcer = wrapCell
		}
	}
	writer := table.NewWriter()
	writer.SetStyle(table.Style{
		Box:     table.BoxStyle{MiddleVertical: strings.Repeat(" ", gap)},
		Options: table.Options{SeparateColumns: true},
	})
	writer.SuppressTrailingSpaces()
	writer.SetColumnConfigs(configs)
	if isFirstPage {
		writer.AppendHeader(headings)
	}
	writer.AppendRows(rows)
	t.console.Printf("%s", writer.Render())
}

// wrapCell breaks at spaces, and inside a word only if that is too long by itself.
func wrapCell(cell string, width int) string {
	lines := strings.Split(console.Wrap(cell, "", width), "\n")
	broken := slicex.Map(lines, func(line string) string { return text.WrapText(line, width) })
	return strings.Join(broken, "\n")
}

// fit makes the columns fit the screen, first by the gap between them, and then
// by narrowing the widest, whose cells will wrap.
func (t *textTable[Item]) fit() (widths []int, gap int) {
	widths = slices.Clone(t.widths)
	total := 0
	gaps := len(widths) - 1
	for _, width := range widths {
		total += width
	}
	if total+2*gaps <= t.console.Width() {
		return widths, 2
	}
	for excess := total + gaps - t.console.Width(); excess > 0; excess-- {
		widest := -1
		most := leastColumn
		for i, width := range widths {
			if width > most && !t.columns[i].whole {
				widest = i
				most = width
			}
		}
		if widest < 0 {
			break
		}
		widths[widest]--
	}
	return widths, 1
}

// sideBySide sets blocks of lines beside each other, each width columns wide.
func sideBySide(blocks [][]string, width int) (lines []string) {
	heights := slicex.Map(blocks, func(block []string) int { return len(block) })
	for row := range slices.Max(heights) {
		var line strings.Builder
		for i, block := range blocks {
			if row < len(block) {
				padding := max(i*width-console.Columns(line.String()), 0)
				line.WriteString(strings.Repeat(" ", padding) + block[row])
			}
		}
		lines = append(lines, line.String())
	}
	return lines
}

// optional fills a cell that has no value with a dash.
func optional[T any](value *T, format func(T) string) string {
	if value == nil {
		return "-"
	}
	return format(*value)
}

func oneDecimal(x float64) string { return strconv.FormatFloat(x, 'f', 1, 64) }
