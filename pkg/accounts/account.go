package accounts

import (
	"database/sql"
	"errors"
	"fmt"

	"golang.org/x/text/unicode/norm"
)

// An account is one row of the accounts table, as read in one transaction.
type account struct {
	id             int64
	name           string
	hash           string
	failures       int
	blocked        bool // by wrong passwords, or by the admin
	blockedByAdmin bool
	lockedUntil    int64
}

func findAccount(tx *sql.Tx, name string) (account, error) {
	var a account
	err := tx.QueryRow(`SELECT id, name, password_hash, failures, blocked, blocked_by_admin, locked_until
		FROM accounts WHERE name_key = ?`, NameKey(name)).
		Scan(&a.id, &a.name, &a.hash, &a.failures, &a.blocked, &a.blockedByAdmin, &a.lockedUntil)
	return a, err
}

// orUnknown names the account that a query did not find.
func orUnknown(err error, name string) error {
	switch {
	case !errors.Is(err, sql.ErrNoRows):
		return err
	case IsAdmin(name):
		return ErrNoAdmin
	}
	return fmt.Errorf("%w %q", ErrUnknown, name)
}

// CheckNewName returns an [ErrInvalid] if [Store.Create] would refuse name.
func (s *Store) CheckNewName(name string) error {
	if err := CheckName(name); err != nil {
		return err
	}
	err := s.transact(read, func(tx *sql.Tx) error { return checkFree(tx, name) })
	if !errors.Is(err, errNoFile) {
		return err
	}
	return nil
}

// Create adds a player. A name has 1 to 32 letters, digits, '.', '_' or '-',
// starts with a letter or digit, and does not mix Latin, Cyrillic and Greek.
// Names that differ only in case or Unicode form are the same name.
func (s *Store) Create(name, password string) error {
	name = norm.NFC.String(name)
	if err := s.CheckNewName(name); err != nil {
		return err
	}
	return s.insert(name, password)
}

// InitAdmin sets the admin's first password. It works only once.
func (s *Store) InitAdmin(password string) error { return s.insert(AdminName, password) }

// ResetAdmin gives the admin a new password without asking for the old one, and ends their
// sign-ins. Call it only for someone who could write the store's file anyway.
func (s *Store) ResetAdmin(password string) error {
	if err := s.PasswordRule(AdminName).Check(password); err != nil {
		return err
	}
	hash := hashPassword(password)
	err := s.transact(write, func(tx *sql.Tx) error {
		admin, err := findAccount(tx, AdminName)
		if err != nil {
			return err
		}
		return s.setPassword(tx, admin.id, hash, "", endedChanged)
	})
	return orUnknown(err, AdminName)
}

// SharePassword sets up the admin of another store with this one's password. It works only once.
func (a *Admin) SharePassword(other *Store) error {
	admin, err := query(a.session, func(tx *sql.Tx) (account, error) { return findAccount(tx, AdminName) })
	if err != nil {
		return err
	}
	return other.insertHashed(AdminName, admin.hash)
}

func (s *Store) insert(name, password string) error {
	if err := s.PasswordRule(name).Check(password); err != nil {
		return err
	}
	return s.insertHashed(name, hashPassword(password))
}

func (s *Store) insertHashed(name, hash string) error {
	if err := s.ensureFile(); err != nil {
		return err
	}
	return s.transact(write, func(tx *sql.Tx) error { return s.insertAccount(tx, name, hash) })
}

func (s *Store) insertAccount(tx *sql.Tx, name, hash string) error {
	if err := checkFree(tx, name); err != nil {
		return err
	}
	_, err := tx.Exec(`INSERT INTO accounts (name, name_key, password_hash, created_at) VALUES (?, ?, ?, ?)`,
		name, NameKey(name), hash, s.opts.Now().Unix())
	return err
}

func checkFree(tx *sql.Tx, name string) error {
	_, err := findAccount(tx, name)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return nil
	case err != nil:
		return err
	case IsAdmin(name):
		return ErrAdminExists
	}
	return invalidf("the name %q is taken", name)
}

// ChangePassword replaces a password. A wrong current one counts as a try. It
// ends every sign-in of the account except the one with the token keep.
func (s *Store) ChangePassword(name, current, next string, keep Token) error {
	return s.Form("").ChangePassword(name, current, next, keep)
}

// ChangePassword is [Store.ChangePassword] for a form that may be sent again.
func (f Form) ChangePassword(name, current, next string, keep Token) error {
	s := f.store
	if err := s.PasswordRule(name).CheckChange(current, next); err != nil {
		return err
	}
	hash := hashPassword(next)
	return f.attempt(write, name, []string{current}, func(tx *sql.Tx, a account) error {
		return s.setPassword(tx, a.id, hash, keep, endedChanged)
	})
}

func (s *Store) setPassword(tx *sql.Tx, id int64, hash string, keep Token, reason endReason) error {
	_, err := tx.Exec(`UPDATE accounts
		SET password_hash = ?, failures = 0, blocked = 0, blocked_by_admin = 0, locked_until = 0
		WHERE id = ?`, hash, id)
	if err != nil {
		return err
	}
	return s.endSessions(tx, id, keep, reason)
}
