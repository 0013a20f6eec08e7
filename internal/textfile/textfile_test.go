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

func readLines(d Decoding, data string) (text []string) {
	lines := d.Lines(strings.NewReader(data), "list.txt", MaxLine)
	for line, err := lines.Next(); err == nil; line, err = lines.Next() {
		text = append(text, line.Text)
	}
	return text
}

func TestDecoding(t *testing.T) {
	var guesses []string
	plain := Decoding{OnGuess: func(file string) { guesses = append(guesses, file) }}
	russian := plain
	if err := russian.Use("windows-1251"); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		decoding   Decoding
		data, want string
		guesses    int
	}{
		{plain, "\ufeffé\r\nè", "é è", 0},
		{plain, "\xff\xfe\xe9\x00\r\x00\xe8\x00", "é è", 0},
		{plain, "\xe9\né\n\xe8", "é é è", 1},
		{russian, "\xe9\n\xd0\xb8", "й Рё", 0},
		{russian, "\ufeffé", "é", 0},
		{russian.UnlessUTF8(), "\xe9\né", "й é", 0},
	} {
		guesses = nil
		if got := strings.Join(readLines(c.decoding, c.data), " "); got != c.want || len(guesses) != c.guesses {
			t.Errorf("%q: got %q with the guesses %v, want %q with %d", c.data, got, guesses, c.want, c.guesses)
		}
	}
}

// Half a row would give the password for another number.
func TestAFailedReadGivesNoHalfLine(t *testing.T) {
	broken := errors.New("broken disk")
	source := io.MultiReader(strings.NewReader("newyorkcity,89"), iotest.ErrReader(broken))
	lines := Decoding{}.Lines(source, "", MaxLine)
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
		table := NewTable(Decoding{}.Lines(&file, "", MaxLine), func(cells []string) int {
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
