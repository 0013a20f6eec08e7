package accounts

import (
	"net/netip"
	"slices"
	"strings"
	"time"
)

const (
	// IdleLimit is how long a browser's sign-in lasts without [Session.Touch].
	IdleLimit = 30 * time.Minute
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

// idleUntil adds touchEvery to the limit, so that no sign-in is cut short.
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

// EndBrowserSignIns logs every player out of every browser. Sign-ins on terminals stay.
func (a *Admin) EndBrowserSignIns() error {
	const signOut = `DELETE FROM sessions WHERE address != '' AND account_id != ?`
	return a.session.transact(writeSignIn, exec(signOut, a.session.id))
}
