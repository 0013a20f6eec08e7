package accounts

import (
	"cmp"
	"database/sql"
	"errors"
	"sync"

	"modernc.org/sqlite"
)

// A batcher lets writes that wait for their turn share one transaction, and so one sync of the disk.
// Without it, a class that guesses at once would wait for as many syncs as it has pupils.
type batcher struct {
	mu   sync.Mutex
	open *batch // that a write can still join, or nil
}

type batch struct {
	operations []func(*sql.Tx) error
	done       chan struct{}
	err        error // of the store, which fails them all
}

// writeBatched is [Store.transact] for a quick write, which may share its transaction. An error
// of SQLite's fails the whole batch. Any other goes to this caller alone, and undoes nothing, so
// an operation must refuse before it writes.
func (s *Store) writeBatched(operation func(*sql.Tx) error) error {
	var refusal error
	b, isFirst := s.batcher.join(func(tx *sql.Tx) error {
		refusal = operation(tx)
		if _, isSQLite := errors.AsType[*sqlite.Error](refusal); isSQLite {
			return refusal
		}
		return nil
	})
	if isFirst {
		s.runBatch(b)
	}
	<-b.done
	return cmp.Or(b.err, refusal)
}

func (s *Store) runBatch(b *batch) {
	defer close(b.done)
	defer s.batcher.close(b)
	b.err = s.transact(write, func(tx *sql.Tx) error {
		s.batcher.close(b)
		for _, operation := range b.operations {
			if err := operation(tx); err != nil {
				return err
			}
		}
		return nil
	})
}

func (bs *batcher) join(operation func(*sql.Tx) error) (b *batch, isFirst bool) {
	bs.mu.Lock()
	defer bs.mu.Unlock()
	isFirst = bs.open == nil
	if isFirst {
		bs.open = &batch{done: make(chan struct{})}
	}
	bs.open.operations = append(bs.open.operations, operation)
	return bs.open, isFirst
}

// close makes later writes start a batch of their own.
func (bs *batcher) close(b *batch) {
	bs.mu.Lock()
	defer bs.mu.Unlock()
	if bs.open == b {
		bs.open = nil
	}
}
