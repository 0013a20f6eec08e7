package textfile

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/xuri/excelize/v2"

	"github.com/breaker/breaker/internal/slicex"
)

// A Sheet is the part of a workbook that was read. A text file has the zero Sheet.
type Sheet struct {
	Name       string
	Others     []string // the other sheets that are visible and not empty
	HiddenRows int      // that hold something, and were read as blank lines
	grid
}

// Note says what was left out of the workbook, or is "" if nothing was.
func (s Sheet) Note() string {
	if len(s.Others) == 0 && s.HiddenRows == 0 {
		return ""
	}
	note := fmt.Sprintf("The sheet %q was read", s.Name)
	if s.HiddenRows > 0 {
		note += ", without its " + english.Plural(s.HiddenRows, "hidden row", "hidden rows")
	}
	if len(s.Others) > 0 {
		note += ". The workbook also has " + quoteAll(s.Others)
	}
	return note + "."
}

func quoteAll(names []string) string { return strings.Join(slicex.Map(names, strconv.Quote), ", ") }

// read returns one line for each row, so that a line has the number of its row.
func (s *Sheet) read(book *excelize.File) (string, error) {
	shownRows, err := book.Rows(s.Name)
	if err != nil {
		return "", errNoWorkbook
	}
	storedRows, _ := book.Rows(s.Name) // the same call has just succeeded
	var text strings.Builder
	for number := 1; shownRows.Next() && storedRows.Next(); number++ {
		shown, shownErr := shownRows.Columns()
		stored, storedErr := storedRows.Columns(excelize.Options{RawCellValue: true})
		switch {
		case errors.Join(shownErr, storedErr) != nil:
			return "", errNoWorkbook
		case len(shown) > MaxColumns:
			return "", errColumns
		case s.hidden[number] && len(shown) > 0:
			s.HiddenRows++
			shown = nil
		}
		for i := range shown {
			shown[i] = withoutBreaks.Replace(cellText(shown[i], Row{Cells: stored}.Cell(i)))
		}
		text.WriteString(strings.Join(shown, "\t") + "\n")
		if text.Len() > maxWorkbook {
			return "", errLargeWorkbook
		}
	}
	if shownRows.Error() != nil {
		return "", errNoWorkbook
	}
	return text.String(), nil
}

// withoutBreaks keeps a cell in its row and column. A vertical tab is still both a space and a control character.
var withoutBreaks = strings.NewReplacer("\r\n", "\v", "\r", "\v", "\n", "\v", "\t", "\v")

// cellText returns what a cell shows, less the spaces with which its format aligns it.
// A long whole number keeps all its digits, although it is shown as 2.02601E+11.
func cellText(shown, stored string) string {
	const mostDigits = 1e15 // from there on, Excel stores a number in that form too
	shown = strings.TrimSpace(shown)
	isUnformatted := shown == strings.TrimSpace(stored)
	number, err := strconv.ParseFloat(stored, 64)
	isRounded := err == nil && number == math.Trunc(number) && strings.Contains(shown, "E+")
	switch {
	case isRounded && strings.Trim(stored, "0123456789") == "":
		return stored
	case isRounded && (!isUnformatted || number >= mostDigits):
		return strconv.FormatFloat(number, 'f', -1, 64)
	case isUnformatted:
		return stored
	}
	return shown
}
