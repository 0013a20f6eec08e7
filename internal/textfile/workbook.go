package textfile

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

// MaxWorkbookMiB is the limit on a workbook, on what it unpacks to, and on the text of its sheet.
const MaxWorkbookMiB = 32

const (
	maxWorkbook = MaxWorkbookMiB << 20

	zipStart      = "PK\x03\x04"
	compoundStart = "\xd0\xcf\x11\xe0" // of an .xls file, and of any workbook with a password
	// lockedPart is how "EncryptedPackage" begins in UTF-16.
	lockedPart = "E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00"
	// markupStart finds the web pages and the XML that school systems export under the name .xls.
	markupStart = `(?is)^\s*(MIME-Version:|<\?xml|(<.*)?<(!doctype|html|head|meta|style|table|workbook)[\s>])` +
		`|\n\s*<tr[^<]*<t[dh]`
)

var (
	errLargeWorkbook  = fmt.Errorf("the workbook is over the limit of %d MiB; save it as CSV", MaxWorkbookMiB)
	errLockedWorkbook = errors.New("the workbook is locked with a password; save a copy without one")
	errOlderWorkbook  = errors.New("it is in an older Office format, such as .xls; save it as .xlsx or CSV")
	errOpenDocument   = errors.New("it is an OpenDocument file, such as .ods; save it as .xlsx or CSV")
	errMarkup         = errors.New("it is really HTML or XML; open it in a spreadsheet, and save it as .xlsx or CSV")
	errNoWorkbook     = errors.New("it is damaged, or no Excel workbook; save it as .xlsx or CSV")
)

// Open is [Encoding.Lines] for a file that may also be an Excel workbook. From that it reads the named sheet,
// or for "" the one that was open when it was saved. Each row is a line, with tabs between the cells.
func (e Encoding) Open(r io.Reader, limit int, sheetName string) (*LineReader, error) {
	source := bufio.NewReader(r)
	if _, err := source.Peek(len(zipStart)); err != nil && !errors.Is(err, io.EOF) {
		return nil, Cause(err)
	}
	start, _ := source.Peek(source.Buffered()) // a slow pipe is not kept waiting for more
	startText, _ := WithoutBOM(start)
	switch {
	case strings.HasPrefix(startText, zipStart), strings.HasPrefix(startText, compoundStart):
		return openWorkbook(source, limit, sheetName)
	case regexp.MustCompile(markupStart).MatchString(startText):
		return nil, errMarkup
	case sheetName != "":
		return nil, errors.New("it is no workbook, and so has no sheets")
	}
	return e.Lines(source, limit), nil
}

func openWorkbook(source io.Reader, limit int, sheetName string) (_ *LineReader, err error) {
	defer func() {
		if recover() != nil { // excelize trusts some of the numbers in a file
			err = errNoWorkbook
		}
	}()
	data, err := io.ReadAll(io.LimitReader(source, maxWorkbook+1))
	isCompound := bytes.HasPrefix(data, []byte(compoundStart))
	switch {
	case err != nil:
		return nil, Cause(err)
	case len(data) > maxWorkbook:
		return nil, errLargeWorkbook
	case isCompound && bytes.Contains(data, []byte(lockedPart)):
		return nil, errLockedWorkbook
	case isCompound:
		return nil, errOlderWorkbook
	}
	outline, err := readOutline(data)
	if err != nil {
		return nil, err
	}
	inMemory := excelize.Options{UnzipSizeLimit: maxWorkbook, UnzipXMLSizeLimit: maxWorkbook} // so no temporary file
	book, err := excelize.OpenReader(bytes.NewReader(data), inMemory)
	if err != nil || book.SheetCount == 0 {
		return nil, errNoWorkbook
	}
	sheet, err := chooseSheet(book, outline, sheetName)
	if err != nil {
		return nil, err
	}
	text, err := sheet.read(book)
	lines := UTF8.Lines(strings.NewReader(text), limit)
	lines.Sheet = sheet
	return lines, err
}

// chooseSheet passes over the sheets that are hidden or empty, even if one of those was open.
func chooseSheet(book *excelize.File, outline *outline, wanted string) (Sheet, error) {
	var names []string
	grids := map[string]*grid{}
	for _, listed := range book.WorkBook.Sheets.Sheet {
		grids[listed.Name] = outline.gridOf(listed.ID)
		if cmp.Or(listed.State, "visible") == "visible" && grids[listed.Name] != nil {
			names = append(names, listed.Name)
		}
	}
	if len(names) == 0 {
		return Sheet{}, errors.New("the workbook is empty")
	}
	sought := cmp.Or(wanted, book.GetSheetName(book.GetActiveSheetIndex()))
	i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, sought) })
	if i < 0 && wanted != "" {
		return Sheet{}, fmt.Errorf("it has no sheet %q that is visible and not empty, only %s", wanted, quoteAll(names))
	}
	i = max(i, 0)
	return Sheet{Name: names[i], Others: slices.Concat(names[:i], names[i+1:]), grid: *grids[names[i]]}, nil
}
