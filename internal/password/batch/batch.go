// Package batch reads the table of words and numbers for `pwgen --batch`.
package batch

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/breaker/breaker/internal/textfile"
)

// maxLead bounds the rows that are held back until the first usable one.
const maxLead = 1000

// ErrNoRows means that a file has rows, but none that can be used.
var ErrNoRows = errors.New("no row with a word and a number")

// A Kind is what a row is to a batch.
type Kind int

// The kinds of row.
const (
	Data    Kind = iota
	Heading      // a title or the header, above the data
	Gap          // the first of some blank rows between rows of data
)

// A Row is a row of the file that a person would want to hear of.
type Row struct {
	Kind         Kind
	Line         textfile.Line
	Word, Number string
	Err          error // why a row of data does not have those two cells
}

// Rows yields the rows in order, in constant memory. An error is the last thing
// that it yields, and [ErrNoRows] the only one.
func Rows(lines *textfile.LineReader) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		r := reader{table: textfile.NewTable(lines, weigh)}
		if err := r.readLead(); err != nil {
			yield(Row{}, err)
			return
		}
		for {
			row, err := r.next()
			if errors.Is(err, io.EOF) || !yield(row, err) || err != nil {
				return
			}
		}
	}
}

type reader struct {
	table    *textfile.Table
	held     []textfile.Row
	headings int // how many of the held rows are above the data
	inData   bool
}

// readLead holds the rows up to the first usable one, since only that shows
// which of them are headings.
func (r *reader) readLead() error {
	for len(r.held) < maxLead {
		row, err := r.table.Next()
		if errors.Is(err, io.EOF) {
			return r.noRows("")
		}
		if err != nil {
			return err
		}
		if row.Blank() && len(r.held) == 0 {
			continue
		}
		r.held = append(r.held, row)
		if len(row.Filled()) == 2 && startsData(row) {
			r.headings = countHeadings(r.held)
			return nil
		}
	}
	return r.noRows(fmt.Sprintf(" among the first %d", maxLead))
}

func (r *reader) noRows(scope string) error {
	if len(r.held) == 0 {
		return nil
	}
	if i := slices.IndexFunc(r.held, startsData); i >= 0 {
		return fmt.Errorf("%w%s; line %d: %w", ErrNoRows, scope, r.held[i].Line.Number, r.data(r.held[i]).Err)
	}
	return fmt.Errorf("%w%s", ErrNoRows, scope)
}

func startsData(row textfile.Row) bool { return row.Err != nil || hasDigit(row.Cell(1)) }

// countHeadings ends the headings at the header, so that a first row of data
// which lacks its number is not taken for one more.
func countHeadings(rows []textfile.Row) int {
	lead := rows[:slices.IndexFunc(rows, startsData)]
	if header := slices.IndexFunc(lead, namesTheNumber); header >= 0 {
		return header + 1
	}
	if header := slices.IndexFunc(lead, func(row textfile.Row) bool { return len(row.Filled()) > 1 }); header >= 0 {
		return header + 1
	}
	return len(lead)
}

func namesTheNumber(row textfile.Row) bool {
	header := strings.ToLower(strings.TrimSpace(row.Cell(1)))
	starts := []string{"num", "núm", "nombre", "nr", "zahl"}
	return slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(header, start) })
}

func (r *reader) next() (Row, error) {
	var gap textfile.Line
	for {
		row, err := r.take()
		if err != nil {
			return Row{}, err
		}
		heading := r.headings > 0
		r.headings = max(r.headings-1, 0)
		switch {
		case row.Blank():
			if r.inData && gap.Number == 0 {
				gap = row.Line
			}
		case heading:
			return Row{Kind: Heading, Line: row.Line}, nil
		case gap.Number > 0:
			r.held = slices.Insert(r.held, 0, row)
			return Row{Kind: Gap, Line: gap}, nil
		default:
			r.inData = true
			return r.data(row), nil
		}
	}
}

func (r *reader) take() (textfile.Row, error) {
	if len(r.held) == 0 {
		return r.table.Next()
	}
	row := r.held[0]
	r.held = r.held[1:]
	return row, nil
}

func (r *reader) data(row textfile.Row) Row {
	data := Row{Line: row.Line, Err: row.Err}
	cells := row.Filled()
	switch {
	case row.Err != nil:
	case len(cells) != 2:
		data.Err = fmt.Errorf("expected 2 cells separated by %q, found %d", r.table.Delimiter(), len(cells))
	case strings.ContainsRune(cells[0], utf8.RuneError):
		data.Err = errors.New("the word has a character that was lost in the wrong encoding")
	default:
		data.Word = cells[0]
		data.Number = strings.TrimSpace(cells[1])
	}
	return data
}

func hasDigit(cell string) bool { return strings.ContainsFunc(cell, unicode.IsDigit) }

// weigh favours a number in the second cell, with the marks that spreadsheets
// put between digits.
func weigh(cells []string) int {
	number := strings.TrimSpace(cells[1])
	if number != "" && hasDigit(number[:1]) && strings.Trim(number, "0123456789.,") == "" {
		return 2
	}
	return 0
}
