package accounts

import (
	"database/sql"
	"net/netip"
	"slices"
	"strings"
	"time"
)

const (
	// IdleLimit is how long a browser's sign-in lasts without [Session.Touch].
	IdleLimit = 30 * time.Minute
	// touchEvery spares the store a write for each request. It is added to the limit, so that none is cut short.
	touchEvery = 15 * time.Second
	// adminDay is the longest that the admin's sign-in in a browser lasts.
	adminDay = 12 * time.Hour
)

// SignInFrom is [Store.SignIn] for a browser, whose token others may see on its way. The
// sign-in can be resumed only from the same address, and ends after the [IdleLimit].
// A space that a phone has added after the right password does no harm.
func (s *Store) SignInFrom(address netip.Addr, name, password string) (*Session, error) {
	return s.Form("").SignInFrom(address, name, password)
}

// SignInFrom is [Store.SignInFrom] for a form that may be sent again.
func (f Form) SignInFrom(address netip.Addr, name, password string) (*Session, error) {
	s := f.store
	session := &Session{address: address.String(), ends: s.after(s.opts.LoginLifetime)}
	if IsAdmin(name) {
		session.ends = s.after(adminDay)
	}
	session.expires = s.idleUntil(session.ends)
	readings := slices.Compact([]string{password, strings.TrimRight(password, " ")})
	return f.signIn(name, readings, session)
}

func (s *Store) idleUntil(ends time.Time) time.Time {
	if idle := s.after(IdleLimit + touchEvery); idle.Before(ends) {
		return idle
	}
	return ends
}

// ResumeFrom is [Store.Resume] for a sign-in of [Store.SignInFrom].
func (s *Store) ResumeFrom(address netip.Addr, token Token) (*Session, error) {
	return s.resume(token, address.String())
}

// Touch notes that a person is using a browser's sign-in. It does nothing to any other.
func (s *Session) Touch() error {
	until := s.store.idleUntil(s.ends)
	if until.Sub(s.expires) < touchEvery {
		return nil
	}
	extend := func(tx *sql.Tx) error {
		_, err := tx.Exec(`UPDATE sessions SET expires_at = ? WHERE token_hash = ? AND expires_at > ?`,
			until.Unix(), s.token.hash(), s.store.opts.Now().Unix())
		return err
	}
	if s.store.isInMemory() {
		return s.store.transact(writeSignIn, extend)
	}
	return s.store.writeBatched(extend)
}

// EndBrowserSignIns logs every player out of every browser. Sign-ins on terminals stay.
func (a *Admin) EndBrowserSignIns() error {
	const signOut = `DELETE FROM sessions WHERE address != '' AND account_id != ?`
	return a.session.transact(writeSignIn, exec(signOut, a.session.id))
}
