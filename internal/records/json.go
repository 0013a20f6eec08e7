package records

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
)

type jsonList[Row any] struct {
	out     *bufio.Writer // keeps a failure for the next write and for Flush
	row     bytes.Buffer
	encoder *json.Encoder // into row
	started bool
}

// NewJSON returns a list that is written as one indented array.
func NewJSON[Row any](w io.Writer) List[Row] {
	list := &jsonList[Row]{out: bufio.NewWriter(w)}
	list.encoder = NewEncoder(&list.row)
	list.encoder.SetIndent("  ", "  ")
	return list
}

func (l *jsonList[Row]) Add(row Row) error {
	l.row.Reset()
	if l.started {
		l.row.WriteString(",\n  ")
	} else {
		l.row.WriteString("[\n  ")
	}
	l.started = true
	if err := l.encoder.Encode(row); err != nil {
		return err
	}
	_, err := l.out.Write(bytes.TrimSuffix(l.row.Bytes(), []byte("\n")))
	return err
}

func (l *jsonList[Row]) Close() error {
	if l.started {
		_, _ = l.out.WriteString("\n]\n")
	} else {
		_, _ = l.out.WriteString("[]\n")
	}
	return l.out.Flush()
}
