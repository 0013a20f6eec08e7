package accounts

import (
	"database/sql"
	"fmt"
	"time"
)

// The write-ahead log is the file beside the store to which SQLite commits first.

const (
	// quietTime is how long after the last write the log is emptied.
	quietTime = 100 * time.Millisecond
	// retryTime is the wait if that failed, as it does during a long read.
	retryTime = 2 * time.Second
)

// emptyLog moves the log's pages into the store's own file, and cuts the log to nothing.
func emptyLog(db *sql.DB) error {
	var isBusy bool
	var pages, moved int
	if err := db.QueryRow("PRAGMA wal_checkpoint(TRUNCATE)").Scan(&isBusy, &pages, &moved); err != nil {
		return err
	}
	if isBusy {
		return ErrBusy
	}
	return nil
}

// emptyIdleLog makes a plain copy of an idle store complete. The store's logTimer runs it.
func (s *Store) emptyIdleLog() {
	defer s.takeTurn(write)()
	if emptyLog(s.db) != nil && !s.isClosed.Load() {
		s.logTimer.Reset(retryTime)
	}
}

// erase leaves no trace of deleted rows, or returns an [ErrNotErased]. SQLite zeroes a row that it
// deletes, but older copies of it stay in the log, and in the gaps of pages that were rearranged.
func (s *Store) erase() error {
	err := s.use(write, func(db *sql.DB) error {
		_, err := db.Exec("VACUUM")
		return err
	})
	if err == nil {
		err = s.use(write, emptyLog)
	}
	if err != nil {
		return fmt.Errorf("%w: %w", ErrNotErased, err)
	}
	return nil
}
