package breach

import (
	"bufio"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
)

// The downloader writes the files 00000.txt to FFFFF.txt, whose lines lack those digits.
const (
	prefixDigits = 5
	prefixes     = 1 << (4 * prefixDigits)
)

var errNoRanges = errors.New("it is a folder with no files such as 00000.txt")

// examineFolder reads one file, since a folder of a million takes long to list.
func (f *List) examineFolder() error {
	names, _ := f.file.Readdirnames(samples)
	isRange := regexp.MustCompile(`^[0-9A-F]{5}\.txt$`)
	for _, name := range names {
		if isRange.MatchString(name) {
			_, err := f.readRange(name[:prefixDigits])
			return err
		}
	}
	return errNoRanges
}

func (f *List) searchFolder(wanted hash) (int, error) {
	lines, err := f.readRange(fmt.Sprintf("%X", wanted)[:prefixDigits])
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return 0, err
	}
	if len(lines) == 0 {
		return 0, errGap
	}
	start := float64(int(share(wanted)*prefixes)) / prefixes
	below := start
	above := start + 1.0/prefixes
	for _, l := range lines {
		switch {
		case l.hash == wanted:
			return l.count, nil
		case less(l.hash, wanted):
			below = max(below, share(l.hash))
		default:
			above = min(above, share(l.hash))
		}
	}
	if isGap((above-below)*prefixes, float64(len(lines))) {
		return 0, errGap
	}
	return 0, nil
}

func (f *List) readRange(prefix string) (lines []line, err error) {
	file, err := os.Open(filepath.Join(f.file.Name(), prefix+".txt"))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	scanner := bufio.NewScanner(file)
	for scanner.Scan() {
		text := trim(scanner.Bytes())
		if len(text) == 0 {
			continue
		}
		l, err := parseLine(append([]byte(prefix), text...))
		if err != nil {
			return nil, fmt.Errorf("%s.txt: %w", prefix, err)
		}
		lines = append(lines, l)
	}
	return lines, scanner.Err()
}
