package accounts

import (
	"crypto/subtle"
	"database/sql"
	"encoding/hex"
	"errors"
)

// A Spectator sees the challenges and their leaderboards as the admin does, and can do
// nothing else. It is for a screen that must keep running while nobody is signed in.
type Spectator struct{ store *Store }

// SpectatorKey returns the secret for [Store.Spectate]. It holds until the admin's password changes.
func (a *Admin) SpectatorKey() (Token, error) { return query(a.session, spectatorKey) }

// spectatorKey says nothing of the password, since the hash that it is made of holds a random salt.
func spectatorKey(tx *sql.Tx) (Token, error) {
	admin, err := findAccount(tx, AdminName)
	return Token(hex.EncodeToString(sum("spectator " + admin.hash)[:16])), err
}

// Spectate returns the spectator for a key, or [ErrSignedOut].
func (s *Store) Spectate(key Token) (*Spectator, error) {
	right, err := query(s, spectatorKey)
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return nil, err
	}
	if err != nil || subtle.ConstantTimeCompare([]byte(key), []byte(right)) != 1 {
		return nil, ErrSignedOut
	}
	return &Spectator{store: s}, nil
}

// Challenges returns all the challenges, newest first.
func (s *Spectator) Challenges() ([]Challenge, error) {
	const noAccount = 0
	return query(s.store, func(tx *sql.Tx) ([]Challenge, error) { return challengesFor(tx, noAccount) })
}

// ChallengeRefs is [Session.ChallengeRefs] for a spectator.
func (s *Spectator) ChallengeRefs() ([]ChallengeRef, error) { return query(s.store, challengeRefs) }

// Leaderboard returns that of a challenge, or for "" that of today's puzzle. It leaves out
// the players whom the admin has blocked.
func (s *Spectator) Leaderboard(challenge string) *Leaderboard {
	return s.LeaderboardOf(ChallengeRef{Name: challenge})
}

// LeaderboardOf is [Spectator.Leaderboard] for a challenge that may be renamed. The zero one is today's puzzle.
func (s *Spectator) LeaderboardOf(c ChallengeRef) *Leaderboard {
	board := &Leaderboard{store: s.store, challenge: challengeKey{c.ID, c.Name}, forAdmin: true, isPublic: true}
	return board.On(s.store.opts.Now())
}
