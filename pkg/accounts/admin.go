package accounts

import (
	"database/sql"
	"errors"
	"iter"

	"golang.org/x/text/unicode/norm"
)

// An Admin is what the signed-in admin may do.
type Admin struct{ session *Session }

// Results yields the game results that match filter, newest first, in constant
// memory. An error ends the sequence.
func (a *Admin) Results(filter Filter) iter.Seq2[Result, error] { return a.session.results(filter) }

// Block shuts players out, ends their sign-ins, and hides them from other players. It returns the
// names of those whom the admin had not blocked yet. If any name is not a player's, nothing changes.
func (a *Admin) Block(names ...string) ([]string, error) {
	return a.eachPlayer(write, names, func(tx *sql.Tx, player account) (bool, error) {
		_, err := tx.Exec(`UPDATE accounts SET blocked = 1, blocked_by_admin = 1 WHERE id = ?`, player.id)
		if err != nil {
			return false, err
		}
		return !player.blockedByAdmin, a.session.store.endSessions(tx, player.id, "", endedBlocked)
	})
}

// Delete removes blocked players with their results, so that nothing of them can be read
// in the store's files, and returns their names. If any name is not a blocked player's,
// nobody is deleted. With an [ErrNotErased], all are.
func (a *Admin) Delete(names ...string) ([]string, error) {
	deleted, err := a.eachPlayer(write, names, func(tx *sql.Tx, player account) (bool, error) {
		if err := checkBlocked(player); err != nil {
			return false, err
		}
		_, err := tx.Exec(`DELETE FROM accounts WHERE id = ?`, player.id)
		return true, err
	})
	if err != nil {
		return nil, err
	}
	return deleted, a.session.store.erase()
}

// CheckDelete returns an [ErrInvalid] if [Admin.Delete] would refuse names.
func (a *Admin) CheckDelete(names ...string) error {
	_, err := a.eachPlayer(read, names, func(_ *sql.Tx, player account) (bool, error) {
		return false, checkBlocked(player)
	})
	return err
}

func checkBlocked(player account) error {
	if !player.blocked {
		return invalidf("%q is not blocked, and only blocked players can be deleted", player.name)
	}
	return nil
}

// Unblock gives players all their tries back, and returns the names of those
// who were blocked. If any name is not a player's, nothing changes.
func (a *Admin) Unblock(names ...string) ([]string, error) {
	return a.eachPlayer(write, names, func(tx *sql.Tx, player account) (bool, error) {
		_, err := tx.Exec(`UPDATE accounts SET failures = 0, blocked = 0, blocked_by_admin = 0 WHERE id = ?`, player.id)
		return player.blocked, err
	})
}

// ForgiveWrongPasswords gives every player all their tries back, and frees those whom
// wrong passwords had blocked. The admin's own blocks stay.
func (a *Admin) ForgiveWrongPasswords() error {
	const forgive = `UPDATE accounts SET failures = 0, blocked = blocked_by_admin WHERE name_key != ?`
	return a.session.transact(write, exec(forgive, AdminName))
}

// CheckPlayer returns an [ErrInvalid] unless name is a player's.
func (a *Admin) CheckPlayer(name string) error {
	_, err := query(a.session, func(tx *sql.Tx) (account, error) { return findPlayer(tx, name) })
	return err
}

func findPlayer(tx *sql.Tx, name string) (account, error) {
	player, err := findAccount(tx, name)
	if errors.Is(err, sql.ErrNoRows) || IsAdmin(name) {
		return player, invalidf("no player is called %q", name)
	}
	return player, err
}

// Reset gives a player a new password, unblocks them and ends their sign-ins.
func (a *Admin) Reset(name, password string) error {
	if err := a.session.store.opts.Password.Check(password); err != nil {
		return err
	}
	hash := hashPassword(password)
	_, err := a.eachPlayer(write, []string{name}, func(tx *sql.Tx, player account) (bool, error) {
		return true, a.session.store.setPassword(tx, player.id, hash, "", endedReset)
	})
	return err
}

// Rename gives a player the account name, the full name and the surname of a listing. Their
// password, their sign-ins and their results stay. Undoing an import no longer changes their listing.
func (a *Admin) Rename(name string, to Listing) error {
	newName := norm.NFC.String(to.Name)
	if err := CheckName(newName); err != nil {
		return err
	}
	_, err := a.eachPlayer(write, []string{name}, func(tx *sql.Tx, player account) (bool, error) {
		if NameKey(newName) != NameKey(player.name) {
			if err := checkFree(tx, newName); err != nil {
				return false, err
			}
		}
		if _, err := tx.Exec(`DELETE FROM last_import WHERE account_id = ? AND NOT is_new`, player.id); err != nil {
			return false, err
		}
		_, err := tx.Exec(`UPDATE accounts SET name = ?, name_key = ?, full_name = ?, surname = ? WHERE id = ?`,
			newName, NameKey(newName), to.FullName, to.Surname, player.id)
		return true, err
	})
	return err
}

// eachPlayer visits each named player once, in one transaction, which fails if any visit does.
// It returns the names of the players whom visit reports as changed.
func (a *Admin) eachPlayer(mode access, names []string, visit func(*sql.Tx, account) (bool, error)) ([]string, error) {
	return transactValue(a.session, mode, func(tx *sql.Tx) (changed []string, _ error) {
		done := map[string]bool{}
		for _, name := range names {
			if done[NameKey(name)] {
				continue
			}
			done[NameKey(name)] = true
			player, err := findPlayer(tx, name)
			if err != nil {
				return nil, err
			}
			did, err := visit(tx, player)
			if err != nil {
				return nil, err
			}
			if did {
				changed = append(changed, player.name)
			}
		}
		return changed, nil
	})
}
