package accounts

import (
	"time"
)

const (
	// StayLimit is how long a sign-in lasts without [Session.Touch], once [Player.StaySignedIn] was called.
	StayLimit = 30 * 24 * time.Hour
	// touchEvery spares the store a write for each request.
	touchEvery = 15 * time.Second
)

// StaySignedIn makes the sign-in last until the [StayLimit] passes without [Session.Touch].
// It refuses a browser's sign-in, whose token others may see.
func (p *Player) StaySignedIn() error {
	s := p.session
	if s.address != "" {
		return Denial("a browser cannot stay signed in")
	}
	until := s.store.after(StayLimit)
	const stay = `UPDATE sessions SET stays = 1, expires_at = max(expires_at, ?) WHERE token_hash = ?`
	if err := s.transact(write, exec(stay, until.Unix(), s.token.hash())); err != nil {
		return err
	}
	s.stays = true
	if until.After(s.expires) {
		s.expires = until
	}
	return nil
}

// Touch notes that a person is using the sign-in. That extends a browser's, and one that
// stays signed in. It does nothing to any other, nor to one that has ended.
func (s *Session) Touch() error {
	until := s.store.idleUntil(s.ends)
	if s.stays {
		until = s.store.after(StayLimit)
	}
	if until.Sub(s.expires) < touchEvery {
		return nil
	}
	extend := exec(`UPDATE sessions SET expires_at = ? WHERE token_hash = ? AND expires_at > ?`,
		until.Unix(), s.token.hash(), s.store.opts.Now().Unix())
	if s.store.isInMemory() {
		return s.store.transact(writeSignIn, extend)
	}
	return s.store.writeBatched(extend)
}
