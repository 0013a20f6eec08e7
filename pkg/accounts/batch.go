package accounts

import (
	"cmp"
	"database/sql"
	"errors"
	"sync"

	"modernc.org/sqlite"
)

// A batcher lets operations that wait for their turn share one transaction, and so its locks and
// its wait for the disk. When a whole school plays at once, that is most of the store's work.
type batcher struct {
	mu   sync.Mutex
	open *batch // that an operation can still join, or nil
}

type batch struct {
	operations []*queued
	done       chan struct{}
	err        error // of the store, which fails them all
}

type queued struct {
	operation func(*sql.Tx) error
	refusal   error
}

// together is [Store.transact] for a quick operation, which may share its transaction. An error
// of SQLite's fails the whole batch. Any other goes to this caller alone, and undoes nothing, so
// an operation must refuse before it writes.
func (s *Store) together(mode access, operation func(*sql.Tx) error) error {
	own := &queued{operation: operation}
	b, isFirst := s.batchers[mode].join(own)
	if isFirst {
		s.runBatch(mode, b)
	}
	<-b.done
	return cmp.Or(b.err, own.refusal)
}

func (s *Store) runBatch(mode access, b *batch) {
	defer close(b.done)
	defer s.batchers[mode].seal(b)
	b.err = s.transact(mode, func(tx *sql.Tx) error {
		s.batchers[mode].seal(b)
		for _, q := range b.operations {
			q.refusal = q.operation(tx)
			if _, isSQLite := errors.AsType[*sqlite.Error](q.refusal); isSQLite {
				return q.refusal
			}
		}
		return nil
	})
}

func (bs *batcher) join(q *queued) (b *batch, isFirst bool) {
	bs.mu.Lock()
	defer bs.mu.Unlock()
	isFirst = bs.open == nil
	if isFirst {
		bs.open = &batch{done: make(chan struct{})}
	}
	bs.open.operations = append(bs.open.operations, q)
	return bs.open, isFirst
}

func (bs *batcher) seal(b *batch) {
	bs.mu.Lock()
	defer bs.mu.Unlock()
	if bs.open == b {
		bs.open = nil
	}
}
