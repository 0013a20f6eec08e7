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
	Blank        // an empty row before a row of data
)

// A Row is a row of the file that a person would want to hear of.
type Row struct {
	Kind         Kind
	Line         int // of data or a heading, from 1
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
	blanks   int // how many blank rows are due before the first held one

	margin      int // how many empty columns stand before the words
	knowsMargin bool
}

// readLead holds the rows up to the first usable one, since only that shows
// which of them are headings.
func (r *reader) readLead() error {
	for len(r.held) < maxLead {
		row, err := r.read()
		if errors.Is(err, io.EOF) {
			return r.noRows("")
		}
		if err != nil {
			return err
		}
		r.held = append(r.held, row)
		if isUsable(row) {
			r.headings = countHeadings(r.held)
			return nil
		}
	}
	return r.noRows(fmt.Sprintf(" among the first %d", maxLead))
}

func (r *reader) noRows(scope string) error {
	if !slices.ContainsFunc(r.held, func(row textfile.Row) bool { return !row.Blank() }) {
		return nil
	}
	if i := slices.IndexFunc(r.held, startsData); i >= 0 {
		return fmt.Errorf("%w%s; line %d: %w", ErrNoRows, scope, r.held[i].Line.Number, r.data(r.held[i]).Err)
	}
	return fmt.Errorf("%w%s", ErrNoRows, scope)
}

func isUsable(row textfile.Row) bool { return len(row.Filled()) == 2 && startsData(row) }

func startsData(row textfile.Row) bool { return row.Err != nil || hasDigit(row.Cell(1)) }

// countHeadings returns how many rows there are up to the header. Without a header
// there are none, since a word that lacks its number must not pass for a title.
func countHeadings(rows []textfile.Row) int {
	lead := rows[:slices.IndexFunc(rows, startsData)]
	if header := slices.IndexFunc(lead, isHeader); header >= 0 {
		return header + 1
	}
	namesDelimiter := func(row textfile.Row) bool { return strings.HasPrefix(row.Line.Text, "sep=") } // as Excel can
	return slices.IndexFunc(lead, namesDelimiter) + 1
}

// isHeader reports whether a row names the column of words, or that of numbers.
func isHeader(row textfile.Row) bool {
	const (
		forWords   = "word words name phrase text base wort wörter mot palabra parola palavra woord słowo слово"
		forNumbers = "number numbers num nr digits year pin id suffix nummer zahl jahr nombre numéro número numero " +
			"getal liczba numer число номер"
	)
	names := func(cell, headings string) bool {
		words := strings.FieldsFunc(strings.ToLower(cell), func(r rune) bool { return !unicode.IsLetter(r) })
		isHeading := func(word string) bool { return slices.Contains(strings.Fields(headings), word) }
		return len(words) <= 2 && slices.ContainsFunc(words, isHeading) && !slices.Contains(words, "no")
	}
	return len(row.Filled()) > 1 && (names(row.Cell(0), forWords) || names(row.Cell(1), forNumbers))
}

// next holds blank rows back until data follows them, since those at the end line up with nothing.
func (r *reader) next() (Row, error) {
	for {
		row, err := r.take()
		if err != nil {
			return Row{}, err
		}
		isHeading := r.headings > 0
		r.headings = max(r.headings-1, 0)
		switch {
		case isHeading && row.Blank():
		case isHeading:
			return Row{Kind: Heading, Line: row.Line.Number}, nil
		case row.Blank():
			r.blanks++
		case r.blanks > 0:
			r.blanks--
			r.held = slices.Insert(r.held, 0, row)
			return Row{Kind: Blank}, nil
		default:
			return r.data(row), nil
		}
	}
}

func (r *reader) take() (textfile.Row, error) {
	if len(r.held) == 0 {
		return r.read()
	}
	row := r.held[0]
	r.held = r.held[1:]
	return row, nil
}

// read drops the empty columns before the table. The header or the first usable row shows how many
// there are, so that a later row which lacks its word is not read one column along.
func (r *reader) read() (textfile.Row, error) {
	row, err := r.table.Next()
	if !r.knowsMargin {
		r.margin = marginOf(row.Cells)
	}
	row.Cells = row.Cells[min(r.margin, marginOf(row.Cells)):]
	r.knowsMargin = r.knowsMargin || isHeader(row) || isUsable(row)
	return row, err
}

// marginOf counts the empty cells before the first that holds something.
func marginOf(cells []string) int {
	return max(slices.IndexFunc(cells, func(cell string) bool { return strings.TrimSpace(cell) != "" }), 0)
}

func (r *reader) data(row textfile.Row) Row {
	data := Row{Line: row.Line.Number, Err: row.Err}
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
	number := strings.TrimSpace(textfile.Row{Cells: cells}.Cell(marginOf(cells) + 1))
	if number != "" && hasDigit(number[:1]) && strings.Trim(number, "0123456789.,") == "" {
		return 2
	}
	return 0
}
