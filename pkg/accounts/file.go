package accounts

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const (
	busyTimeout = 30 * time.Second
	pageSize    = 4096
)

var (
	errDamaged  = errors.New("the file is damaged or is not a breaker store")
	errReadOnly = errors.New("the file or its folder is read-only, or another user's")
	errDisk     = errors.New("the disk is full or failing, or a size limit was reached")
	errBusy     = fmt.Errorf("another program has kept it locked for %s", busyTimeout)
)

// createPrivate makes a new, empty file that only its owner can read. SQLite
// gives the -wal and -shm files the same mode.
func createPrivate(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

// ensureFile creates the store's file and folder unless they are there.
func (s *Store) ensureFile() error {
	err := os.MkdirAll(filepath.Dir(s.path), 0o700)
	if err == nil {
		err = createPrivate(s.path)
	}
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("cannot create the store %s: %w", s.path, explain(err))
	}
	return nil
}

// connect opens an existing file and brings it to the current format.
func connect(path string) (*sql.DB, error) {
	if err := inspect(path); err != nil {
		return nil, err
	}
	// Joined as text, a ? or # in the path would start the options.
	dsn := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	dsn.RawQuery = url.Values{
		"mode":    {"rw"},
		"_txlock": {"immediate"},
		"_pragma": {
			fmt.Sprintf("busy_timeout(%d)", busyTimeout.Milliseconds()),
			"foreign_keys(1)", "synchronous(full)", "secure_delete(1)",
		},
	}.Encode()
	db, err := sql.Open("sqlite", dsn.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	if err := prepare(db); err != nil {
		_ = db.Close()
		return nil, err
	}
	return db, nil
}

// inspect refuses what SQLite would open and then mishandle.
func inspect(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return errNoFile
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errors.New("it is a folder or a device, not a file")
	case info.Mode().Perm()&0o200 == 0:
		// SQLite would leave read-only -wal and -shm files that outlast the cure.
		return errReadOnly
	case info.Size() == 0:
		return os.Chmod(path, 0o600) // made by touch, and about to hold hashes
	case info.Size()%pageSize != 0:
		// SQLite would pad the cut page with zeros. A log, though, can still mend it.
		if log, err := os.Stat(path + "-wal"); err != nil || log.Size() == 0 {
			return errDamaged
		}
	}
	return nil
}

// useWAL switches the journal mode, which alone ignores the busy timeout.
func useWAL(db *sql.DB) error {
	for deadline := time.Now().Add(busyTimeout); ; time.Sleep(rand.N(20 * time.Millisecond)) {
		_, err := db.Exec("PRAGMA journal_mode = WAL")
		if !errors.Is(explain(err), errBusy) || time.Now().After(deadline) {
			return err
		}
	}
}

// explain puts a failure of SQLite or the file system into a user's terms.
func explain(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if sqliteErr, ok := errors.AsType[*sqlite.Error](err); ok {
		switch sqliteErr.Code() & 0xff {
		case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
			return errDamaged
		case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM:
			return errReadOnly
		case sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR:
			return errDisk
		case sqlite3.SQLITE_BUSY:
			return errBusy
		}
	}
	return err
}
