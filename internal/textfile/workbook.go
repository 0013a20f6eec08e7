package textfile

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"

	"github.com/thedatashed/xlsxreader"
	"golang.org/x/text/encoding/unicode"
)

// MaxWorkbookMiB is the limit on a workbook, on what it unpacks to, and on the text of its sheet.
const MaxWorkbookMiB = 32

const (
	maxWorkbook = MaxWorkbookMiB << 20
	maxSheetRow = 1 << 20 // as in Excel

	zipStart      = "PK\x03\x04"
	compoundStart = "\xd0\xcf\x11\xe0" // of an .xls file, and of any workbook with a password
)

var (
	errLargeWorkbook  = fmt.Errorf("the workbook is over the limit of %d MiB; save it as CSV", MaxWorkbookMiB)
	errLockedWorkbook = errors.New("the workbook is locked with a password; save a copy without one")
	errOlderWorkbook  = errors.New("it is in an older Office format, such as .xls; save it as .xlsx or CSV")
	errNoWorkbook     = errors.New("it is damaged, or no Excel workbook; save it as .xlsx or CSV")
)

// Sheet is [Encoding.Lines] for a file that may be an Excel workbook too. Of that it reads the
// first sheet that has data, with one line for each row and tabs between the cells.
func (e Encoding) Sheet(r io.Reader, limit int) (*LineReader, error) {
	source := bufio.NewReader(r)
	start, err := source.Peek(len(zipStart))
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, Cause(err)
	}
	if string(start) != zipStart && string(start) != compoundStart {
		return e.Lines(source, limit), nil
	}
	data, err := io.ReadAll(io.LimitReader(source, maxWorkbook+1))
	if err != nil {
		return nil, Cause(err)
	}
	text, err := readWorkbook(data)
	if err != nil {
		return nil, err
	}
	lines := UTF8.Lines(bytes.NewReader(text), limit)
	lines.isSheet = true
	return lines, nil
}

func readWorkbook(data []byte) ([]byte, error) {
	lockedPart, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String("EncryptedPackage")
	switch {
	case len(data) > maxWorkbook:
		return nil, errLargeWorkbook
	case bytes.HasPrefix(data, []byte(compoundStart)) && bytes.Contains(data, []byte(lockedPart)):
		return nil, errLockedWorkbook
	case bytes.HasPrefix(data, []byte(compoundStart)):
		return nil, errOlderWorkbook
	}
	data, err := repack(data)
	if err != nil {
		return nil, err
	}
	book, err := xlsxreader.NewReader(data)
	if err != nil {
		return nil, errNoWorkbook
	}
	for _, sheet := range book.Sheets {
		text, err := sheetText(book.ReadRows(sheet))
		if err != nil || len(bytes.TrimSpace(text)) > 0 {
			return text, err
		}
	}
	return nil, nil
}

// sheetText keeps the empty rows, so that a line has the number of its row.
func sheetText(rows <-chan xlsxreader.Row) ([]byte, error) {
	defer func() {
		for range rows { //nolint:revive // the library's goroutine ends only once all its rows are taken
		}
	}()
	var text bytes.Buffer
	writer := csv.NewWriter(&text)
	writer.Comma = '\t'
	written := 0
	for row := range rows {
		if row.Error != nil || row.Index > maxSheetRow {
			return nil, errNoWorkbook
		}
		for written++; written < row.Index; written++ {
			text.WriteByte('\n')
		}
		cells, err := placeCells(row.Cells, maxWorkbook-text.Len())
		if err != nil {
			return nil, err
		}
		_ = writer.Write(cells) // a buffer takes everything
		writer.Flush()
	}
	return text.Bytes(), nil
}

// placeCells puts each cell in its column, since the empty ones are left out. They may have room bytes.
func placeCells(found []xlsxreader.Cell, room int) (cells []string, err error) {
	for _, cell := range found {
		column := max(cell.ColumnIndex(), len(cells))
		if column >= MaxColumns {
			return nil, errColumns
		}
		room -= column - len(cells) + len(cell.Value)
		if room < 0 {
			return nil, errLargeWorkbook
		}
		cells = append(cells, make([]string, column-len(cells))...)
		cells = append(cells, cell.Value)
	}
	return cells, nil
}
