package textfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/adrg/xdg"
)

// maxGrowth is the most bytes of UTF-8 that one byte of a file can stand for.
const maxGrowth = 3

// A File is what a whole file holds.
type File struct {
	Text string // with LF line ends
	Note string // as [Sheet.Note] gives it
}

// Read reads a file of at most limitMiB, as [Encoding.Open] does. Errors do not repeat the path.
func (e Encoding) Read(path string, limitMiB int) (File, error) {
	file, err := os.Open(path)
	if err != nil {
		return File{}, Cause(err)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return File{}, Cause(err)
	}
	limit := limitMiB << 20
	tooLarge := fmt.Errorf("it is larger than the limit of %d MiB", limitMiB)
	if info.Size() > int64(limit) {
		return File{}, tooLarge
	}

	source := &io.LimitedReader{R: file, N: int64(limit) + 1} // a pipe has no size
	whole, err := e.ReadAll(source, maxGrowth*limit, int(info.Size()))
	if source.N == 0 {
		return File{}, tooLarge
	}
	return whole, err
}

// ReadAll is [Encoding.Read] for a reader of about size bytes. No line may be longer than limit bytes.
func (e Encoding) ReadAll(r io.Reader, limit, size int) (File, error) {
	lines, err := e.Open(r, limit, "")
	if err != nil {
		return File{}, err
	}
	if e.named != nil {
		size *= maxGrowth
	}
	var text strings.Builder
	text.Grow(size + 1) // grown step by step, it would leave several times its size in garbage
	for {
		line, err := lines.nextBytes()
		if errors.Is(err, io.EOF) {
			return File{Text: text.String(), Note: lines.Sheet.Note()}, nil
		}
		if err != nil {
			return File{}, err
		}
		text.Write(line)
		text.WriteByte('\n')
	}
}

// ExpandHome replaces a leading ~ in a path, where no shell has done so.
func ExpandHome(path string) string {
	if rest, ok := strings.CutPrefix(path, "~"); ok && (rest == "" || os.IsPathSeparator(rest[0])) {
		return xdg.Home + rest
	}
	return path
}

// Cause strips the operation and path from a file system error, for messages
// that name the file themselves.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
