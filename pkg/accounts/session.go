package accounts

import (
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"errors"
	"time"
)

const adminLifetime = 15 * time.Minute

// A Token is the secret by which a sign-in is resumed. The store keeps only its hash.
type Token string

func (t Token) hash() []byte { return sum(string(t)) }

func sum(text string) []byte {
	digest := sha256.Sum256([]byte(text))
	return digest[:]
}

// A Session is a sign-in. It ends when it expires or is signed out, and when its account
// is deleted, given a new password, or blocked by the admin. Wrong passwords end none.
type Session struct {
	store   *Store
	id      int64
	name    string
	token   Token
	expires time.Time
	stays   bool // as [Player.StaySignedIn] has it

	// These are zero unless it is a browser's.
	address string
	ends    time.Time // however much it is used
}

// SignIn checks a password. A wrong one gives [ErrWrongPassword] and is counted.
// The last wrong one allowed is also an [ErrBlocked], or for the admin an
// [ErrLocked], which lasts 10 minutes. The admin's sign-in lasts 15.
func (s *Store) SignIn(name, password string) (*Session, error) {
	if IsAdmin(name) {
		return s.SignInFor(name, password, adminLifetime)
	}
	return s.SignInFor(name, password, s.opts.LoginLifetime)
}

// SignInFor is [Store.SignIn] for a sign-in that lasts as long as the caller says.
func (s *Store) SignInFor(name, password string, lifetime time.Duration) (*Session, error) {
	return s.Form("").signIn(name, []string{password}, &Session{expires: s.after(lifetime)})
}

// after returns a time from now, rounded up to the store's whole seconds.
func (s *Store) after(wait time.Duration) time.Time {
	return time.Unix(s.opts.Now().Add(wait+time.Second-1).Unix(), 0)
}

// signIn completes a session that has its times.
func (f Form) signIn(name string, readings []string, session *Session) (*Session, error) {
	s := f.store
	session.store = s
	mode := writeSignIn
	if session.address != "" && !IsAdmin(name) { // a class is using the file, so its wrong passwords must count
		mode = write
	}
	isInMemory := s.isInMemory()
	err := f.attempt(mode, name, readings, func(tx *sql.Tx, a account) error {
		session.token = Token(rand.Text())
		if isInMemory && session.address == "" {
			session.token = provenToken(a, session.expires.Unix(), rand.Text())
		}
		session.id = a.id
		session.name = a.name
		_, err := tx.Exec(`UPDATE accounts SET failures = 0, last_login_at = ? WHERE id = ?`, s.opts.Now().Unix(), a.id)
		if err != nil {
			return err
		}
		if err := s.endExpiredSessions(tx); err != nil {
			return err
		}
		return session.insert(tx, a.id)
	})
	if err != nil {
		return nil, err
	}
	return session, nil
}

func (s *Session) insert(tx *sql.Tx, accountID int64) error {
	_, err := tx.Exec(`INSERT INTO sessions VALUES (?, ?, ?, ?, ?, ?)`,
		s.token.hash(), accountID, s.expires.Unix(), s.address, max(s.ends.Unix(), 0), s.stays)
	return err
}

// Resume returns the sign-in that token stands for, or [ErrSignedOut].
func (s *Store) Resume(token Token) (*Session, error) {
	if err := s.admitProven(token); err != nil {
		return nil, err
	}
	return s.resume(token, "")
}

func (s *Store) resume(token Token, address string) (*Session, error) {
	session := &Session{store: s, token: token}
	var expires, ends int64
	err := s.transact(read, func(tx *sql.Tx) error {
		err := tx.QueryRow(`SELECT id, name, expires_at, ends_at, address, stays
			FROM sessions JOIN accounts ON id = account_id
			WHERE token_hash = ? AND expires_at > ?`, token.hash(), s.opts.Now().Unix()).
			Scan(&session.id, &session.name, &expires, &ends, &session.address, &session.stays)
		if errors.Is(err, sql.ErrNoRows) {
			return whyEnded(tx, token)
		}
		return err
	})
	if errors.Is(err, errNoFile) {
		return nil, ErrSignedOut
	}
	if err != nil {
		return nil, err
	}
	if session.address != address {
		return nil, signedOut(ErrOtherAddress)
	}
	session.expires = time.Unix(expires, 0)
	session.ends = time.Unix(ends, 0)
	return session, nil
}

// Name returns the account's name as it was first spelt.
func (s *Session) Name() string { return s.name }

// AccountID returns a number that no other account of the store ever has, even
// under the same name.
func (s *Session) AccountID() int64 { return s.id }

// Token returns the secret for [Store.Resume].
func (s *Session) Token() Token { return s.token }

// ExpiresAt returns the time at which the sign-in ends by itself.
func (s *Session) ExpiresAt() time.Time { return s.expires }

// Player returns what a player may do, or nil if this is the admin.
func (s *Session) Player() *Player {
	if IsAdmin(s.name) {
		return nil
	}
	return &Player{s}
}

// Admin returns what the admin may do, or nil if this is a player.
func (s *Session) Admin() *Admin {
	if !IsAdmin(s.name) {
		return nil
	}
	return &Admin{s}
}

// Check returns [ErrSignedOut] if the sign-in has ended.
func (s *Session) Check() error { return s.transact(read, func(*sql.Tx) error { return nil }) }

// SignOut ends the sign-in, if it has not ended already.
func (s *Session) SignOut() error {
	return s.store.transact(writeSignIn, exec(`DELETE FROM sessions WHERE token_hash = ?`, s.token.hash()))
}

// transact runs operation only if the sign-in still stands.
func (s *Session) transact(mode access, operation func(*sql.Tx) error) error {
	return s.store.transact(mode, func(tx *sql.Tx) error {
		if err := s.check(tx); err != nil {
			return err
		}
		return operation(tx)
	})
}

func (s *Session) check(tx *sql.Tx) error {
	var signedIn bool
	err := tx.QueryRow(`SELECT EXISTS (SELECT 1 FROM sessions
			WHERE token_hash = ? AND account_id = a.id AND expires_at > ?)
		FROM accounts a WHERE id = ?`, s.token.hash(), s.store.opts.Now().Unix(), s.id).Scan(&signedIn)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return signedOut(ErrDeleted)
	case err != nil:
		return err
	case !signedIn:
		return whyEnded(tx, s.token)
	}
	return nil
}
