package accounts

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// adoptFile readies a file that may just have been put in the store's place. A backup gets
// the store's mode, and a log that is not the file's own is moved out of its way.
func (s *Store) adoptFile() error {
	path, err := filepath.EvalSymlinks(s.path)
	if err != nil {
		return err
	}
	kind, err := readKind(path)
	if err != nil {
		return err
	}
	if kind == BackupFile {
		_ = os.Chmod(path, privateMode) // a memory stick has no modes
	}
	if !hasStrayLog(path) {
		return nil
	}
	// Without the lock, a second newcomer could move the first one's new log.
	unlock, err := lockFolder(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer unlock()
	if !hasStrayLog(path) {
		return nil
	}
	return s.moveLogAside(path)
}

// hasStrayLog reports whether the log beside path is that of a store which was removed or
// replaced. SQLite would replay it into this one, or delete it.
func hasStrayLog(path string) bool {
	if logIsHeldForAnother(path) {
		return true
	}
	if !hasLog(path) {
		return false
	}
	// The header is read second, since a store says that it uses a log before it has one.
	kind, err := readKind(path)
	return err == nil && (kind == emptyFile || kind == BackupFile)
}

// hasLog reports whether a log with anything in it lies beside path.
func hasLog(path string) bool {
	log, err := os.Stat(path + "-wal")
	return err == nil && log.Size() > 0
}

// moveLogAside keeps the log unless it is empty. The -shm file is only an index to it.
// A program that still has them open keeps its files, and so loses nothing.
func (s *Store) moveLogAside(path string) error {
	if hasLog(path) {
		aside := path + "-wal.stray-" + s.today() + "-" + rand.Text()[:6]
		if err := os.Rename(path+"-wal", aside); err != nil {
			return err
		}
		s.opts.OnStrayLog(aside)
	}
	for _, suffix := range []string{"-wal", "-shm"} {
		if err := os.Remove(path + suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
