package accounts

import (
	"database/sql"
	"errors"
	"fmt"
	"time"
)

// reasonKept is how long the store remembers why a sign-in ended.
const reasonKept = 7 * 24 * time.Hour

// An endReason is why a sign-in ended, as the store spells it.
type endReason string

const (
	endedExpired endReason = "expired"
	endedBlocked endReason = "blocked"
	endedReset   endReason = "reset"
	endedChanged endReason = "changed"
)

var causes = map[endReason]error{
	endedExpired: ErrExpired,
	endedBlocked: ErrBlocked,
	endedReset:   ErrReset,
	endedChanged: ErrPasswordChanged,
}

func signedOut(cause error) error { return fmt.Errorf("%w: %w", ErrSignedOut, cause) }

// endSessions ends every sign-in of an account but the one with the token keep.
func (s *Store) endSessions(tx *sql.Tx, id int64, keep Token, reason endReason) error {
	return s.endSessionsWhere(tx, reason, "account_id = ? AND token_hash != ?", id, keep.hash())
}

// endExpiredSessions ends the sign-ins that have expired, and forgets old reasons.
func (s *Store) endExpiredSessions(tx *sql.Tx) error {
	now := s.opts.Now()
	if _, err := tx.Exec(`DELETE FROM ended_sessions WHERE ended_at < ?`, now.Add(-reasonKept).Unix()); err != nil {
		return err
	}
	return s.endSessionsWhere(tx, endedExpired, "expires_at <= ?", now.Unix())
}

// endSessionsWhere ends the sign-ins that meet a constant SQL condition.
func (s *Store) endSessionsWhere(tx *sql.Tx, reason endReason, condition string, args ...any) error {
	const note = `INSERT INTO ended_sessions SELECT token_hash, account_id, ?, ? FROM sessions WHERE `
	if _, err := tx.Exec(note+condition, append([]any{reason, s.opts.Now().Unix()}, args...)...); err != nil {
		return err
	}
	_, err := tx.Exec(`DELETE FROM sessions WHERE `+condition, args...)
	return err
}

// whyEnded returns the [ErrSignedOut] for a token that opens nothing.
func whyEnded(tx *sql.Tx, token Token) error {
	var deleted bool
	var reason endReason
	err := tx.QueryRow(`SELECT account_id IS NULL, reason FROM ended_sessions WHERE token_hash = ?1
		UNION ALL SELECT false, 'expired' FROM sessions WHERE token_hash = ?1`, token.hash()).Scan(&deleted, &reason)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return ErrSignedOut
	case err != nil:
		return err
	case deleted:
		return signedOut(ErrDeleted)
	}
	return signedOut(causes[reason])
}
