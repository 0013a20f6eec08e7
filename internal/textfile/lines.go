package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding"
)

// MaxLine is the usual limit in bytes on a line, and that on an argument.
const MaxLine = 4096

// A LongLineError is the limit in bytes that a line exceeds.
type LongLineError int

func (limit LongLineError) Error() string {
	if limit >= 1<<20 {
		return fmt.Sprintf("a line is longer than the limit of %d MiB", limit>>20)
	}
	return fmt.Sprintf("a line is longer than the limit of %d KiB", limit>>10)
}

// ErrLongLine means that a line is longer than [MaxLine].
const ErrLongLine = LongLineError(MaxLine)

// ErrBinary means that a file holds a NUL, as pictures and databases do.
var ErrBinary = errors.New("it is binary, not text; save it as CSV or plain text in UTF-8")

// A Line is a line of text without its end. Numbers start at 1.
type Line struct {
	Number int
	Text   string
}

// A LineReader reads a stream of any size in constant memory.
type LineReader struct {
	Sheet   Sheet             // that the lines come from; zero for a text file
	Rewrite *strings.Replacer // if set, is applied to each line

	limit    int
	scanner  *bufio.Scanner
	number   int
	hasEnd   bool // the latest line had a line end
	searched int  // bytes of the next line that are known to hold no line end
}

// Lines returns a reader of the lines of r, each of at most limit bytes.
func (e Encoding) Lines(r io.Reader, limit int) *LineReader {
	lines := &LineReader{limit: limit, scanner: bufio.NewScanner(e.Decode(r))}
	lines.scanner.Buffer(nil, limit+len("\r\n"))
	lines.scanner.Split(lines.split)
	return lines
}

// Next returns the next line, or [io.EOF] after the last.
func (r *LineReader) Next() (Line, error) {
	line, err := r.nextBytes()
	if err != nil {
		return Line{}, err
	}
	if r.Rewrite != nil {
		return Line{Number: r.number, Text: r.Rewrite.Replace(string(line))}, nil
	}
	return Line{Number: r.number, Text: string(line)}, nil
}

// nextBytes returns the next line without copying it. The next call overwrites it.
func (r *LineReader) nextBytes() ([]byte, error) {
	r.number++
	more := r.scanner.Scan()
	line := r.scanner.Bytes()
	var err error
	if !more || !r.hasEnd { // whole lines come before an error that was read with them
		err = r.scanner.Err()
	}
	switch {
	case errors.Is(err, bufio.ErrTooLong), len(line) > r.limit:
		return nil, fmt.Errorf("line %d: %w", r.number, LongLineError(r.limit))
	case bytes.IndexByte(line, 0) >= 0:
		return nil, ErrBinary
	case errors.Is(err, encoding.ErrInvalidUTF8):
		return nil, fmt.Errorf("line %d: %w", r.number, ErrEncoding)
	case err != nil: // the scanner would hand over the part of a line that it has
		return nil, Cause(err)
	case !more:
		return nil, io.EOF
	}
	return line, nil
}

// split is [bufio.ScanLines] that also takes a lone CR as a line end, and does
// not search a long line again each time that it grows.
func (r *LineReader) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := bytes.IndexAny(data[r.searched:], "\r\n")
	if end < 0 && !atEOF {
		r.searched = len(data)
		return 0, nil, nil
	}
	r.hasEnd = end >= 0
	if r.hasEnd {
		end += r.searched
	}
	r.searched = 0
	if r.hasEnd && data[end] == '\r' && end+1 < len(data) && data[end+1] != '\n' {
		return end + 1, data[:end], nil
	}
	return bufio.ScanLines(data, atEOF)
}
