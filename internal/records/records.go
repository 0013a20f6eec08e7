// Package records writes data for programs, as JSON and CSV. Its keys and
// columns are a promised interface: new ones go last, and none changes.
package records

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"slices"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

// WriteJSON writes rows as one indented array, in constant memory. A row is a flat struct with json tags.
// It stops at an error among the rows, or at a failed write.
func WriteJSON[Row any](w io.Writer, rows iter.Seq2[Row, error]) error {
	out := bufio.NewWriter(w)
	var text bytes.Buffer
	encoder := NewEncoder(&text)
	encoder.SetIndent("  ", "  ")
	beforeRow, end := "[\n  ", "[]\n"
	for row, err := range rows {
		text.Reset()
		text.WriteString(beforeRow)
		if err := cmp.Or(err, encoder.Encode(row)); err != nil {
			return err
		}
		if _, err := out.Write(bytes.TrimSuffix(text.Bytes(), []byte("\n"))); err != nil {
			return err
		}
		beforeRow, end = ",\n  ", "\n]\n"
	}
	_, _ = out.WriteString(end) // Flush reports a failure
	return out.Flush()
}

// NewEncoder returns an encoder of one JSON value a line. It leaves <, > and &
// as they are, and escapes all that could command a terminal.
func NewEncoder(w io.Writer) *json.Encoder {
	encoder := json.NewEncoder(escaper{w})
	encoder.SetEscapeHTML(false)
	return encoder
}

// An escaper takes whole JSON values, in which such characters stand only in strings.
type escaper struct{ to io.Writer }

func (e escaper) Write(value []byte) (int, error) {
	firstBytes := [...]byte{0x7f, 0xc2, 0xd8, 0xe2} // of all such characters
	if !slices.ContainsFunc(firstBytes[:], func(b byte) bool { return bytes.IndexByte(value, b) >= 0 }) {
		return e.to.Write(value)
	}
	var escaped []byte
	for _, r := range string(value) {
		if commandsTerminal(r) {
			escaped = fmt.Appendf(escaped, `\u%04x`, r)
		} else {
			escaped = utf8.AppendRune(escaped, r)
		}
	}
	_, err := e.to.Write(escaped)
	return len(value), err
}

// commandsTerminal is for what the library leaves raw.
func commandsTerminal(r rune) bool {
	return r >= unicode.MaxASCII && unicode.In(r, unicode.Cc, unicode.Bidi_Control)
}

// ForTerminal returns a writer of CSV to be looked at. CSV has no escapes, so it
// replaces what could command a terminal.
func ForTerminal(w io.Writer) io.Writer {
	return transform.NewWriter(w, runes.Map(func(r rune) rune {
		if commandsTerminal(r) || r < ' ' && r != '\n' {
			return unicode.ReplacementChar
		}
		return r
	}))
}

// orNull makes a zero value null in JSON, and an empty cell in CSV.
func orNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

func timestamp(t time.Time) string { return t.Format(time.RFC3339) }

// seconds avoids the stray digits of [time.Duration.Seconds].
func seconds(d time.Duration) float64 { return float64(d.Milliseconds()) / 1000 }
