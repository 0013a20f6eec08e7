// Package textfile reads files as people save them: UTF-8, UTF-16 with a byte
// order mark or Windows-1252, with any line ends.
package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxLine is the limit in bytes on a line or an argument.
const MaxLine = 4096

// ErrLongLine means that a line is longer than [MaxLine].
var ErrLongLine = errors.New("a line is longer than the limit of 4 KiB")

var errBinary = errors.New("it is binary, not text; save it as CSV or plain text in UTF-8")

// Read returns the text of a file of at most limitMiB, as UTF-8 with LF line
// ends. Errors do not repeat the path.
func Read(path string, limitMiB int64) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", Cause(err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, limitMiB<<20+1))
	if err != nil {
		return "", Cause(err)
	}
	if int64(len(data)) > limitMiB<<20 {
		return "", fmt.Errorf("it is larger than the limit of %d MiB", limitMiB)
	}
	return decode(data)
}

// Cause strips the operation and path from a file system error, for messages
// that name the file themselves.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

func decode(data []byte) (string, error) {
	var text strings.Builder
	text.Grow(len(data) + 1)
	scanner := newScanner(bytes.NewReader(data), 3*len(data)+MaxLine)
	for scanner.Scan() {
		if bytes.IndexByte(scanner.Bytes(), 0) >= 0 {
			return "", errBinary
		}
		text.Write(toUTF8(scanner.Bytes()))
		text.WriteByte('\n')
	}
	return text.String(), scanner.Err()
}

// A Line is a line of text without its end. Numbers start at 1.
type Line struct {
	Number int
	Text   string
}

// A LineReader reads a stream of any size in constant memory.
type LineReader struct {
	scanner *bufio.Scanner
	number  int
}

// NewLineReader returns a reader of the lines of r.
func NewLineReader(r io.Reader) *LineReader {
	return &LineReader{scanner: newScanner(r, MaxLine+len("\r\n"))}
}

// Next returns the next line, or [io.EOF] after the last.
func (r *LineReader) Next() (Line, error) {
	r.number++
	more := r.scanner.Scan()
	switch err := r.scanner.Err(); {
	case errors.Is(err, bufio.ErrTooLong), len(r.scanner.Bytes()) > MaxLine:
		return Line{}, fmt.Errorf("line %d: %w", r.number, ErrLongLine)
	case err != nil: // the scanner would hand over the part of a line that it has
		return Line{}, Cause(err)
	case more:
		return Line{Number: r.number, Text: string(toUTF8(r.scanner.Bytes()))}, nil
	}
	return Line{}, io.EOF
}

func newScanner(r io.Reader, maxLine int) *bufio.Scanner {
	scanner := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	scanner.Buffer(nil, maxLine)
	scanner.Split(splitLines)
	return scanner
}

// splitLines is [bufio.ScanLines] that also takes a lone CR as a line end.
func splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := bytes.IndexAny(data, "\r\n")
	if end >= 0 && data[end] == '\r' && end+1 < len(data) && data[end+1] != '\n' {
		return end + 1, data[:end], nil
	}
	return bufio.ScanLines(data, atEOF)
}

// toUTF8 decides line by line, so that a stream need not be read twice.
// Windows-1252 with an accent in it is almost never valid UTF-8.
func toUTF8(line []byte) []byte {
	if utf8.Valid(line) {
		return line
	}
	var decoded []byte
	for _, b := range line {
		decoded = utf8.AppendRune(decoded, charmap.Windows1252.DecodeByte(b))
	}
	return decoded
}
