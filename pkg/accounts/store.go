// Package accounts keeps players, their sign-ins and their results in one
// SQLite file that many processes can share.
//
// Signing in gives a [Session], and a session gives the [Player] or the [Admin]
// whose methods are what that person may do. Each of those methods checks that
// the sign-in still stands, so a caller cannot forget to.
package accounts

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"
)

// Options are the rules of a [Store]. A zero field means its default.
type Options struct {
	LoginAttempts int              // wrong passwords in a row that block a player; 3
	LoginLifetime time.Duration    // how long a player's sign-in lasts; 8 hours
	Password      PasswordRule     // for players; exactly 6 ASCII letters or digits
	Now           func() time.Time // the clock; time.Now
	// KeepWaiting is asked several times a second while another program keeps
	// the store locked. If it says no, the operation gives an [ErrBusy]. The
	// default waits for 30 seconds.
	KeepWaiting func(waited time.Duration) bool

	// AdoptBackup says that a backup at the path was put there to be the store. Otherwise a
	// backup stays as it is, through any reading and signing in, until something is saved to it.
	AdoptBackup bool
	// CopyIfFull lets the admin sign in and take a backup while the store's disk is full. A wrong password is
	// then not counted, so set it only for someone who could read the file anyway.
	CopyIfFull bool

	// OnMigrated is told that a store of an earlier format was brought up to date.
	OnMigrated func(from, to int)
	// OnStrayLog is told where another store's write-ahead log, which lay beside this one, was moved.
	OnStrayLog func(movedTo string)
}

// WithDefaults returns the options with each zero field filled in.
func (o Options) WithDefaults() Options {
	o.LoginAttempts = cmp.Or(o.LoginAttempts, 3)
	o.LoginLifetime = cmp.Or(o.LoginLifetime, 8*time.Hour)
	o.Password = cmp.Or(o.Password, PasswordRule{MinLength: 6, MaxLength: 6, Alphanumeric: true})
	if o.Now == nil {
		o.Now = time.Now
	}
	if o.KeepWaiting == nil {
		o.KeepWaiting = func(waited time.Duration) bool { return waited < 30*time.Second }
	}
	if o.OnMigrated == nil {
		o.OnMigrated = func(int, int) {}
	}
	if o.OnStrayLog == nil {
		o.OnStrayLog = func(string) {}
	}
	return o
}

// A Store is one file of accounts. It is safe for concurrent use. If the file
// is removed or replaced while it is open, every operation fails.
type Store struct {
	path     string
	opts     Options
	turns    map[access]chan struct{} // a queue is fairer and quicker than SQLite's polling
	batcher  batcher
	emptied  sync.Once
	logTimer *time.Timer // is stopped unless the log has yet to be emptied
	isClosed atomic.Bool

	mu         sync.Mutex
	file       fs.FileInfo // which file is open
	db         *sql.DB     // nil until the file itself is open
	inMemory   *sql.DB     // a copy that is used in place of db, or nil
	leftMemory *sql.DB     // the copy once it is no longer used, or nil
}

// Open returns the store at path. A missing file reads as an empty store and is
// created with the first account. A file that is damaged, newer than this
// package or another program's is refused and left untouched.
func Open(path string, opts Options) (*Store, error) {
	s, err := newStore(path, opts)
	if err != nil {
		return nil, err
	}
	_, err = s.database(read)
	s.clearKilledRestore()
	if err != nil && !errors.Is(err, errNoFile) {
		return nil, err
	}
	return s, nil
}

// newStore returns a store that has not looked at its file yet.
func newStore(path string, opts Options) (*Store, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	s := &Store{path: path, opts: opts.WithDefaults()}
	s.turns = map[access]chan struct{}{read: make(chan struct{}, maxReaders), write: make(chan struct{}, 1)}
	s.turns[writeSignIn] = s.turns[write]
	s.logTimer = time.AfterFunc(math.MaxInt64, s.emptyIdleLog)
	s.logTimer.Stop()
	return s, nil
}

// Path returns the absolute path of the store's file.
func (s *Store) Path() string { return s.path }

// today returns the date as the store spells it.
func (s *Store) today() string { return s.opts.Now().Format(time.DateOnly) }

// Close releases the file.
func (s *Store) Close() error {
	s.isClosed.Store(true)
	isLogInUse := s.logTimer.Stop()
	s.mu.Lock()
	defer s.mu.Unlock()
	if memory := cmp.Or(s.inMemory, s.leftMemory); memory != nil {
		_ = memory.Close()
	}
	if s.db == nil {
		return nil
	}
	if isLogInUse || s.checkInPlace() != nil {
		_ = emptyLog(s.db) // what is left in it is safe there
	}
	defer openFiles.remove(s)
	return s.db.Close()
}

// errNoFile is an [sql.ErrNoRows], since a missing store holds nothing.
var errNoFile = fmt.Errorf("the store does not exist: %w", sql.ErrNoRows)

// database returns the one for a kind of access. It connects on first use.
func (s *Store) database(mode access) (_ *sql.DB, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.db == nil && s.inMemory == nil {
		err = s.connect()
	}
	if s.inMemory != nil {
		err = s.leaveMemory(mode)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open the store %s: %w", s.path, explain(err))
	}
	return cmp.Or(s.inMemory, s.db), nil
}
