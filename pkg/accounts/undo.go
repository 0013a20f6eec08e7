package accounts

import "database/sql"

// An Import is the last [Enrolment] that made an account or changed a listing, as far as it can still be undone.
type Import struct {
	ID      string   // empty if there is none
	Made    []string // the accounts' names
	Changed []string
	Played  int // of those that it made, the ones that have a result by now, or have guessed in an open game
}

// LastImport returns what [Admin.UndoImport] would take back.
func (a *Admin) LastImport() (Import, error) { return query(a.session, lastImport) }

func lastImport(tx *sql.Tx) (last Import, err error) {
	err = tx.QueryRow(`SELECT coalesce(max(import_id), ''),
			json_group_array(name ORDER BY name_key) FILTER (WHERE is_new),
			json_group_array(name ORDER BY name_key) FILTER (WHERE NOT is_new),
			count(*) FILTER (WHERE is_new AND EXISTS (SELECT 1 FROM results WHERE account_id = a.id UNION ALL
				SELECT 1 FROM tries WHERE account_id = a.id AND json_array_length(progress, '$.guesses') > 0))
		FROM last_import i JOIN accounts a ON a.id = i.account_id`).
		Scan(&last.ID, jsonText{&last.Made}, jsonText{&last.Changed}, &last.Played)
	return last, err
}

// UndoImport takes back the last import if it has that ID, and returns it. It deletes the accounts
// that it made as [Admin.Delete] does, and gives the others their earlier listings.
func (a *Admin) UndoImport(id string) (Import, error) {
	undone, err := transactValue(a.session, write, func(tx *sql.Tx) (Import, error) {
		last, err := lastImport(tx)
		if err != nil {
			return last, err
		}
		if last.ID == "" || last.ID != id {
			return last, invalid("that import is undone already, or is no longer the last")
		}
		_, err = tx.Exec(`UPDATE accounts SET (full_name, surname, school_id, email) =
				(i.full_name, i.surname, i.school_id, i.email) FROM last_import i WHERE i.account_id = id;
			DELETE FROM accounts WHERE id IN (SELECT account_id FROM last_import WHERE is_new);
			DELETE FROM last_import`)
		return last, err
	})
	if err != nil {
		return Import{}, err
	}
	return undone, a.session.store.erase()
}
