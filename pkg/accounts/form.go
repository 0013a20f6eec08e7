package accounts

import (
	"database/sql"
	"time"
)

// formsKept is how long the store remembers that a form has tried a password.
const formsKept = 7 * 24 * time.Hour

// A Form is a page's form that holds a password. A browser may send it again, even after a restart,
// and that costs no second try. If the account's password has changed since the first sending, the
// form gets no verdict, but an [ErrPasswordChanged].
type Form struct {
	store *Store
	id    string // empty where nothing is ever sent twice
}

// Form returns the form with an ID. No two forms may have the same.
func (s *Store) Form(id string) Form { return Form{store: s, id: id} }

// checkNotOutdated returns [ErrPasswordChanged] if the form has tried an earlier password of the account.
func (f Form) checkNotOutdated(tx *sql.Tx, a account) error {
	if f.id == "" {
		return nil
	}
	var isOutdated bool
	err := tx.QueryRow(`SELECT EXISTS (SELECT 1 FROM tried_forms WHERE account_id = ? AND form = ? AND password != ?)`,
		a.id, sum(f.id), sum(a.hash)).Scan(&isOutdated)
	if isOutdated {
		return ErrPasswordChanged
	}
	return err
}

// remember notes the hash of what the form has tried, and reports whether it had tried that before.
func (f Form) remember(tx *sql.Tx, a account, triedHash string) (isRepeat bool, err error) {
	if f.id == "" {
		return false, nil
	}
	now := f.store.opts.Now()
	_, err = tx.Exec(`DELETE FROM tried_forms WHERE account_id = ? AND tried_at < ?`, a.id, now.Add(-formsKept).Unix())
	if err != nil {
		return false, err
	}
	inserted, err := tx.Exec(`INSERT OR IGNORE INTO tried_forms VALUES (?, ?, ?, ?, ?)`,
		a.id, sum(f.id), sum(f.id+triedHash), sum(a.hash), now.Unix())
	if err != nil {
		return false, err
	}
	rows, err := inserted.RowsAffected()
	return rows == 0, err
}
