package report

import (
	"iter"

	"github.com/breaker/breaker/internal/records"
)

// pageRows is how many items of a table are in memory at once.
const pageRows = 1000

// A listing is a kind of list that can be shown in every format.
type listing[Item, Row any] struct {
	row     func(Item) Row // for JSON and CSV
	columns []column[Item]
	empty   string // stands in for a table with no rows
}

func (l listing[Item, Row]) print(p Printer, items []Item) {
	_ = l.stream(p, func(yield func(Item, error) bool) { // the console keeps a failure
		for _, item := range items {
			if !yield(item, nil) {
				return
			}
		}
	})
}

// stream is print for a list of any length. It stops at a failed write.
func (l listing[Item, Row]) stream(p Printer, items iter.Seq2[Item, error]) error {
	rows := func(yield func(Row, error) bool) {
		for item, err := range items {
			if !yield(l.row(item), err) {
				return
			}
		}
	}
	switch {
	case p.JSON:
		return records.WriteJSON(p.Console, rows)
	case p.CSV && p.Console.OutputIsTerminal():
		return records.WriteCSV(records.ForTerminal(p.Console), rows, p.BOM)
	case p.CSV:
		return records.WriteCSV(p.Console, rows, p.BOM)
	}
	return l.streamTable(p, items)
}

func (l listing[Item, Row]) streamTable(p Printer, items iter.Seq2[Item, error]) error {
	table := textTable[Item]{console: p.Console, columns: l.columns}
	var page []Item
	for item, err := range items {
		if err != nil {
			return err
		}
		if len(page) == pageRows {
			table.print(page)
			if err := p.Console.Err(); err != nil {
				return err
			}
			page = page[:0]
		}
		page = append(page, item)
	}
	if len(page) > 0 {
		table.print(page)
	} else if l.empty != "" {
		p.Console.Sayf("%s", l.empty)
	}
	return nil
}

func noneInStore(things, store string) string { return "No " + things + " in the store " + store }
