package records

import (
	"bufio"
	"encoding/csv"
	"fmt"
	"io"
	"reflect"
	"strings"
)

// A Sheet writes rows of text as CSV, in which no cell can be a formula.
type Sheet struct{ out *csv.Writer }

// NewSheet with bom starts with the mark by which Excel knows UTF-8.
func NewSheet(w io.Writer, bom bool) Sheet {
	buffer := bufio.NewWriter(w) // the CSV writer takes it for its own
	if bom {
		_, _ = buffer.WriteString("\ufeff")
	}
	return Sheet{csv.NewWriter(buffer)}
}

// UseSemicolons suits a spreadsheet of a country that writes decimals with a comma.
func (s Sheet) UseSemicolons() { s.out.Comma = ';' }

// Write adds a row. Close reports a failure.
func (s Sheet) Write(row []string) {
	cells := make([]string, len(row))
	for i, cell := range row {
		cells[i] = asText(cell)
	}
	_ = s.out.Write(cells)
}

// Close reports the first failed write.
func (s Sheet) Close() error {
	s.out.Flush()
	return s.out.Error()
}

// asText keeps a spreadsheet from running a cell as a formula. One that opens the file
// with another separator starts a new cell at each of those, so they count as a start too.
func asText(cell string) string {
	const signs, separators, ignored = "=+-@", ",;|\t\r\n", ` "`
	var text strings.Builder
	atStart := true
	for _, r := range cell {
		if atStart && strings.ContainsRune(signs, r) {
			text.WriteByte('\'')
		}
		text.WriteRune(r)
		atStart = strings.ContainsRune(separators, r) || atStart && strings.ContainsRune(ignored, r)
	}
	return text.String()
}

type csvList[Row any] struct{ Sheet }

// NewCSV returns a list whose columns are the keys of the row's JSON, so that
// the two cannot drift apart.
func NewCSV[Row any](w io.Writer, bom bool) List[Row] {
	var header []string
	for field := range reflect.TypeFor[Row]().Fields() {
		header = append(header, field.Tag.Get("json"))
	}
	list := csvList[Row]{NewSheet(w, bom)}
	_ = list.out.Write(header)
	return list
}

func (l csvList[Row]) Add(row Row) error {
	var cells []string
	for _, field := range reflect.ValueOf(row).Fields() {
		value := reflect.Indirect(field)
		switch value.Kind() {
		case reflect.Invalid: // null
			cells = append(cells, "")
		case reflect.String:
			cells = append(cells, asText(value.String()))
		default:
			cells = append(cells, fmt.Sprint(value))
		}
	}
	return l.out.Write(cells)
}
