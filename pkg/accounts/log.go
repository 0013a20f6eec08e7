package accounts

import (
	"database/sql"
	"fmt"
	"sync"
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

// emptyLogWhenQuiet makes a plain copy of an idle store complete.
func (s *Store) emptyLogWhenQuiet(db *sql.DB) {
	var empty func()
	empty = func() {
		defer s.takeTurn(write)()
		if emptyLog(db) != nil {
			s.quiet.set(retryTime, empty)
		}
	}
	s.quiet.set(quietTime, empty)
}

// A quietTimer runs the last function that it was set to, once.
type quietTimer struct {
	mu     sync.Mutex
	timer  *time.Timer
	closed bool
}

func (q *quietTimer) set(wait time.Duration, run func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.timer != nil {
		q.timer.Stop()
	}
	if !q.closed {
		q.timer = time.AfterFunc(wait, run)
	}
}

// close stops the timer for good, and reports whether it had yet to run.
func (q *quietTimer) close() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.closed = true
	return q.timer != nil && q.timer.Stop()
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
