package accounts

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/breaker/breaker/internal/newfile"
)

const (
	busyTimeout = 100 * time.Millisecond // between two calls of KeepWaiting
	pageSize    = 4096
	// privateMode is given by SQLite to the -wal and -shm files too.
	privateMode = 0o600
	// maxReaders leaves one more connection for the writer, who would otherwise
	// queue behind them with every other writer waiting. Each is made when needed.
	maxReaders = 4
	// maxLogSize is what the write-ahead log is cut back to, once the readers who
	// made it grow have gone. SQLite itself starts it again at about this size.
	maxLogSize = 4 << 20
)

var (
	errReadOnly  = errors.New("the file or its folder is read-only, or another user's")
	errDisk      = errors.New("the disk is full or failing, or a size limit was reached")
	errDisplaced = errors.New("it was removed or replaced while in use; start breaker again")
)

// ensureFile creates the store's file and folder unless they are there.
func (s *Store) ensureFile() error {
	if _, err := s.database(read); !errors.Is(err, errNoFile) {
		return err
	}
	err := os.MkdirAll(filepath.Dir(s.path), 0o700)
	if err == nil {
		err = newfile.Touch(s.path, privateMode)
	}
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("cannot create the store %s: %w", s.path, explain(err))
	}
	return nil
}

// connect opens an existing file, or a copy of it in memory.
func (s *Store) connect() (err error) {
	s.file, err = os.Stat(s.path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return errNoFile
	case err != nil:
		return err
	case !s.opts.AdoptBackup && KindOfFile(s.path) == BackupFile && s.file.Size()%pageSize == 0:
		return s.copyToMemory(url.Values{"immutable": {"1"}}) // without changing a byte of the backup
	}
	err = s.connectToFile()
	if s.opts.CopyIfFull && errors.Is(explain(err), errDisk) {
		return s.connectDespiteFullDisk()
	}
	return err
}

// connectToFile opens the file itself, and brings it to the current format.
func (s *Store) connectToFile() error {
	if err := s.checkInPlace(); err != nil {
		return err
	}
	file := s.file
	if err := inspect(s.path, file); err != nil {
		return err
	}
	if err := openFiles.unlessOpen(file, s.adoptFile); err != nil {
		return err
	}
	db, err := sql.Open("sqlite", dataSource(s.path))
	if err != nil {
		return err
	}
	db.SetMaxOpenConns(maxReaders + 1)
	db.SetMaxIdleConns(maxReaders + 1)
	openFiles.add(s, file)
	if err := s.whileBusy(time.Now(), func() error { return prepare(db, s.opts.OnMigrated) }); err != nil {
		_ = db.Close()
		openFiles.remove(s)
		return err
	}
	s.db = db
	if hasLog(s.path) { // as after a crash
		s.logTimer.Reset(quietTime)
	}
	return nil
}

func dataSource(path string) string {
	return fileURL(path, url.Values{
		"mode":    {"rw"},
		"_txlock": {"immediate"},
		"_pragma": {
			fmt.Sprintf("busy_timeout(%d)", busyTimeout.Milliseconds()),
			fmt.Sprintf("journal_size_limit(%d)", maxLogSize),
			"foreign_keys(1)", "synchronous(full)", "secure_delete(1)",
			"fullfsync(1)", // without it, macOS leaves a commit in the drive's cache
		},
	})
}

// fileURL is needed because, joined as text, a ? or # in the path would start the options.
func fileURL(path string, options url.Values) string {
	source := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	source.RawQuery = options.Encode()
	return source.String()
}

// inspect refuses what SQLite would open and then mishandle.
func inspect(path string, info fs.FileInfo) error {
	switch {
	case !info.Mode().IsRegular():
		return errors.New("it is a folder or a device, not a file")
	case info.Mode().Perm()&0o200 == 0:
		// SQLite would leave read-only -wal and -shm files that outlast the cure.
		return errReadOnly
	case info.Size() == 0:
		return os.Chmod(path, privateMode) // made by touch, and about to hold hashes
	case info.Size()%pageSize != 0 && !hasLog(path):
		// SQLite would pad the cut page with zeros. A log, though, can still mend it.
		return ErrDamaged
	}
	return nil
}

// explain puts a failure of SQLite or the file system into a user's terms.
func explain(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if sqliteErr, ok := errors.AsType[*sqlite.Error](err); ok {
		switch sqliteErr.Code() & 0xff {
		case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
			return ErrDamaged
		case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM:
			return errReadOnly
		case sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR:
			return errDisk
		case sqlite3.SQLITE_BUSY:
			return ErrBusy
		}
	}
	return err
}
