package textfile

import (
	"bufio"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"
)

// sampleLines is how many lines are read early, to choose the delimiter.
const sampleLines = 50

// MaxColumns is the limit on the cells of a row, empty or not.
const MaxColumns = 1000

var (
	errQuote   = errors.New("a quote is unclosed or misplaced")
	errColumns = fmt.Errorf(
		"it has more than the limit of %d columns; copy those that matter to a new sheet", MaxColumns)
)

// A Row is one record of a table. It may span lines, and may be blank.
type Row struct {
	Line   Line // its first
	Cells  []string
	Merged []Span // known only of a workbook
	Err    error  // why it has no cells
}

// Filled returns the cells less the blank ones at the end.
func (r Row) Filled() []string {
	cells := r.Cells
	for len(cells) > 0 && strings.TrimSpace(cells[len(cells)-1]) == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// Blank reports whether the row holds nothing.
func (r Row) Blank() bool { return r.Err == nil && len(r.Filled()) == 0 }

// Cell returns the cell at an index, or "" if there is none.
func (r Row) Cell(i int) string {
	if i < 0 || i >= len(r.Cells) {
		return ""
	}
	return r.Cells[i]
}

// A Table reads a spreadsheet's export in constant memory. Its cells are
// separated by commas, semicolons or tabs, and may be quoted. A row has the
// limit that its reader sets on a line.
type Table struct {
	// Delimiters are those to choose from, and may be changed before the first
	// row is read. An earlier one wins a tie.
	Delimiters []string

	lines     *LineReader
	weigh     func(cells []string) int
	delimiter string
	ahead     []Line
	err       error         // what ended the input
	buffer    *bufio.Reader // spares the CSV reader a new one for each row
}

// NewTable returns a reader of rows. weigh says how much a row of several cells
// looks like the caller's, from 0 up, which decides among the delimiters.
func NewTable(lines *LineReader, weigh func(cells []string) int) *Table {
	// A comma comes last, being common in titles, names and numbers.
	return &Table{Delimiters: []string{"\t", ";", ","}, lines: lines, weigh: weigh, buffer: bufio.NewReader(nil)}
}

// Delimiter returns what separates the cells, once a row has been read.
func (t *Table) Delimiter() string { return t.delimiter }

// Next returns the next row, or [io.EOF] after the last. A bad quote is no error
// but the row's own: it spoils one line, where a CSV reader left to itself would
// swallow the rest of the file.
func (t *Table) Next() (Row, error) {
	if t.delimiter == "" {
		t.fill(sampleLines)
		if errors.Is(t.err, ErrBinary) || errors.Is(t.err, ErrEncoding) {
			return Row{}, t.err
		}
		t.delimiter = t.chooseDelimiter()
	}
	if !t.fill(1) {
		return Row{}, t.err
	}
	row, used := t.parse(0, t.delimiter)
	row.Merged = t.lines.Sheet.merged[row.Line.Number]
	t.ahead = t.ahead[used:]
	if len(row.Cells) > MaxColumns {
		return Row{}, fmt.Errorf("line %d: %w", row.Line.Number, errColumns)
	}
	return row, nil
}

func (t *Table) isSheet() bool { return t.lines.Sheet.Name != "" }

// fill reports whether n lines are waiting.
func (t *Table) fill(n int) bool {
	for len(t.ahead) < n && t.err == nil {
		var line Line
		line, t.err = t.lines.Next()
		if t.err == nil {
			t.ahead = append(t.ahead, line)
		}
	}
	return len(t.ahead) >= n
}

// parse returns the row that starts at a waiting line, and how many it takes.
func (t *Table) parse(at int, delimiter string) (row Row, used int) {
	line := t.ahead[at]
	hasQuotedCell := strings.HasPrefix(line.Text, `"`) || strings.Contains(line.Text, delimiter+`"`)
	if !hasQuotedCell || t.isSheet() { // a quote inside a cell is just a character
		return Row{Line: line, Cells: strings.SplitN(line.Text, delimiter, MaxColumns+1)}, 1
	}
	source := &rowSource{table: t, next: at}
	t.buffer.Reset(source)
	reader := csv.NewReader(t.buffer)
	reader.Comma = rune(delimiter[0])
	cells, err := reader.Read()
	if err == nil {
		return Row{Line: line, Cells: cells}, source.next - at
	}
	if source.size > t.lines.limit {
		return Row{Line: line, Err: fmt.Errorf("a quote is unclosed, or %w", LongLineError(t.lines.limit))}, 1
	}
	return Row{Line: line, Err: errQuote}, 1
}

// A rowSource gives a CSV reader one line for each read, so that it takes no
// more than its row.
type rowSource struct {
	table  *Table
	next   int // an index into table.ahead
	unread strings.Reader
	size   int
}

func (s *rowSource) Read(p []byte) (int, error) {
	if s.unread.Len() == 0 {
		if !s.table.fill(s.next + 1) {
			return 0, io.EOF
		}
		text := s.table.ahead[s.next].Text
		s.size += len(text)
		if s.size > s.table.lines.limit {
			return 0, io.EOF
		}
		s.unread.Reset(text + "\n")
		s.size++
		s.next++
	}
	return s.unread.Read(p)
}

// chooseDelimiter takes the one that makes the most of the first lines.
func (t *Table) chooseDelimiter() string {
	if t.isSheet() {
		return "\t"
	}
	best := ","
	most := 0
	for _, delimiter := range t.Delimiters {
		votes := 0
		for at := 0; at < min(len(t.ahead), sampleLines); {
			row, used := t.parse(at, delimiter)
			if len(row.Cells) > 1 {
				votes += 1 + t.weigh(row.Cells)
			}
			at += used
		}
		if votes > most {
			best = delimiter
			most = votes
		}
	}
	return best
}
