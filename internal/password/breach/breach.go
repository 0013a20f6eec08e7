// Package breach looks passwords up in a download of Pwned Passwords.
package breach

import (
	"bytes"
	"crypto/sha1"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strconv"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/textfile"
)

const (
	blockSize = 1024 // bytes in one read: about twenty lines
	samples   = 64   // blocks that Open examines
	// guidedProbes place their reads by the hash, as hashes are spread evenly. Any
	// further ones halve, so that no file takes longer than a plain binary search.
	guidedProbes = 8
	lineSize     = 44 // roughly
	// widestGap is how many times the mean two neighbouring hashes may lie apart.
	// Chance makes a wider one once in 10^13.
	widestGap = 30
)

// ErrUnusable is in every error of a list that could be opened.
var ErrUnusable = errors.New("cannot serve as a list of breached passwords")

var (
	errShape = errors.New("its lines are not SHA1:COUNT")
	errNTLM  = errors.New("it holds NTLM hashes, not SHA-1")
	errCut   = errors.New("it is cut short, so it cannot show that a password is not breached")
	errGap   = errors.New("it has a gap where a password would be, so it cannot show that this is not breached")
	errOrder = errors.New("it is not in order of hash")
)

// A List is an open download of Pwned Passwords: lines of SHA1:COUNT in hash
// order, of any size, which are never read whole, or else the folder that the
// official downloader writes. It is safe for concurrent use.
type List struct {
	file     *os.File
	size     int64
	isFolder bool
	isCut    bool // the hashes start late or end early, as in a broken download
}

type hash = [sha1.Size]byte

type line struct {
	hash       hash
	count      int
	start, end int64
}

// Open refuses a file in which a search would find nothing for want of the right shape.
func Open(path string) (*List, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, textfile.Cause(err))
	}
	f := &List{file: file}
	if err := f.examine(); err != nil {
		_ = file.Close()
		return nil, f.explain(err)
	}
	return f, nil
}

// Close releases the file.
func (f *List) Close() error { return f.file.Close() }

// isGap reports whether a whole list of so many lines would have some in a share of its range.
func isGap(share, lines float64) bool { return share*lines > widestGap }

func (f *List) explain(err error) error {
	err = fmt.Errorf("%s %w: %w", f.file.Name(), ErrUnusable, textfile.Cause(err))
	return prose.WithHint(err, "Download Pwned Passwords as SHA-1 hashes, with haveibeenpwned-downloader.")
}

func (f *List) examine() error {
	info, err := f.file.Stat()
	if err != nil {
		return err
	}
	if info.IsDir() {
		f.isFolder = true
		return f.examineFolder()
	}
	if !info.Mode().IsRegular() {
		return errors.New("it is a pipe or a device, not a file")
	}
	f.size = info.Size()
	var first, last line
	for offset := int64(0); offset < f.size+blockSize; offset += max(f.size/samples, blockSize/2) {
		lines, err := f.readBlock(max(min(offset, f.size-blockSize), 0))
		if err != nil {
			return err
		}
		if lines[0].start >= last.end && less(lines[0].hash, last.hash) {
			return errOrder
		}
		if offset == 0 {
			first = lines[0]
		}
		last = lines[len(lines)-1]
	}
	lines := float64(f.size) / lineSize
	f.isCut = isGap(share(first.hash), lines) || isGap(1-share(last.hash), lines)
	return nil
}

// Count returns how often a password was seen in breaches. It returns 0 only if the
// list is whole where the password would be, and otherwise an error.
func (f *List) Count(password string) (int, error) {
	search := f.search
	if f.isFolder {
		search = f.searchFolder
	}
	count, err := search(sha1.Sum([]byte(password)))
	if err != nil {
		return 0, f.explain(err)
	}
	return count, nil
}

func (f *List) search(wanted hash) (int, error) {
	var below line
	above := line{hash: hash(bytes.Repeat([]byte{0xff}, sha1.Size)), start: f.size}
	for probe := 0; below.end < above.start; probe++ {
		fraction := 0.5
		if span := share(above.hash) - share(below.hash); probe < guidedProbes && span > 0 {
			fraction = (share(wanted) - share(below.hash)) / span
		}
		middle := below.end + int64(fraction*float64(above.start-below.end))
		offset := max(min(middle-blockSize/2, above.start-blockSize), below.end-1, 0)
		lines, err := f.readBlock(offset)
		if err != nil {
			return 0, err
		}
		gap := above.start - below.end
		for _, l := range lines {
			switch {
			case l.start < below.end || l.start >= above.start:
			case less(l.hash, below.hash) || less(above.hash, l.hash):
				return 0, errOrder
			case l.hash == wanted:
				return l.count, nil
			case less(l.hash, wanted):
				below = l
			default:
				above = l
			}
		}
		if above.start-below.end == gap { // only blank lines are left
			break
		}
	}
	switch {
	case f.isCut:
		return 0, errCut
	case isGap(share(above.hash)-share(below.hash), float64(f.size)/lineSize):
		return 0, errGap
	}
	return 0, nil
}

// readBlock returns the whole lines of a block, in order. Only the file's last
// bytes may have none.
func (f *List) readBlock(offset int64) ([]line, error) {
	block := make([]byte, blockSize)
	n, err := f.file.ReadAt(block, offset)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	lines := make([]line, 0, blockSize/(2*sha1.Size))
	end := offset
	for text := range bytes.Lines(block[:n]) {
		start := end
		end += int64(len(text))
		isCut := start == offset && offset > 0 || end < f.size && !bytes.HasSuffix(text, []byte("\n"))
		text = trim(text)
		if isCut || len(text) == 0 {
			continue
		}
		l, err := parseLine(text)
		if err != nil {
			return nil, err
		}
		if len(lines) > 0 && less(l.hash, lines[len(lines)-1].hash) {
			return nil, errOrder
		}
		l.start = start
		l.end = end
		lines = append(lines, l)
	}
	if len(lines) == 0 && (offset == 0 || n == blockSize) {
		return nil, errShape
	}
	return lines, nil
}

// trim allows for a list that is joined from many downloads, each with its own BOM.
func trim(text []byte) []byte { return bytes.TrimSpace(bytes.TrimPrefix(text, []byte("\ufeff"))) }

func parseLine(text []byte) (l line, err error) {
	const ntlmDigits = 32
	digits, count, _ := bytes.Cut(text, []byte(":"))
	if l.count, err = strconv.Atoi(string(count)); err != nil || l.count < 0 {
		return l, errShape
	}
	if len(digits) == ntlmDigits {
		return l, errNTLM
	}
	if len(digits) != hex.EncodedLen(sha1.Size) {
		return l, errShape
	}
	if _, err := hex.Decode(l.hash[:], digits); err != nil {
		return l, errShape
	}
	return l, nil
}

func less(a, b hash) bool { return bytes.Compare(a[:], b[:]) < 0 }

// share returns the fraction of all hashes that lie below one.
func share(h hash) float64 { return float64(binary.BigEndian.Uint64(h[:])) / math.MaxUint64 }
