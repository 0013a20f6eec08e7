package accounts

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"time"

	"modernc.org/sqlite"
)

type access string

const (
	read  access = "read"
	write access = "write"
)

// transact runs one operation as one transaction.
func (s *Store) transact(mode access, operation func(*sql.Tx) error) error {
	db, err := s.database()
	if err != nil {
		return err
	}
	began := time.Now()
	_ = s.turns[mode].Acquire(context.Background(), 1) // fails only if the context ends
	defer s.turns[mode].Release(1)
	err = s.whileBusy(began, func() error {
		if err := s.checkInPlace(); err != nil {
			return err
		}
		return transact(db, mode, operation)
	})
	if err == nil && mode == write {
		err = s.checkInPlace()
	}
	if errors.Is(err, errDisplaced) {
		s.emptyLog(db)
	}
	_, isSQLite := errors.AsType[*sqlite.Error](err)
	if isSQLite || errors.Is(err, errDisplaced) {
		return fmt.Errorf("cannot %s the store %s: %w", mode, s.path, explain(err))
	}
	return err
}

// whileBusy repeats an attempt that finds the store locked, for as long as
// [Options.KeepWaiting] agrees.
func (s *Store) whileBusy(began time.Time, attempt func() error) error {
	for {
		err := attempt()
		if !errors.Is(explain(err), ErrBusy) || !s.opts.KeepWaiting(time.Since(began)) {
			return err
		}
		time.Sleep(rand.N(20 * time.Millisecond)) // some locks are refused at once
	}
}

// checkInPlace makes sure that the path still leads to the file that is open.
func (s *Store) checkInPlace() error {
	if now, err := os.Stat(s.path); err != nil || !os.SameFile(now, s.file) {
		return errDisplaced
	}
	return nil
}

// emptyLog moves the log's pages into a file that has lost its place, as SQLite
// would not. That keeps them with their own store, and out of its successor.
func (s *Store) emptyLog(db *sql.DB) {
	s.emptied.Do(func() { _, _ = db.Exec("PRAGMA wal_checkpoint(TRUNCATE)") })
}

func transact(db *sql.DB, mode access, operation func(*sql.Tx) error) error {
	tx, err := db.BeginTx(context.Background(), &sql.TxOptions{ReadOnly: mode == read})
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	if err := operation(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// forEach calls visit for each row of a query.
func forEach(tx *sql.Tx, visit func(*sql.Rows) error, query string, args ...any) error {
	rows, err := tx.Query(query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := visit(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// collect turns the rows of a query into a list, which is never nil.
func collect[T any](tx *sql.Tx, scan func(*sql.Rows, *T) error, query string, args ...any) ([]T, error) {
	list := []T{}
	err := forEach(tx, func(rows *sql.Rows) error {
		var item T
		err := scan(rows, &item)
		list = append(list, item)
		return err
	}, query, args...)
	if err != nil {
		return nil, err
	}
	return list, nil
}
