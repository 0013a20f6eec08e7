package textfile

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"strconv"
	"strings"
)

// This file stands between a workbook and xlsxreader, which trusts what it reads and misreads some text.

// repack returns a workbook with only its XML parts, each checked and simplified.
func repack(workbook []byte) ([]byte, error) {
	parts, size, err := xmlParts(workbook)
	if err != nil {
		return nil, err
	}
	packed := &boundedBuffer{make([]byte, 0, size+size/8)}
	archive := zip.NewWriter(packed)
	for _, part := range parts {
		text, err := unpack(part)
		if err != nil {
			return nil, errNoWorkbook
		}
		if err := addPart(archive, part.Name, text); err != nil {
			return nil, err
		}
	}
	// Styles are optional, but xlsxreader needs some. It takes the first of two.
	if err := addPart(archive, "xl/styles.xml", []byte("<styleSheet/>")); err != nil {
		return nil, err
	}
	err = archive.Close()
	return packed.data, err
}

func addPart(archive *zip.Writer, name string, text []byte) error {
	w, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
	if err == nil {
		err = simplify(w, text)
	}
	if err != nil && !errors.Is(err, errLargeWorkbook) {
		return errNoWorkbook
	}
	return err
}

// A boundedBuffer holds a repacked workbook, in which escapes can make a text several times as long.
type boundedBuffer struct{ data []byte }

func (b *boundedBuffer) Write(p []byte) (int, error) {
	if len(b.data)+len(p) > maxWorkbook+maxWorkbook/8 {
		return 0, errLargeWorkbook
	}
	b.data = append(b.data, p...)
	return len(p), nil
}

// xmlParts bounds what a workbook unpacks to. The zip reader holds each part to the size that it claims.
func xmlParts(workbook []byte) (parts []*zip.File, size uint64, err error) {
	archive, err := zip.NewReader(bytes.NewReader(workbook), int64(len(workbook)))
	if err != nil {
		return nil, 0, errNoWorkbook
	}
	for _, part := range archive.File {
		if !strings.HasSuffix(part.Name, ".xml") && !strings.HasSuffix(part.Name, ".rels") {
			continue // such as a picture, which is never unpacked
		}
		size += min(part.UncompressedSize64, maxWorkbook+1)
		if size > maxWorkbook {
			return nil, 0, errLargeWorkbook
		}
		parts = append(parts, part)
	}
	return parts, size, nil
}

func unpack(part *zip.File) ([]byte, error) {
	source, err := part.Open()
	if err != nil {
		return nil, err
	}
	defer source.Close()
	text := bytes.NewBuffer(make([]byte, 0, part.UncompressedSize64+bytes.MinRead))
	_, err = text.ReadFrom(source)
	return text.Bytes(), err
}

// simplify copies a part, with each string as plain text and without the hidden sheets.
// It refuses one that is cut short, which xlsxreader would take for whole.
func simplify(w io.Writer, part []byte) error {
	source := &checkedXML{source: xml.NewDecoder(bytes.NewReader(part))}
	decoder := xml.NewTokenDecoder(source)
	for {
		from := source.offset()
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		element, _ := token.(xml.StartElement)
		switch name := element.Name.Local; {
		case name == "si", name == "is": // a shared string, or one in its cell
			err = copyString(w, decoder, element)
		case name == "sheet" && strings.HasSuffix(strings.ToLower(attribute(element, "state")), "hidden"):
			err = decoder.Skip()
		default:
			_, err = w.Write(part[from:source.offset()])
		}
		if err != nil {
			return err
		}
	}
}

// copyString joins the runs of a text that is partly bold or coloured, and leaves out the
// guide to its sound that Japanese Excel adds. xlsxreader would take one run, or the guide, for the text.
func copyString(w io.Writer, decoder *xml.Decoder, element xml.StartElement) error {
	var item struct {
		Text string   `xml:"t"`
		Runs []string `xml:"r>t"`
	}
	if err := decoder.DecodeElement(&item, &element); err != nil {
		return err
	}
	text := item.Text + strings.Join(item.Runs, "")
	text = strings.ReplaceAll(text, "_x000D_", "")          // Excel's spelling of the CR in a line break
	_, _ = io.WriteString(w, "<"+element.Name.Local+"><t>") // the archive repeats a failure
	_, _ = markup.WriteString(w, text)
	_, err := io.WriteString(w, "</t></"+element.Name.Local+">")
	return err
}

var markup = strings.NewReplacer("&", "&amp;", "<", "&lt;", "]]>", "]]&gt;")

// A checkedXML gives only the tokens that their place admits, also inside an element that is decoded or skipped.
type checkedXML struct {
	source *xml.Decoder
	at     place
}

func (c *checkedXML) Token() (xml.Token, error) {
	token, err := c.source.Token()
	if err == nil && !c.at.admits(token) {
		return nil, errNoWorkbook
	}
	return token, err
}

func (c *checkedXML) offset() int64 { return c.source.InputOffset() }

// A place is where in a workbook's XML the next token stands.
type place struct {
	depth, cells int // cells are those of the row so far
	isInRow      bool
	isIndex      bool // the cell holds an index into the strings
}

// admits refuses what xlsxreader would not: it crashes on a negative index into the
// strings, believes any count, and holds a row of any length.
func (p *place) admits(token xml.Token) bool {
	const maxDepth, maxCells = 100, 1 << 14 // Excel has that many columns
	switch token := token.(type) {
	case xml.StartElement:
		p.depth++
		p.isInRow = p.isInRow || token.Name.Local == "row"
		if token.Name.Local == "c" && p.isInRow { // outside a row, it is a formula's place in a list
			p.cells++
			p.isIndex = attribute(token, "t") == "s"
		}
		count, _ := strconv.Atoi(attribute(token, "count"))
		return count >= 0 && count <= maxWorkbook/8 && p.depth <= maxDepth && p.cells <= maxCells
	case xml.CharData:
		return !p.isIndex || !bytes.HasPrefix(token, []byte("-"))
	case xml.EndElement:
		p.depth--
		p.isIndex = p.isIndex && token.Name.Local != "c"
		if token.Name.Local == "row" {
			p.cells = 0
			p.isInRow = false
		}
	}
	return true
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}
