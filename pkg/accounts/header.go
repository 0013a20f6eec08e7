package accounts

import (
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"os"
	"sync"
)

// A header is what the first bytes of a file say of it. It is zero for a file that is missing or empty.
type header struct {
	hasBytes bool
	isStore  bool
	// usesLog is false of a backup until it is opened. Such a file never had a log.
	usesLog bool
}

func (h header) isBackup() bool { return h.isStore && !h.usesLog }

// readHeader must not be given one of the [openFiles].
func readHeader(path string) (header, error) {
	const size, modeAt, logMode, applicationIDAt = 100, 18, 2, 68 // from SQLite's file format
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return header{}, nil
	}
	if err != nil {
		return header{}, err
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, size))
	if len(start) < size {
		return header{hasBytes: len(start) > 0}, err
	}
	return header{
		hasBytes: true,
		isStore:  binary.BigEndian.Uint32(start[applicationIDAt:]) == applicationID,
		usesLog:  start[modeAt] == logMode,
	}, err
}

// openFiles are the stores' files that this process has open. Only SQLite may open one
// of them again, because closing a file drops all the locks that the process holds on it.
var openFiles = fileSet{byStore: map[*Store]fs.FileInfo{}}

type fileSet struct {
	mu      sync.Mutex
	byStore map[*Store]fs.FileInfo
}

// unlessOpen runs look if no store has the file open, and none opens it meanwhile.
func (f *fileSet) unlessOpen(file fs.FileInfo, look func() error) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, open := range f.byStore {
		if os.SameFile(open, file) {
			return nil
		}
	}
	return look()
}

func (f *fileSet) add(s *Store, file fs.FileInfo) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.byStore[s] = file
}

func (f *fileSet) remove(s *Store) {
	f.mu.Lock()
	defer f.mu.Unlock()
	delete(f.byStore, s)
}
