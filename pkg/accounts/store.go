// Package accounts keeps players, their sign-ins and their results in one
// SQLite file that many processes can share.
//
// Signing in gives a [Session], and a session gives the [Player] or the [Admin]
// whose methods are what that person may do. Each of those methods checks that
// the sign-in still stands, so a caller cannot forget to.
package accounts

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"
	"sync"
	"time"

	"modernc.org/sqlite"
)

// Options are the rules of a [Store]. A zero field means its default.
type Options struct {
	LoginAttempts int              // wrong passwords in a row that block a player; 3
	LoginLifetime time.Duration    // how long a player's sign-in lasts; 8 hours
	Password      PasswordRule     // for players; exactly 6 ASCII letters or digits
	Now           func() time.Time // the clock; time.Now
}

// A Store is one file of accounts. It is safe for concurrent use.
type Store struct {
	path string
	opts Options

	mu sync.Mutex
	db *sql.DB // nil until the file exists
}

// Open returns the store at path. A missing file reads as an empty store and is
// created with the first account. A file that is damaged, newer than this
// package or another program's is refused and left untouched.
func Open(path string, opts Options) (*Store, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	opts.LoginAttempts = cmp.Or(opts.LoginAttempts, 3)
	opts.LoginLifetime = cmp.Or(opts.LoginLifetime, 8*time.Hour)
	opts.Password = cmp.Or(opts.Password, PasswordRule{MinLength: 6, MaxLength: 6, Alphanumeric: true})
	if opts.Now == nil {
		opts.Now = time.Now
	}
	s := &Store{path: path, opts: opts}
	if _, err := s.database(); err != nil && !errors.Is(err, errNoFile) {
		return nil, err
	}
	return s, nil
}

// Path returns the absolute path of the store's file.
func (s *Store) Path() string { return s.path }

// Close releases the file.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.db == nil {
		return nil
	}
	return s.db.Close()
}

// errNoFile is an [sql.ErrNoRows], since a missing store holds nothing.
var errNoFile = fmt.Errorf("the store does not exist: %w", sql.ErrNoRows)

// database connects on first use.
func (s *Store) database() (*sql.DB, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.db == nil {
		db, err := connect(s.path)
		if err != nil {
			return nil, fmt.Errorf("cannot open the store %s: %w", s.path, explain(err))
		}
		s.db = db
	}
	return s.db, nil
}

type access bool

const (
	read  access = false
	write access = true
)

// transact runs one operation as one transaction.
func (s *Store) transact(mode access, operation func(*sql.Tx) error) error {
	db, err := s.database()
	if err != nil {
		return err
	}
	err = transact(db, mode, operation)
	if _, ok := errors.AsType[*sqlite.Error](err); ok {
		verb := map[access]string{read: "read", write: "write"}[mode]
		return fmt.Errorf("cannot %s the store %s: %w", verb, s.path, explain(err))
	}
	return err
}

func transact(db *sql.DB, mode access, operation func(*sql.Tx) error) error {
	tx, err := db.BeginTx(context.Background(), &sql.TxOptions{ReadOnly: mode == read})
	if err != nil {
		return err
	}
	if err := operation(tx); err != nil {
		_ = tx.Rollback() // the operation's error is the one to report
		return err
	}
	return tx.Commit()
}

// collect turns the rows of a query into a list, which is never nil.
func collect[T any](tx *sql.Tx, scan func(*sql.Rows, *T) error, query string, args ...any) ([]T, error) {
	rows, err := tx.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	list := []T{}
	for rows.Next() {
		var item T
		if err := scan(rows, &item); err != nil {
			return nil, err
		}
		list = append(list, item)
	}
	return list, rows.Err()
}
