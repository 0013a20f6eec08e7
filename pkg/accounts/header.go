package accounts

import (
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"os"
	"sync"
)

// A FileKind says what a file looks like to [Admin.Restore].
type FileKind int

// The kinds of file.
const (
	OtherFile  FileKind = iota // also a store that this process has open, or whose latest writes are in its log
	BackupFile                 // as [Admin.Backup] wrote it
	StoreFile                  // a store that has been in use, or a plain copy of one
)

// KindOfFile reads only the start of the file at path.
func KindOfFile(path string) FileKind {
	file, err := os.Stat(path)
	if err != nil || !file.Mode().IsRegular() {
		return OtherFile
	}
	kind := OtherFile
	err = openFiles.unlessOpen(file, func() (err error) {
		kind, err = readKind(path)
		return err
	})
	if err != nil || kind == emptyFile || kind == StoreFile && hasLog(path) {
		return OtherFile
	}
	return kind
}

// emptyFile is the kind of a file that is missing or has no bytes. To others, that is an [OtherFile].
const emptyFile FileKind = -1

// readKind goes by a file's first bytes alone. It must not be given one of the [openFiles].
func readKind(path string) (FileKind, error) {
	const size, modeAt, logMode, applicationIDAt = 100, 18, 2, 68 // from SQLite's file format
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return emptyFile, nil
	}
	if err != nil {
		return OtherFile, err
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, size))
	switch {
	case len(start) == 0:
		return emptyFile, err
	case len(start) < size, binary.BigEndian.Uint32(start[applicationIDAt:]) != applicationID:
		return OtherFile, err
	case start[modeAt] != logMode: // a backup has no log until it is opened
		return BackupFile, err
	}
	return StoreFile, err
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
