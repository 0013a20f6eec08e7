package records

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"fmt"
	"io"
	"iter"
	"reflect"
	"strings"

	"github.com/breaker/breaker/internal/slicex"
)

// byteOrderMark tells Excel that a file is UTF-8.
const byteOrderMark = "\ufeff"

// Sheet returns rows of text as CSV for Excel, in which no cell can be a formula.
func Sheet(rows [][]string, separator rune) []byte {
	file := bytes.NewBufferString(byteOrderMark)
	out := csv.NewWriter(file)
	out.Comma = separator
	for _, row := range rows {
		_ = out.Write(slicex.Map(row, asText)) // a buffer takes everything
	}
	out.Flush()
	return file.Bytes()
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

// WriteCSV is [WriteJSON] for CSV. The columns are the keys of the row's JSON, so that the two cannot drift apart.
func WriteCSV[Row any](w io.Writer, rows iter.Seq2[Row, error], withMark bool) error {
	buffer := bufio.NewWriter(w) // keeps a failure for the next write and for Flush
	if withMark {
		_, _ = buffer.WriteString(byteOrderMark)
	}
	out := csv.NewWriter(buffer)
	var header []string
	for field := range reflect.TypeFor[Row]().Fields() {
		header = append(header, field.Tag.Get("json"))
	}
	_ = out.Write(header)
	for row, err := range rows {
		if err != nil {
			return err
		}
		if err := out.Write(cellsOf(reflect.ValueOf(row))); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

func cellsOf(row reflect.Value) (cells []string) {
	for _, field := range row.Fields() {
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
	return cells
}
