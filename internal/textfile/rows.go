package textfile

import (
	"bufio"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"
)

// lookahead is how many lines are read early: to choose the delimiter, and to
// find the end of a quoted cell that spans lines.
const lookahead = 50

// A Row is a line of two columns, a word and a number, that is not blank.
type Row struct {
	Line         Line
	Word, Number string
	Heading      bool  // a title or header above the data
	Err          error // why the row does not have those two cells
}

// A RowReader reads a spreadsheet's export in constant memory.
type RowReader struct {
	lines     *LineReader
	ahead     []Line
	err       error // what ended the input
	delimiter string
	inData    bool
	quoted    *bufio.Reader // spares the CSV reader a new buffer for each row
}

// NewRowReader returns a reader of rows separated by commas, semicolons or tabs.
func NewRowReader(r io.Reader) *RowReader {
	return &RowReader{lines: NewLineReader(r), quoted: bufio.NewReader(nil)}
}

// Next returns the next row, or [io.EOF] after the last. A bad row is not an
// error: it has its own.
func (r *RowReader) Next() (Row, error) {
	if r.delimiter == "" {
		if r.fill(lookahead); len(r.ahead) > 0 && strings.Contains(r.ahead[0].Text, "\x00") {
			return Row{}, errBinary
		}
		r.delimiter = r.chooseDelimiter()
	}
	for r.fill(1) {
		row, cells := r.take()
		for len(cells) > 0 && strings.TrimSpace(cells[len(cells)-1]) == "" {
			cells = cells[:len(cells)-1]
		}
		if blank := row.Err == nil && len(cells) == 0; !blank {
			return r.classify(row, cells), nil
		}
	}
	return Row{}, r.err
}

func (r *RowReader) classify(row Row, cells []string) Row {
	if !r.inData && row.Err == nil && (len(cells) < 2 || !hasDigit(cells[1])) {
		row.Heading = true
		return row
	}
	r.inData = true
	switch {
	case row.Err != nil:
	case len(cells) != 2:
		row.Err = fmt.Errorf("expected 2 cells separated by %q, found %d", r.delimiter, len(cells))
	case strings.ContainsRune(cells[0], utf8.RuneError):
		row.Err = errors.New("the word has a character in an unknown encoding; save the file as UTF-8")
	default:
		row.Word, row.Number = cells[0], strings.TrimSpace(cells[1])
	}
	return row
}

// fill reports whether n lines are waiting.
func (r *RowReader) fill(n int) bool {
	for len(r.ahead) < n && r.err == nil {
		var line Line
		if line, r.err = r.lines.Next(); r.err == nil {
			r.ahead = append(r.ahead, line)
		}
	}
	return len(r.ahead) >= n
}

// take consumes one record. A quote that is never closed spoils its own line
// only, where a CSV reader left to itself would swallow the rest of the file.
func (r *RowReader) take() (Row, []string) {
	line, used := r.ahead[0], 1
	cells, err := r.split(line.Text, r.delimiter)
	for text, n := line.Text, 1; err != nil && len(text) < MaxLine && n < lookahead && r.fill(n+1); n++ {
		text += "\n" + r.ahead[n].Text
		if strings.Contains(r.ahead[n].Text, `"`) {
			if joined, joinErr := r.split(text, r.delimiter); joinErr == nil {
				cells, err, used = joined, nil, n+1
			}
			break
		}
	}
	r.ahead = r.ahead[:copy(r.ahead, r.ahead[used:])]
	return Row{Line: line, Err: err}, cells
}

func (r *RowReader) split(text, delimiter string) ([]string, error) {
	if !strings.HasPrefix(text, `"`) && !strings.Contains(text, delimiter+`"`) {
		return strings.Split(text, delimiter), nil // a quote inside a cell is just a character
	}
	r.quoted.Reset(strings.NewReader(text))
	reader := csv.NewReader(r.quoted)
	reader.Comma = rune(delimiter[0])
	cells, err := reader.Read()
	if err != nil || reader.InputOffset() < int64(len(text)) {
		return nil, errors.New("a quote is unclosed or misplaced")
	}
	return cells, nil
}

// chooseDelimiter takes the one that gives most of the first lines a number as
// their second cell. A comma loses ties, being common in titles and numbers.
func (r *RowReader) chooseDelimiter() string {
	best, most := ",", 0
	for _, delimiter := range []string{"\t", ";", ","} {
		votes := 0
		for _, line := range r.ahead {
			if cells, _ := r.split(line.Text, delimiter); len(cells) > 1 {
				votes++
				if looksNumeric(cells[1]) {
					votes += 2
				}
			}
		}
		if votes > most {
			best, most = delimiter, votes
		}
	}
	return best
}

func hasDigit(cell string) bool { return strings.ContainsFunc(cell, unicode.IsDigit) }

// looksNumeric allows for the marks that spreadsheets put between digits.
func looksNumeric(cell string) bool {
	cell = strings.TrimSpace(cell)
	return cell != "" && hasDigit(cell[:1]) && strings.Trim(cell, "0123456789.,") == ""
}
