package accounts

import (
	"cmp"
	"database/sql"
	"errors"
	"sync"

	"modernc.org/sqlite"
)

// A batcher lets writes that wait for their turn share one transaction, and so one
// wait for the disk. When a whole school finishes at once, that is most of the time.
type batcher struct {
	mu   sync.Mutex
	open *batch // that a write can still join, or nil
}

type batch struct {
	writes []*queuedWrite
	done   chan struct{}
	err    error // of the store, which fails them all
}

type queuedWrite struct {
	operation func(*sql.Tx) error
	refusal   error
}

// writeTogether returns once the operation is committed. An error of SQLite's fails
// the whole batch. Any other goes to this caller alone, and undoes nothing, so an
// operation must refuse before it writes.
func (s *Store) writeTogether(operation func(*sql.Tx) error) error {
	own := &queuedWrite{operation: operation}
	b, isFirst := s.batcher.join(own)
	if isFirst {
		s.commit(b)
	}
	<-b.done
	return cmp.Or(b.err, own.refusal)
}

func (s *Store) commit(b *batch) {
	defer close(b.done)
	defer s.batcher.seal(b)
	b.err = s.transact(write, func(tx *sql.Tx) error {
		s.batcher.seal(b)
		for _, w := range b.writes {
			w.refusal = w.operation(tx)
			if _, isSQLite := errors.AsType[*sqlite.Error](w.refusal); isSQLite {
				return w.refusal
			}
		}
		return nil
	})
}

func (bs *batcher) join(w *queuedWrite) (b *batch, isFirst bool) {
	bs.mu.Lock()
	defer bs.mu.Unlock()
	isFirst = bs.open == nil
	if isFirst {
		bs.open = &batch{done: make(chan struct{})}
	}
	bs.open.writes = append(bs.open.writes, w)
	return bs.open, isFirst
}

func (bs *batcher) seal(b *batch) {
	bs.mu.Lock()
	defer bs.mu.Unlock()
	if bs.open == b {
		bs.open = nil
	}
}
