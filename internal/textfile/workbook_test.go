package textfile

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"
)

// workbook returns one with the given shared strings and the XML of each sheet's rows.
func workbook(shared string, sheets ...string) string {
	return zipped(workbookParts(shared, sheets...))
}

func workbookParts(shared string, sheets ...string) map[string]string {
	parts := map[string]string{"xl/styles.xml": "<styleSheet/>", "xl/sharedStrings.xml": shared}
	var names, links string
	for i, rows := range sheets {
		names += fmt.Sprintf(`<sheet name="s%d" r:id="r%[1]d"/>`, i)
		links += fmt.Sprintf(`<Relationship Id="r%d" Target="worksheets/%[1]d.xml"/>`, i)
		parts[fmt.Sprintf("xl/worksheets/%d.xml", i)] = "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"
	}
	const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	parts["xl/workbook.xml"] = `<workbook xmlns:r="` + relations + `"><sheets>` + names + "</sheets></workbook>"
	parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>"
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

func TestAWorkbookIsItsFirstSheetWithData(t *testing.T) {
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
		`<t>Ann_x000D_</t>`:            "Ann",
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

func TestAHiddenSheetIsPassedOver(t *testing.T) {
	parts := workbookParts(someStrings, `<row><c><v>1</v></c></row>`, `<row><c><v>2</v></c></row>`)
	parts["xl/workbook.xml"] = strings.Replace(parts["xl/workbook.xml"], "<sheet ", `<sheet state="veryHidden" `, 1)
	if text, err := readLines(UTF8, zipped(parts)); text != "2\n" || err != nil {
		t.Errorf("got %q and %v", text, err)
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
	lines, _ := UTF8.Sheet(strings.NewReader(workbook(someStrings, `<row><c t="s"><v>0</v></c></row>`)), MaxLine)
	row, err := NewTable(lines, func([]string) int { return 0 }).Next()
	if len(row.Cells) != 1 || err != nil {
		t.Errorf("got %q and %v", row.Cells, err)
	}
}

func TestAWorkbookThatCannotBeReadSaysWhy(t *testing.T) {
	long := "<sst><si><t>" + strings.Repeat("a", 1<<20) + "</t></si></sst>"
	lockedPart := strings.Join(strings.Split("EncryptedPackage ", ""), "\x00")
	whole := workbook(someStrings, someRows)
	deep := "<sst><si>" + strings.Repeat("<a>", 200) + strings.Repeat("</a>", 200) + "</si></sst>"
	swelling := "<sst><si><t><![CDATA[" + strings.Repeat("&", maxWorkbook/2) + "]]></t></si></sst>"
	for name, c := range map[string]struct {
		data string
		want error
	}{
		"old":            {compoundStart + "W\x00o\x00r\x00k\x00", errOlderWorkbook},
		"locked":         {compoundStart + lockedPart, errLockedWorkbook},
		"cut short":      {whole[:len(whole)/2], errNoWorkbook},
		"half a sheet":   {workbook(someStrings, someRows+"<"), errNoWorkbook},
		"negative index": {workbook(someStrings, `<row><c t="s"><v>-1</v></c></row>`), errNoWorkbook},
		"vast count":     {workbook(`<sst count="99999999999"></sst>`, someRows), errNoWorkbook},
		"vast row":       {workbook(someStrings, `<row r="99999999999"><c><v>1</v></c></row>`), errNoWorkbook},
		"vast column":    {workbook(someStrings, `<row><c r="XFD1"><v>1</v></c></row>`), errColumns},
		"endless row":    {workbook(someStrings, "<row>"+strings.Repeat("<c/>", 20_000)+"</row>"), errNoWorkbook},
		"deep string":    {workbook(deep, someRows), errNoWorkbook},
		"swelling text":  {workbook(swelling, `<row><c><v>1</v></c></row>`), errLargeWorkbook},
		"zip bomb":       {workbook(someStrings, strings.Repeat(" ", maxWorkbook)), errLargeWorkbook},
		"string bomb":    {workbook(long, strings.Repeat(`<row><c t="s"><v>0</v></c></row>`, 33)), errLargeWorkbook},
	} {
		if _, err := readLines(UTF8, c.data); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func FuzzWorkbook(f *testing.F) {
	f.Add(someStrings, someRows)
	f.Fuzz(func(t *testing.T, shared, rows string) {
		if text, err := readWorkbook([]byte(workbook(shared, rows))); err != nil && len(text) > 0 {
			t.Errorf("got both %q and %v", text, err)
		}
	})
}
