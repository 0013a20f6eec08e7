package textfile

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
	"golang.org/x/net/html/charset"
)

// maxElements is the limit on the XML elements that excelize holds at once:
// those outside the rows, and those of one row.
const maxElements = 1 << 20

// An outline is what one pass over a workbook's XML finds before excelize reads it. By itself, excelize takes
// a sheet that is cut short for whole, bounds no memory, and finds merged cells only by loading every cell.
type outline struct {
	files map[string]string // each sheet's file name, by the ID under which the workbook lists it
	grids map[string]*grid  // by file name, of the sheets that are not empty

	elements    int // toward maxElements
	widestRow   int // in cells that have a value
	longestText int // in bytes, of the strings and formats that cells share
}

// A grid is how a sheet's rows are set out, by their numbers.
type grid struct {
	hidden map[int]bool // excelize misses a hidden row that is the first to hold anything
	merged map[int][]Span
}

// A Span is a merged cell: the indexes of its first and last column, and the number of its last row.
type Span struct{ First, Last, LastRow int }

func (o *outline) gridOf(sheetID string) *grid { return o.grids[o.files[sheetID]] }

func readOutline(workbook []byte) (*outline, error) {
	archive, err := zip.NewReader(bytes.NewReader(workbook), int64(len(workbook)))
	if err != nil {
		return nil, errNoWorkbook
	}
	o := &outline{files: map[string]string{}, grids: map[string]*grid{}}
	var size uint64
	for _, part := range archive.File {
		size += min(part.UncompressedSize64, maxWorkbook+1) // the zip reader holds each part to its claim
		switch {
		case part.Name == "content.xml":
			return nil, errOpenDocument
		case size > maxWorkbook:
			return nil, errLargeWorkbook
		}
		if err := o.readPart(part); err != nil {
			return nil, err
		}
	}
	if o.widestRow*o.longestText > maxWorkbook { // excelize copies a shared text into each cell of a row
		return nil, errLargeWorkbook
	}
	return o, nil
}

// readPart passes over a part that is no XML, such as a picture, unless it has begun as a sheet.
func (o *outline) readPart(part *zip.File) error {
	source, err := part.Open()
	if err != nil {
		return errNoWorkbook
	}
	defer source.Close()
	decoder := xml.NewDecoder(source)
	decoder.CharsetReader = charset.NewReaderLabel // as in excelize
	scan := partScan{outline: o, file: fileName(part.Name)}
	for o.elements <= maxElements {
		token, err := decoder.Token()
		isDamaged := errors.Is(err, zip.ErrChecksum) || err != nil && !errors.Is(err, io.EOF) && scan.grid != nil
		if isDamaged {
			return errNoWorkbook
		}
		if err != nil {
			return nil //nolint:nilerr // excelize fails too, if it needs the part
		}
		switch element := token.(type) {
		case xml.StartElement:
			scan.open(element, int(decoder.InputOffset()))
		case xml.EndElement:
			scan.close(element, int(decoder.InputOffset()))
		}
	}
	return errLargeWorkbook
}

// A partScan is the state of the pass within one part.
type partScan struct {
	*outline
	file      string
	grid      *grid // nil unless the part is a sheet
	row       int
	values    int // in this row
	beforeRow int // the count of elements when this row began
	textStart int // the offset of the latest shared string
}

func (s *partScan) open(element xml.StartElement, offset int) {
	switch name := element.Name.Local; {
	case name == "Relationship" && strings.HasSuffix(attribute(element, "Type"), "/worksheet"):
		s.files[attribute(element, "Id")] = fileName(attribute(element, "Target"))
	case name == "si":
		s.textStart = offset
	case name == "numFmt":
		s.longestText = max(s.longestText, len(attribute(element, "formatCode")))
	case name == "worksheet":
		s.grid = &grid{hidden: map[int]bool{}, merged: map[int][]Span{}}
	case s.grid == nil:
	case name == "row":
		s.openRow(element)
	case name == "v", name == "is":
		s.grids[s.file] = s.grid
		s.values++
		s.widestRow = max(s.widestRow, s.values)
	case name == "mergeCell":
		from, to, _ := strings.Cut(attribute(element, "ref"), ":")
		first, row, _ := excelize.CellNameToCoordinates(from) // a bad one is in no row
		last, lastRow, _ := excelize.CellNameToCoordinates(to)
		s.grid.merged[row] = append(s.grid.merged[row], Span{First: first - 1, Last: last - 1, LastRow: lastRow})
	}
	s.elements++
}

func (s *partScan) openRow(element xml.StartElement) {
	s.row++
	if number, err := strconv.Atoi(attribute(element, "r")); err == nil {
		s.row = number
	}
	if isHidden, _ := strconv.ParseBool(attribute(element, "hidden")); isHidden {
		s.grid.hidden[s.row] = true
	}
	s.values = 0
	s.beforeRow = s.elements
}

func (s *partScan) close(element xml.EndElement, offset int) {
	switch name := element.Name.Local; {
	case name == "si":
		s.longestText = max(s.longestText, offset-s.textStart)
	case name == "row" && s.grid != nil:
		s.elements = s.beforeRow
	}
}

func fileName(partPath string) string { return path.Base(strings.ReplaceAll(partPath, `\`, "/")) }

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}
