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
	switch {
	case p.JSON:
		return l.streamRows(records.NewJSON[Row](p.Console), items)
	case p.CSV && p.Console.OutputIsTerminal():
		return l.streamRows(records.NewCSV[Row](records.ForTerminal(p.Console), p.BOM), items)
	case p.CSV:
		return l.streamRows(records.NewCSV[Row](p.Console, p.BOM), items)
	}
	return l.streamTable(p, items)
}

func (l listing[Item, Row]) streamRows(list records.List[Row], items iter.Seq2[Item, error]) error {
	for item, err := range items {
		if err != nil {
			return err
		}
		if err := list.Add(l.row(item)); err != nil {
			return err
		}
	}
	return list.Close()
}

func (l listing[Item, Row]) streamTable(p Printer, items iter.Seq2[Item, error]) error {
	table := textTable[Item]{console: p.Console, columns: l.columns}
	var page []Item
	isFirst := true
	for item, err := range items {
		if err != nil {
			return err
		}
		if len(page) == pageRows {
			p.Console.Printf("%s", table.render(page, isFirst))
			if err := p.Console.Err(); err != nil {
				return err
			}
			page = page[:0]
			isFirst = false
		}
		page = append(page, item)
	}
	if len(page) > 0 {
		p.Console.Printf("%s", table.render(page, isFirst))
	} else if l.empty != "" {
		p.Console.Sayf("%s", l.empty)
	}
	return nil
}

func noneInStore(things, store string) string { return "No " + things + " in the store " + store }
