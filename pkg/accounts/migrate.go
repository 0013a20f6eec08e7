package accounts

import (
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
)

// applicationID marks the file as a breaker store. It spells "BRKR".
const applicationID = 0x42524b52

// migrations holds one script for each version of the format, in name order.
//
//go:embed migrations/*.sql
var migrations embed.FS

// prepare checks whose file this is before it changes anything.
func prepare(db *sql.DB, onMigrated func(from, to int)) error {
	scripts, err := fs.Glob(migrations, "migrations/*.sql")
	if err != nil {
		return err
	}
	var version int
	readVersion := func(tx *sql.Tx) (err error) {
		version, err = formatVersion(tx, len(scripts))
		return err
	}
	if err := transact(db, read, readVersion); err != nil {
		return err
	}
	if _, err := db.Exec("PRAGMA journal_mode = WAL"); err != nil {
		return err
	}
	if version == len(scripts) {
		return nil
	}
	err = transact(db, write, func(tx *sql.Tx) error {
		if err := readVersion(tx); err != nil { // another process may have got there first
			return err
		}
		for _, name := range scripts[version:] {
			script, err := migrations.ReadFile(name)
			if err != nil {
				return err
			}
			if _, err := tx.Exec(string(script)); err != nil {
				return err
			}
		}
		stamp := fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(scripts))
		_, err := tx.Exec(stamp)
		return err
	})
	if err == nil && version > 0 && version < len(scripts) {
		onMigrated(version, len(scripts))
	}
	return err
}

// formatVersion returns 0 for an empty database.
func formatVersion(tx *sql.Tx, newest int) (int, error) {
	var id, version, objects int
	err := tx.QueryRow(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&id, &version, &objects)
	switch {
	case err != nil:
		return 0, err
	case id == 0 && version == 0 && objects == 0:
		return 0, nil
	case id != applicationID:
		return 0, errors.New("it is another program's database")
	case version < 1:
		return 0, ErrDamaged
	case version > newest:
		return 0, fmt.Errorf("its format (%d) is newer than this breaker knows (%d); upgrade breaker", version, newest)
	}
	return version, nil
}
