// Package records writes data for programs, as JSON and CSV. Its keys and
// columns are a promised interface: new ones go last, and none changes.
package records

import (
	"encoding/json"
	"io"
	"time"
)

// A List writes rows one at a time, in constant memory. A row is a flat struct
// with json tags. Close ends the list, and reports the first failed write.
type List[Row any] interface {
	Add(Row) error
	Close() error
}

// NewEncoder returns an encoder of one JSON value a line. It leaves <, > and &
// as they are.
func NewEncoder(w io.Writer) *json.Encoder {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder
}

// WriteDocument writes a value as one indented JSON document.
func WriteDocument[T any](w io.Writer, value T) error {
	encoder := NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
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
