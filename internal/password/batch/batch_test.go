package batch

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/breaker/breaker/internal/testutil/proptest"
	"github.com/breaker/breaker/internal/textfile"
)

// readRows feeds the reader one byte at a time, to split every line end and character.
func readRows(text string) (rows []Row, err error) {
	lines := textfile.UTF8.Lines(iotest.OneByteReader(strings.NewReader(text)), textfile.MaxLine)
	for row, err := range Rows(lines) {
		if err != nil {
			return rows, err
		}
		rows = append(rows, row)
	}
	return rows, nil
}

func TestRows(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String("crêpe\t1\r\n")
	for text, want := range map[string]string{
		"\ufeffa b,007\r\n\r\n,\r\nc, 2,,":             "1:a b=007 0:blank 0:blank 4:c=2",
		"word,number\nbasketball,\nnew york city,892":  "1:heading 2:bad 3:new york city=892",
		"mot,chiffre\nbasketball,none\na,1\n\n":        "1:heading 2:basketball=none 3:a=1",
		"School,Term\nClass,\n\nWord,Number\nb,\na,1":  "1:heading 2:heading 4:heading 5:bad 6:a=1",
		"\"Word\n(secret)\",\"Number\n(any)\"\na,1":    "1:heading 4:a=1",
		"strawberry;n/a\na;1":                          "1:strawberry=n/a 2:a=1",
		"\nstrawberry\na;1":                            "0:blank 2:bad 3:a=1",
		";;Year 9\n;;word;number\n;;a,b;1\n;;c;\n;;;2": "1:heading 2:heading 3:a,b=1 4:bad 5:=2",
		"word,number,note\n,20252026,7\na,1,":          "1:heading 2:bad 3:a=1",
		"c,1,234\na,1":                                 "1:bad 2:a=1",
		utf16:                                          "1:crêpe=1",
		"crêpe;1\rb;2\r":                               "1:crêpe=1 2:b=2",
		"Class list, 2024\nword;number\na,b;1\nc;2":    "1:heading 2:heading 3:a,b=1 4:c=2",
		"sep=;\n\"a;\"\"b\";\"1\"\n6\" nail;2":         `1:heading 2:a;"b=1 3:6" nail=2`,
		"\"two\nlines\",number\na,1":                   "1:heading 3:a=1",
		"newyorkcity,89x\nword,number":                 "1:newyorkcity=89x 2:word=number",
		"a;1,5\nb;2,5":                                 "1:a=1,5 2:b=2,5",
		"a,1\n\"unclosed,2\nc,3\n\"d\",4":              "1:a=1 2:bad 3:c=3 4:d=4",
		"a,1\nno number\nc,1,234\nd;4\nmac\ufffde,5\n": "1:a=1 2:bad 3:bad 4:bad 5:bad",
	} {
		rows, err := readRows(text)
		var got []string
		for _, row := range rows {
			cells := row.Word + "=" + row.Number
			switch {
			case row.Kind == Heading:
				cells = "heading"
			case row.Kind == Blank:
				cells = "blank"
			case row.Err != nil:
				cells = "bad"
			}
			got = append(got, fmt.Sprintf("%d:%s", row.Line, cells))
		}
		if err != nil || strings.Join(got, " ") != want {
			t.Errorf("%q: got %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestRowsStopAtWhatIsNotText(t *testing.T) {
	atLimit := strings.Repeat("a", textfile.MaxLine-2) + ",1\r\n"
	if rows, err := readRows(atLimit + "a" + atLimit); len(rows) != 1 || !errors.Is(err, textfile.ErrLongLine) {
		t.Errorf("a line at the limit and one past it: %d rows, %v", len(rows), err)
	}
	if _, err := readRows("PK\x03\x04\n\x00\x00,1"); !errors.Is(err, textfile.ErrBinary) {
		t.Errorf("a workbook: %v", err)
	}
}

func TestRowsReadWhatACSVWriterWrote(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(rapid.StringMatching(`[aé][aé ,;"']{0,8}`), 1, 80).Draw(t, "words")
		var file bytes.Buffer
		writer := csv.NewWriter(&file)
		writer.Comma, writer.UseCRLF = rapid.RuneFrom([]rune(",;\t")).Draw(t, "delimiter"), rapid.Bool().Draw(t, "crlf")
		for i, word := range words {
			_ = writer.Write([]string{word, fmt.Sprint(i)}) // a buffer cannot fail
		}
		writer.Flush()
		rows, err := readRows(file.String())
		if err != nil || len(rows) != len(words) {
			t.Fatalf("%d rows, %v", len(rows), err)
		}
		for i, row := range rows {
			if row.Word != words[i] || row.Number != fmt.Sprint(i) {
				t.Fatalf("row %d is %+v", i, row)
			}
		}
	})
}

func FuzzRows(f *testing.F) {
	for _, seed := range []string{"a,1\r\n\"b\nc\";2", "\xff\xfea\x00\t\x001\x00", "t\n\"\n\",1\rx"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data string) {
		rows, err := readRows(data)
		if err != nil {
			return
		}
		starts, previous := map[int]bool{}, 0
		for _, row := range rows {
			if row.Kind == Blank {
				continue
			}
			if row.Line <= previous {
				t.Fatalf("line %d comes after %d", row.Line, previous)
			}
			starts[row.Line], previous = true, row.Line
		}
		// Only a quoted cell can join lines, so before any quote no line may go missing.
		if !utf8.ValidString(data) {
			return
		}
		unquoted, _, _ := strings.Cut(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(data), `"`)
		for i, line := range strings.Split(unquoted, "\n") {
			if hasDigit(line) && !starts[i+1] {
				t.Fatalf("line %d was dropped", i+1)
			}
		}
	})
}

func TestAFileWithNoUsableRowGivesOneError(t *testing.T) {
	for text, cause := range map[string]string{
		"1,basketball\n2,newyorkcity":         "no row with a word and a number",
		"word,number,name\na,1,ann\nb,2,bob":  "line 2: expected 2 cells",
		strings.Repeat("a b\n", 2000) + "a,1": "among the first 1000",
	} {
		rows, err := readRows(text)
		if len(rows) > 0 || !errors.Is(err, ErrNoRows) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.30q: %d rows, %v", text, len(rows), err)
		}
	}
}
