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

type access int

const (
	read access = iota
	write
	// writeSignIn is a write that only keeps track of a sign-in, and so leaves a backup as it is.
	writeSignIn
)

func (a access) String() string {
	if a == read {
		return "read"
	}
	return "write"
}

// transact runs one operation as one transaction.
func (s *Store) transact(mode access, operation func(*sql.Tx) error) error {
	return s.use(mode, func(db *sql.DB) error { return transact(db, mode, operation) })
}

// A transactor is a [Store], or a [Session], which first checks its sign-in.
type transactor interface {
	transact(mode access, operation func(*sql.Tx) error) error
}

// transactValue runs operation as one transaction, and returns its value only if that succeeds.
func transactValue[T any](t transactor, mode access, operation func(*sql.Tx) (T, error)) (T, error) {
	var value, nothing T
	err := t.transact(mode, func(tx *sql.Tx) (err error) {
		value, err = operation(tx)
		return err
	})
	if err != nil {
		return nothing, err
	}
	return value, nil
}

// query is [transactValue] for an operation that only reads.
func query[T any](t transactor, operation func(*sql.Tx) (T, error)) (T, error) {
	return transactValue(t, read, operation)
}

// use runs work in its turn, again for as long as it finds the store locked, and explains a failure.
func (s *Store) use(mode access, work func(*sql.DB) error) error {
	began := time.Now()
	defer s.takeTurn(mode)()
	db, err := s.database(mode)
	if err != nil {
		return err
	}
	err = s.whileBusy(began, func() error {
		if err := s.checkInPlace(); err != nil {
			return err
		}
		return work(db)
	})
	if s.opts.CopyIfFull && mode == writeSignIn && errors.Is(explain(err), errDisk) {
		return s.retryInMemory(work)
	}
	if err == nil && mode != read && !s.isInMemory() {
		s.logTimer.Reset(quietTime)
		err = s.checkInPlace()
	}
	if errors.Is(err, errDisplaced) {
		// SQLite would leave the pages in the log, away from their own store and beside its successor.
		s.emptied.Do(func() { _ = emptyLog(db) })
	}
	_, isSQLite := errors.AsType[*sqlite.Error](err)
	if isSQLite || errors.Is(err, errDisplaced) {
		return fmt.Errorf("cannot %s the store %s: %w", mode, s.path, explain(err))
	}
	return err
}

// takeTurn waits until this process has room for another reader, or for its one writer.
func (s *Store) takeTurn(mode access) (release func()) {
	s.turns[mode] <- struct{}{}
	return func() { <-s.turns[mode] }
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

// A connection is an [*sql.DB], or one [*sql.Conn] of it.
type connection interface {
	BeginTx(context.Context, *sql.TxOptions) (*sql.Tx, error)
}

func transact(db connection, mode access, operation func(*sql.Tx) error) error {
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

// exec returns an operation that runs one statement.
func exec(statement string, args ...any) func(*sql.Tx) error {
	return func(tx *sql.Tx) error {
		_, err := tx.Exec(statement, args...)
		return err
	}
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
	return list, err
}
