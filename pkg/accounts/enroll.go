package accounts

import (
	"context"
	"crypto/rand"
	"database/sql"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"
	"golang.org/x/text/unicode/norm"
)

// A Newcomer is a player whose account the admin makes.
type Newcomer struct {
	Name     string
	FullName string // as on the class list
	Password string
}

// A Listing is what a class list says of a player. What the list lacks is empty.
type Listing struct {
	Name     string // of the account
	FullName string
	Surname  string // the end of FullName
	SchoolID string
	Email    string
}

// An Enrolment is one change to a class.
type Enrolment struct {
	Newcomers []Newcomer // get an account
	Resets    []Newcomer // have one, and get a new password as by [Admin.Reset]
	Listings  []Listing  // replace what the store has, of newcomers too
	// Hashed, if set, is called from any goroutine after each password is hashed.
	Hashed func()
	// HandOut, if set, gives out the passwords. Nothing is changed unless it
	// succeeds, so that no account has a password that nobody knows. The store is
	// not locked meanwhile, so the change may still fail after it.
	HandOut func() error
}

// Enroll makes the whole change, or none of it. It hashes on all cores.
func (a *Admin) Enroll(ctx context.Context, e Enrolment) error {
	everyone := slices.Concat(e.Newcomers, e.Resets)
	for _, n := range everyone {
		if err := CheckName(n.Name); err != nil {
			return fmt.Errorf("%q: %w", n.Name, err)
		}
		if err := a.session.store.opts.Password.Check(n.Password); err != nil {
			return err
		}
	}
	hashes, err := hashAll(ctx, everyone, e.Hashed)
	if err != nil {
		return err
	}
	if err := a.session.transact(read, e.checkNames); err != nil {
		return err
	}
	if e.HandOut != nil {
		if err := e.HandOut(); err != nil {
			return err
		}
	}
	return a.session.transact(write, func(tx *sql.Tx) error { return e.save(tx, a.session.store, hashes) })
}

// checkNames keeps passwords from being handed out for a change that must fail.
func (e Enrolment) checkNames(tx *sql.Tx) error {
	seen := map[string]bool{}
	for _, n := range e.Newcomers {
		if seen[NameKey(n.Name)] {
			return invalidf("the name %q is taken", n.Name)
		}
		seen[NameKey(n.Name)] = true
		if err := checkFree(tx, n.Name); err != nil {
			return err
		}
	}
	for _, n := range e.Resets {
		if _, err := findPlayer(tx, n.Name); err != nil {
			return err
		}
	}
	return nil
}

// save takes the hashes of the newcomers and then of the resets.
func (e Enrolment) save(tx *sql.Tx, store *Store, hashes []string) error {
	importID := rand.Text()
	for i, n := range e.Newcomers {
		if err := store.insertAccount(tx, norm.NFC.String(n.Name), hashes[i]); err != nil {
			return err
		}
		if err := saveListing(tx, importID, Listing{Name: n.Name, FullName: n.FullName}, true); err != nil {
			return err
		}
	}
	for i, n := range e.Resets {
		player, err := findPlayer(tx, n.Name)
		if err != nil {
			return err
		}
		if err := store.setPassword(tx, player.id, hashes[len(e.Newcomers)+i], "", endedReset); err != nil {
			return err
		}
	}
	for _, listing := range e.Listings {
		if err := saveListing(tx, importID, listing, false); err != nil {
			return err
		}
	}
	// The import before can no longer be undone, unless this one has changed nothing.
	_, err := tx.Exec(`DELETE FROM last_import
		WHERE import_id != ?1 AND EXISTS (SELECT 1 FROM last_import WHERE import_id = ?1)`, importID)
	return err
}

// saveListing first keeps the account as it is for [Admin.UndoImport], if it is new or will change.
func saveListing(tx *sql.Tx, importID string, l Listing, isNew bool) error {
	player, err := findPlayer(tx, l.Name)
	if err != nil {
		return err
	}
	_, err = tx.Exec(`INSERT OR REPLACE INTO last_import
		SELECT id, ?1, ?2, full_name, surname, school_id, email FROM accounts
		WHERE id = ?3 AND (?2 OR (full_name, surname, school_id, email) != (?4, ?5, ?6, ?7))
			AND NOT EXISTS (SELECT 1 FROM last_import WHERE account_id = id AND import_id = ?1)`,
		importID, isNew, player.id, l.FullName, l.Surname, l.SchoolID, l.Email)
	if err != nil {
		return err
	}
	_, err = tx.Exec(`UPDATE accounts SET full_name = ?, surname = ?, school_id = ?, email = ? WHERE id = ?`,
		l.FullName, l.Surname, l.SchoolID, l.Email, player.id)
	return err
}

func hashAll(ctx context.Context, players []Newcomer, hashed func()) ([]string, error) {
	hashes := make([]string, len(players))
	var workers errgroup.Group
	workers.SetLimit(cap(hashing))
	for i, player := range players {
		workers.Go(func() error {
			if ctx.Err() != nil {
				return context.Cause(ctx)
			}
			hashes[i] = hashPassword(player.Password)
			if hashed != nil {
				hashed()
			}
			return context.Cause(ctx)
		})
	}
	return hashes, workers.Wait()
}
