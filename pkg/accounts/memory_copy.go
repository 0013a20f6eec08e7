package accounts

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"net/url"
	"os"
	"strings"

	"modernc.org/sqlite"
)

// Signing in writes to the store, and so does a migration. Where the file must not or cannot be
// written, the store works on a copy in memory until there is more to save than a sign-in.

// connectDespiteFullDisk copies the store to memory. If there is no room for the -shm file, it
// locks the store exclusively, which needs none.
func (s *Store) connectDespiteFullDisk() error {
	options := url.Values{"mode": {"rw"}, "_pragma": {"busy_timeout(5000)"}}
	if s.copyToMemory(options) == nil {
		return nil
	}
	options.Add("_pragma", "locking_mode(exclusive)")
	return s.copyToMemory(options)
}

// retryInMemory goes on in memory, once the disk has turned out to be full.
func (s *Store) retryInMemory(work func(*sql.DB) error) error {
	s.mu.Lock()
	err := s.connectDespiteFullDisk()
	db := s.inMemory
	s.mu.Unlock()
	if err != nil {
		return fmt.Errorf("cannot read the store %s: %w", s.path, explain(err))
	}
	return work(db)
}

// copyToMemory reads the file, opened with those options, and brings the copy to the current format.
func (s *Store) copyToMemory(options url.Values) error {
	db, err := sql.Open("sqlite", ":memory:?_pragma=foreign_keys(1)")
	if err != nil {
		return err
	}
	db.SetMaxOpenConns(1) // each connection would have a database of its own
	err = copyPages(db, fileURL(s.path, options))
	if err == nil {
		err = prepare(db, func(int, int) {})
	}
	if err != nil {
		_ = db.Close()
		return err
	}
	s.inMemory = db
	return nil
}

func copyPages(db *sql.DB, source string) error {
	conn, err := db.Conn(context.Background())
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }()
	type restorer interface {
		NewRestore(source string) (*sqlite.Backup, error)
	}
	return conn.Raw(func(raw any) error {
		pages, err := raw.(restorer).NewRestore(source)
		if err != nil {
			return err
		}
		const all = -1
		_, err = pages.Step(all)
		return cmp.Or(pages.Finish(), err)
	})
}

func (s *Store) isInMemory() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.inMemory != nil
}

// leaveMemory goes on with the file itself, if there is something to save, or if another program has
// made a store of the backup. In the first case, the sign-ins that were made meanwhile stand.
func (s *Store) leaveMemory(mode access) error {
	now, err := os.Stat(s.path)
	hasChanged := !s.opts.CopyIfFull && err == nil && !now.ModTime().Equal(s.file.ModTime())
	if mode != write && (!hasChanged || KindOfFile(s.path) == BackupFile) {
		return nil
	}
	if s.db == nil {
		if err := s.connectToFile(); err != nil {
			return err
		}
	}
	if !hasChanged {
		if err := s.saveSignIns(); err != nil {
			return err
		}
	}
	s.leftMemory = s.inMemory // which another goroutine may still be reading
	s.inMemory = nil
	return nil
}

func (s *Store) saveSignIns() error {
	var signIns string
	err := s.inMemory.QueryRow(`SELECT json_group_array(json_array(hex(token_hash), password_hash, expires_at,
		address, ends_at)) FROM sessions JOIN accounts ON id = account_id`).Scan(&signIns)
	if err != nil {
		return err
	}
	_, err = s.db.Exec(`INSERT OR IGNORE INTO sessions
		SELECT unhex(value ->> 0), a.id, value ->> 2, value ->> 3, value ->> 4, false
		FROM json_each(?) JOIN accounts a ON password_hash = value ->> 1`, signIns)
	return err
}

// A terminal's sign-in to a backup is kept nowhere, yet the next command is to resume it. So its
// token proves itself, by a sum of the account's password hash.

func provenToken(a account, expires int64, random string) Token {
	proof := sum(fmt.Sprint(a.hash, " ", a.id, " ", expires, " ", random))
	return Token(fmt.Sprintf("%d.%d.%s.%x", a.id, expires, random, proof))
}

// admitProven adds to a copy in memory the sign-in that a token proves, if it proves one.
func (s *Store) admitProven(token Token) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.inMemory == nil {
		return nil
	}
	var a account
	var expires int64
	var random string
	_, _ = fmt.Sscan(strings.ReplaceAll(string(token), ".", " "), &a.id, &expires, &random) // or it proves nothing
	err := s.inMemory.QueryRow(`SELECT coalesce(max(password_hash), '') FROM accounts WHERE id = ?`, a.id).Scan(&a.hash)
	if err != nil || a.hash == "" || token != provenToken(a, expires, random) {
		return err
	}
	const admit = `INSERT OR IGNORE INTO sessions (token_hash, account_id, expires_at) VALUES (?, ?, ?)`
	_, err = s.inMemory.Exec(admit, token.hash(), a.id, expires)
	return err
}
