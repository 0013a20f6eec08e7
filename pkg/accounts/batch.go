package accounts

import (
	"database/sql"
	"sync"
)

// A batcher lets writes that wait for their turn share one transaction, and so one
// wait for the disk. When a whole school finishes at once, that is most of the time.
type batcher struct {
	mu   sync.Mutex
	open *batch // that a write can still join, or nil
}

type batch struct {
	writes []func(*sql.Tx) error
	done   chan struct{}
	err    error
}

// writeTogether returns once the write is committed. An error fails the whole
// batch, so a write must return only those of the store.
func (s *Store) writeTogether(operation func(*sql.Tx) error) error {
	b, isFirst := s.batcher.join(operation)
	if !isFirst {
		<-b.done
		return b.err
	}
	defer close(b.done)
	defer s.batcher.seal(b)
	b.err = s.transact(write, func(tx *sql.Tx) error {
		s.batcher.seal(b)
		for _, operation := range b.writes {
			if err := operation(tx); err != nil {
				return err
			}
		}
		return nil
	})
	return b.err
}

func (bs *batcher) join(operation func(*sql.Tx) error) (b *batch, isFirst bool) {
	bs.mu.Lock()
	defer bs.mu.Unlock()
	isFirst = bs.open == nil
	if isFirst {
		bs.open = &batch{done: make(chan struct{})}
	}
	bs.open.writes = append(bs.open.writes, operation)
	return bs.open, isFirst
}

func (bs *batcher) seal(b *batch) {
	bs.mu.Lock()
	defer bs.mu.Unlock()
	if bs.open == b {
		bs.open = nil
	}
}
