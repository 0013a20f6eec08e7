package textfile

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"
)

const (
	relations     = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	relationships = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">`
	// styles are: none, 000, General as LibreOffice writes it, a date, and one that pads.
	styles = `<numFmts><numFmt numFmtId="164" formatCode="000"/><numFmt numFmtId="165" formatCode="General"/>` +
		`<numFmt numFmtId="166" formatCode="yyyy-mm-dd"/><numFmt numFmtId="167" formatCode="_(0_);(0);_(0_);_(@_)"/>` +
		`</numFmts>` +
		`<cellXfs><xf/><xf numFmtId="164"/><xf numFmtId="165"/><xf numFmtId="166"/><xf numFmtId="167"/></cellXfs>`
)

// workbook returns one with the given shared strings and the XML of each sheet's rows.
func workbook(shared string, sheets ...string) string {
	return zipped(workbookParts(shared, sheets...))
}

func workbookParts(shared string, sheets ...string) map[string]string {
	const main = ` xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	parts := map[string]string{
		"_rels/.rels": relationships + `<Relationship Type="` + relations +
			`/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
		"xl/styles.xml":        "<styleSheet" + main + ">" + styles + "</styleSheet>",
		"xl/sharedStrings.xml": strings.Replace(shared, "<sst", "<sst"+main, 1),
	}
	var names, links string
	for i, rows := range sheets {
		names += fmt.Sprintf(`<sheet name="s%d" sheetId="%d" r:id="r%[1]d"/>`, i, i+1)
		links += fmt.Sprintf(`<Relationship Id="r%d" Type="x/worksheet" Target="worksheets/sheet%[1]d.xml"/>`, i)
		path := fmt.Sprintf("xl/worksheets/sheet%d.xml", i)
		parts[path] = "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"
	}
	parts["xl/workbook.xml"] = "<workbook" + main + ` xmlns:r="` + relations + `">` +
		"<bookViews><workbookView/></bookViews><sheets>" + names + "</sheets></workbook>"
	parts["xl/_rels/workbook.xml.rels"] = relationships + links + "</Relationships>"
	return parts
}

func zipped(parts map[string]string) string {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for name, text := range parts {
		part, _ := archive.Create(name)
		_, _ = part.Write([]byte(text))
	}
	_ = archive.Close()
	return file.String()
}

const (
	someStrings = `<sst count="1"><si><t>Reed, Ann</t></si></sst>`
	someRows    = `<row r="2"><c r="B2" t="s"><v>0</v></c><c r="D2"><v>7</v></c></row>`
)

func TestAnEmptySheetIsPassedOver(t *testing.T) {
	text, err := readLines(UTF8, workbook(someStrings, "", `<row r="1"><c r="A1"/></row>`, someRows, someRows+someRows))
	if want := "\n\tReed, Ann\t\t7\n"; text != want || err != nil {
		t.Errorf("got %q and %v, want %q", text, err, want)
	}
}

func TestACellIsAllItsTextAndNothingElse(t *testing.T) {
	for item, want := range map[string]string{
		`<r><t xml:space="preserve">Ann </t></r><r><rPr><b/></rPr><t>Reed</t></r>`: "Ann Reed",
		`<t>山田</t><rPh sb="0" eb="2"><t>ヤマダ</t></rPh><phoneticPr fontId="1"/>`:     "山田",
		`<t>R<![CDATA[&]]>D &lt;3</t>`: "R&D <3",
		"<t>Ann_x000D_\nReed\t</t>":    "Ann\vReed\v",
		`<t>"Ann" </t>`:                `"Ann" `,
	} {
		for _, data := range []string{
			workbook("<sst><si/><si>"+item+"</si></sst>", `<row><c t="s"><v>1</v></c></row>`),
			workbook("<sst/>", `<row><c t="inlineStr"><is>`+item+"</is></c></row>"),
		} {
			if text, err := readLines(UTF8, data); text != want+"\n" || err != nil {
				t.Errorf("%s: got %q and %v, want %q", item, text, err, want)
			}
		}
	}
}

func TestACellIsWhatTheSheetShows(t *testing.T) {
	for cell, want := range map[string]string{
		`<c><v>1001.0</v></c>`:                     "1001",
		`<c><v>2.0260012E7</v></c>`:                "20260012",
		`<c><v>0.30000000000000004</v></c>`:        "0.3",
		`<c s="1"><v>7</v></c>`:                    "007",
		`<c s="2"><v>202601000123</v></c>`:         "202601000123",
		`<c s="2"><v>2.02601000123E11</v></c>`:     "202601000123",
		`<c><v>1.23456789012345E+17</v></c>`:       "123456789012345000",
		`<c s="2"><v>12345678901234567891</v></c>`: "12345678901234567891",
		`<c t="str"><v>2.02601E+11</v></c>`:        "2.02601E+11",
		`<c s="3"><v>40909</v></c>`:                "2012-01-01",
		`<c s="3" t="e"><v>#N/A</v></c>`:           "#N/A",
		`<c t="b"><v>0</v></c>`:                    "FALSE",
		`<c s="4"><v>12</v></c>`:                   "12",
		`<c s="4" t="s"><v>0</v></c>`:              "Reed, Ann",
	} {
		if text, err := readLines(UTF8, workbook(someStrings, "<row>"+cell+"</row>")); text != want+"\n" || err != nil {
			t.Errorf("%s: got %q and %v, want %q", cell, text, err, want)
		}
	}
}

func TestTheOpenSheetIsReadUnlessAnotherIsNamed(t *testing.T) {
	row := func(n int) string { return fmt.Sprintf("<row><c><v>%d</v></c></row>", n) }
	parts := workbookParts(someStrings, row(0), row(1), row(2), "")
	listing := strings.Replace(parts["xl/workbook.xml"], "<sheet ", `<sheet state="veryHidden" `, 1)
	for _, c := range []struct{ open, named, want string }{
		{"2", "", `2 The sheet "s2" was read. The workbook also has "s1".`},
		{"2", "S1", `1 The sheet "s1" was read. The workbook also has "s2".`},
		{"0", "", `1 The sheet "s1" was read. The workbook also has "s2".`},
		{"3", "", `1 The sheet "s1" was read. The workbook also has "s2".`},
		{"2", "s0", `it has no sheet "s0" that is visible and not empty, only "s1", "s2"`},
		{"-1", "", errNoWorkbook.Error()},
	} {
		parts["xl/workbook.xml"] = strings.Replace(listing, "<workbookView", `<workbookView activeTab="`+c.open+`"`, 1)
		lines, err := UTF8.Open(strings.NewReader(zipped(parts)), MaxLine, c.named)
		got := fmt.Sprint(err)
		if err == nil {
			line, _ := lines.Next()
			got = line.Text + " " + lines.Sheet.Note()
		}
		if got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestHiddenRowsAreBlankLinesAndAreCounted(t *testing.T) {
	const rows = `<row r="2" hidden="1"><c><v>2</v></c></row><row><c><v>3</v></c></row>` +
		`<row r="5" hidden="true"><c><v>5</v></c></row><row hidden="1"/><row hidden="false"><c><v>7</v></c></row>`
	file, err := UTF8.ReadAll(strings.NewReader(workbook(someStrings, rows)), MaxLine, 0)
	want := File{"\n\n3\n\n\n\n7\n", `The sheet "s0" was read, without its 2 hidden rows.`}
	if file != want || err != nil {
		t.Errorf("got %q and %v", file, err)
	}
}

func TestAWorkbookNeedsNoStyles(t *testing.T) {
	parts := workbookParts(someStrings, `<row><c><v>1</v></c></row>`)
	delete(parts, "xl/styles.xml")
	if text, err := readLines(UTF8, zipped(parts)); text != "1\n" || err != nil {
		t.Errorf("got %q and %v", text, err)
	}
}

func TestOnlyTabsSetASheetsCellsApart(t *testing.T) {
	lines, _ := UTF8.Open(strings.NewReader(workbook(someStrings, `<row><c t="s"><v>0</v></c></row>`)), MaxLine, "")
	row, err := NewTable(lines, func([]string) int { return 0 }).Next()
	if len(row.Cells) != 1 || err != nil {
		t.Errorf("got %q and %v", row.Cells, err)
	}
}

func TestAWorkbookThatCannotBeReadSaysWhy(t *testing.T) {
	long := "<sst><si><t>" + strings.Repeat("a", 1<<20) + "</t></si></sst>"
	encrypted := strings.Join(strings.Split("EncryptedPackage ", ""), "\x00")
	whole := workbook(someStrings, someRows)
	const text = `<c t="s"><v>0</v></c>`
	endlessRow := "<row>" + strings.Repeat("<c/>", maxElements) + "</row>"
	for name, c := range map[string]struct {
		data string
		want error
	}{
		"old":          {compoundStart + "W\x00o\x00r\x00k\x00", errOlderWorkbook},
		"locked":       {compoundStart + encrypted, errLockedWorkbook},
		"cut short":    {whole[:len(whole)/2], errNoWorkbook},
		"half a sheet": {workbook(someStrings, someRows+"<"), errNoWorkbook},
		"OpenDocument": {zipped(map[string]string{"mimetype": "", "content.xml": ""}), errOpenDocument},
		"no sheets":    {zipped(map[string]string{"word/document.xml": "<document/>"}), errNoWorkbook},
		"web page":     {"\r\n<!DOCTYPE html>\xe9", errMarkup},
		"bare table":   {"\xff\xfe<\x00T\x00A\x00B\x00L\x00E\x00>\x00", errMarkup},
		"titled table": {"<h2>9b</h2>\n<table>", errMarkup},
		"text first":   {"Class 9b\n<table>\n<tr><td>Ann", errMarkup},
		"XML":          {"\ufeff<?xml version=\"1.0\"?>", errMarkup},
		"vast row":     {workbook(someStrings, `<row r="99999999999"><c><v>1</v></c></row>`), errNoWorkbook},
		"vast column":  {workbook(someStrings, `<row><c r="XFD1"><v>1</v></c></row>`), errColumns},
		"endless row":  {workbook(someStrings, endlessRow), errLargeWorkbook},
		"row bomb":     {workbook(long, "<row>"+strings.Repeat(text, 2*MaxColumns)+"</row>"), errLargeWorkbook},
		"zip bomb":     {workbook(someStrings, strings.Repeat(" ", maxWorkbook)), errLargeWorkbook},
		"string bomb":  {workbook(long, strings.Repeat("<row>"+text+"</row>", 33)), errLargeWorkbook},
	} {
		if _, err := readLines(UTF8, c.data); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func FuzzWorkbook(f *testing.F) {
	f.Add(someStrings, `<row hidden="1"><c s="3"><v>1e9</v></c></row><mergeCell ref="A1:B1"/>`)
	f.Add(someStrings, someRows)
	f.Fuzz(func(t *testing.T, shared, rows string) {
		if text, _ := readLines(UTF8, workbook(shared, rows)); !utf8.ValidString(text) {
			t.Errorf("got %q", text)
		}
	})
}
