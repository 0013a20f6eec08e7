package accounts

import (
	"database/sql"
	"errors"
)

// RestoreSetting names a setting to which every [Admin.Restore] gives a new value.
// The IDs of accounts, challenges and tries may then stand for others than before.
const RestoreSetting = "restore"

// Settings returns the choices that [Admin.SetSetting] has kept, by name. They
// hold no secret, and apply before anyone has signed in.
func (s *Store) Settings() (map[string]string, error) {
	settings := map[string]string{}
	visit := func(rows *sql.Rows) error {
		var name, value string
		err := rows.Scan(&name, &value)
		settings[name] = value
		return err
	}
	err := s.transact(read, func(tx *sql.Tx) error { return forEach(tx, visit, `SELECT name, value FROM settings`) })
	if errors.Is(err, errNoFile) {
		return settings, nil
	}
	return settings, err
}

// SetSetting keeps a choice with the class. The store gives it no meaning.
func (a *Admin) SetSetting(name, value string) error {
	return a.session.transact(write, exec(`INSERT OR REPLACE INTO settings VALUES (?, ?)`, name, value))
}
