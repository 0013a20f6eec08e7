package accounts

import (
	"database/sql"
	"errors"
	"fmt"
	"time"
)

const adminLockTime = 10 * time.Minute

// errStale means that the password changed while a try was being hashed.
var errStale = errors.New("stale hash")

// CheckSignIn returns the refusal that [Store.SignIn] would give name whatever
// the password: [ErrUnknown], [ErrNoAdmin], [ErrBlocked] or [ErrLocked].
func (s *Store) CheckSignIn(name string) error {
	_, err := s.lookUp(name)
	return err
}

// TriesLeft returns how many wrong passwords an account can still take, the one that
// blocks it included. Its errors are those of [Store.CheckSignIn].
func (s *Store) TriesLeft(name string) (int, error) {
	a, err := s.lookUp(name)
	return max(s.opts.LoginAttempts-a.failures, 1), err
}

func (s *Store) lookUp(name string) (account, error) {
	a, err := query(s, func(tx *sql.Tx) (account, error) { return s.admit(tx, name) })
	return a, orUnknown(err, name)
}

// admit returns the account if it may try a password now.
func (s *Store) admit(tx *sql.Tx, name string) (account, error) {
	a, err := findAccount(tx, name)
	wait := a.lockedUntil - s.opts.Now().Unix()
	switch {
	case err != nil:
		return a, err
	case a.blocked:
		return a, ErrBlocked
	case wait > 0:
		return a, fmt.Errorf("%w for another %d min", ErrLocked, (wait+59)/60)
	}
	return a, nil
}

// attempt tries a password and, if one of its readings is right, runs granted in
// the same transaction.
//
// Hashing is slow, so it happens first; the verdict is then given only by a
// transaction that finds the account still open, and only once that has
// committed. So tries that run at once get no more verdicts than tries in a
// row. granted must write, so that a store which cannot count a wrong password
// refuses the right one in the same words.
func (f Form) attempt(mode access, name string, readings []string, granted func(*sql.Tx, account) error) error {
	s := f.store
	hashed, err := s.lookUp(name)
	if err != nil {
		return err
	}
	triedHash, right, err := tryHash(readings, hashed.hash)
	if err != nil {
		return err
	}
	var verdict error
	err = s.transact(mode, func(tx *sql.Tx) error {
		a, err := s.admit(tx, name)
		if err != nil {
			return orUnknown(err, name)
		}
		if a.hash != hashed.hash {
			return errStale
		}
		if err := f.checkNotOutdated(tx, a); err != nil {
			return err
		}
		isRepeat, err := f.remember(tx, a, triedHash)
		switch {
		case err != nil:
			return err
		case right:
			return granted(tx, a)
		case isRepeat:
			return fmt.Errorf("%w: that form was sent before, so it cost no further try", ErrWrongPassword)
		}
		verdict, err = s.countFailure(tx, a)
		return err
	})
	switch {
	case errors.Is(err, errStale):
		return f.attempt(mode, name, readings, granted)
	case err != nil:
		return err
	}
	return verdict
}

// countFailure records a wrong password and returns what to tell the person.
func (s *Store) countFailure(tx *sql.Tx, a account) (verdict, err error) {
	left := s.opts.LoginAttempts - a.failures - 1
	switch {
	case left > 0:
		_, err = tx.Exec(`UPDATE accounts SET failures = failures + 1 WHERE id = ?`, a.id)
		if left == 1 {
			return fmt.Errorf("%w: 1 try left", ErrWrongPassword), err
		}
		return fmt.Errorf("%w: %d tries left", ErrWrongPassword, left), err
	case IsAdmin(a.name):
		_, err = tx.Exec(`UPDATE accounts SET failures = 0, locked_until = ? WHERE id = ?`,
			s.opts.Now().Add(adminLockTime).Unix(), a.id)
		return fmt.Errorf("%w: %w for %.0f minutes", ErrWrongPassword, ErrLocked, adminLockTime.Minutes()), err
	}
	// Anyone can type wrong passwords, so they end no sign-in.
	_, err = tx.Exec(`UPDATE accounts SET blocked = 1 WHERE id = ?`, a.id)
	return fmt.Errorf("%w: %w", ErrWrongPassword, ErrBlocked), err
}
