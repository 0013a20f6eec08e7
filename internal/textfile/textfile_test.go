package textfile

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"

	"github.com/breaker/breaker/internal/testutil/proptest"
)

func readLines(e Encoding, data string) (string, error) {
	file, err := e.ReadAll(strings.NewReader(data), MaxLine, len(data))
	return file.Text, err
}

func TestBytesBecomeTextOrAreRefused(t *testing.T) {
	for _, c := range []struct {
		encoding, data, want string
		err                  error
	}{
		{"utf-8", "\ufeffé\r\nè", "é\nè\n", nil},
		{"utf-8", "\xff\xfe\xe9\x00\r\x00\xe8\x00", "é\nè\n", nil},
		{"utf-8", "é\nksi\xb9\xbfeczka", "", ErrEncoding},
		{"utf-8", "\ufeffcaf\xe9", "", ErrEncoding},
		{"utf-8", "oak\nel\x00m\n", "", ErrBinary},
		{"utf-8", "PK\x03\x04\x14\x00\xa4", "", errNoWorkbook},
		{"windows-1250", "ksi\xb9\xbfeczka", "książeczka\n", nil},
		{"windows-1251", "\ufeffé", "é\n", nil},
	} {
		encoding, err := NamedEncoding(c.encoding)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := readLines(encoding, c.data); got != c.want || !errors.Is(err, c.err) {
			t.Errorf("%q as %s: got %q and %v, want %q and %v", c.data, c.encoding, got, err, c.want, c.err)
		}
	}
}

// Half a row would give the password for another number.
func TestAFailedReadGivesNoHalfLine(t *testing.T) {
	broken := errors.New("broken disk")
	source := io.MultiReader(strings.NewReader("newyorkcity,89"), iotest.ErrReader(broken))
	lines := UTF8.Lines(source, MaxLine)
	if line, err := lines.Next(); !errors.Is(err, broken) {
		t.Errorf("got %q and %v, want only the error", line.Text, err)
	}
}

func TestATableReadsWhatACSVWriterWrote(t *testing.T) {
	header := []string{"a", "b", "c"}
	proptest.Check(t, func(t *rapid.T) {
		cells := rapid.SliceOfN(rapid.StringMatching(`[aé ,;"\n\t]{0,6}`), 3, 3)
		want := append([][]string{header}, rapid.SliceOfN(cells, 0, 60).Draw(t, "rows")...)
		var file bytes.Buffer
		writer := csv.NewWriter(&file)
		writer.Comma, writer.UseCRLF = rapid.RuneFrom([]rune(",;\t")).Draw(t, "delimiter"), rapid.Bool().Draw(t, "crlf")
		if err := writer.WriteAll(want); err != nil {
			t.Fatal(err)
		}
		table := NewTable(UTF8.Lines(&file, MaxLine), func(cells []string) int {
			if slices.Equal(cells, header) {
				return sampleLines
			}
			return 0
		})
		line := 1
		for _, cells := range want {
			row, err := table.Next()
			if err != nil || !slices.Equal(row.Cells, cells) || row.Line.Number != line {
				t.Fatalf("got %+v, %v; want %q on line %d", row, err, cells, line)
			}
			line += 1 + strings.Count(strings.Join(cells, ""), "\n")
		}
		if _, err := table.Next(); !errors.Is(err, io.EOF) {
			t.Fatalf("after the last row: %v", err)
		}
	})
}
