package accounts

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Restore puts a backup's contents in the place of the store's, in one transaction, while
// others have it open. What it replaces is first saved at keepAs, as by [Admin.Backup].
//
// The admin keeps their present password. Every sign-in ends, except that this one goes
// on as the session that is returned.
func (a *Admin) Restore(ctx context.Context, backup []byte, keepAs string) (*Session, error) {
	store := a.session.store
	if _, err := store.database(write); err != nil { // which may need the folder's lock too
		return nil, err
	}
	_, err := store.withCheckedBackup(backup, func(path string) error {
		if err := a.noteRestore(keepAs); err != nil {
			return err
		}
		replace := func(tx *sql.Tx) error { return a.replaceAll(ctx, tx, keepAs) }
		return store.use(write, func(db *sql.DB) error { return withAttached(ctx, db, path, write, replace) })
	})
	if err != nil {
		return nil, err
	}
	return store.resume(a.session.token, a.session.address)
}

// withAttached runs a transaction that also sees the tables of the file at path, as backup.TABLE.
func withAttached(ctx context.Context, db *sql.DB, path string, mode access, operation func(*sql.Tx) error) error {
	conn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }()
	if _, err := conn.ExecContext(ctx, `ATTACH ? AS backup`, path); err != nil {
		return err
	}
	err = transact(conn, mode, operation)
	_, detachErr := conn.ExecContext(context.WithoutCancel(ctx), `DETACH backup`)
	return cmp.Or(err, detachErr)
}

// replaceAll holds the write lock, so the copy that it keeps lacks nothing.
func (a *Admin) replaceAll(ctx context.Context, tx *sql.Tx, keepAs string) error {
	if err := a.Backup(ctx, keepAs); err != nil { // which checks the sign-in too
		return err
	}
	admin, err := findAccount(tx, AdminName)
	if err != nil {
		return err
	}
	if err := copyTables(tx); err != nil {
		return err
	}
	err = tx.QueryRow(`INSERT INTO accounts (name, name_key, password_hash, created_at) VALUES (?1, ?1, ?2, ?3)
		ON CONFLICT (name_key) DO UPDATE SET password_hash = ?2, failures = 0, locked_until = 0 RETURNING id`,
		AdminName, admin.hash, a.session.store.opts.Now().Unix()).Scan(&admin.id)
	if err != nil {
		return err
	}
	if err := finishRestore(tx); err != nil {
		return err
	}
	return a.session.insert(tx, admin.id)
}

// finishRestore makes a store of a backup's rows: it ends their sign-ins, and renews the [RestoreSetting].
func finishRestore(tx *sql.Tx) error {
	_, err := tx.Exec(`DELETE FROM sessions; DELETE FROM ended_sessions;
		DELETE FROM settings WHERE name IN (?1, ?2);
		INSERT OR REPLACE INTO settings VALUES (?3, ?4)`, originSetting, pendingSetting, RestoreSetting, rand.Text())
	return err
}

// Recover is [Admin.Restore] for a store to which nobody can sign in, because it is missing or
// [ErrDamaged]. A damaged one is moved to keepAs, which is empty for a missing one. Call it only for
// someone who could write the file anyway. Nothing is changed unless confirm accepts the backup.
func Recover(path string, backup []byte, keepAs string, confirm func(Contents) error) error {
	s, err := newStore(path, Options{})
	if err != nil {
		return err
	}
	defer s.Close()
	s.file, _ = os.Stat(s.path) // nil if it is missing
	if err := os.MkdirAll(filepath.Dir(s.path), 0o700); err != nil {
		return err
	}
	contents, err := s.withCheckedBackup(backup, func(string) error { return nil })
	if err != nil {
		return err
	}
	if err := confirm(contents); err != nil {
		return err
	}
	_, err = s.withCheckedBackup(backup, func(checked string) error { return s.replaceFile(checked, keepAs) })
	return err
}

// replaceFile moves a log aside too, since SQLite would replay it into the new file.
func (s *Store) replaceFile(checked, keepAs string) error {
	restored, err := Open(checked, Options{})
	if err != nil {
		return err
	}
	if err := cmp.Or(restored.transact(write, finishRestore), restored.Close()); err != nil {
		return err
	}
	if now, err := os.Stat(s.path); err == nil && (keepAs == "" || !os.SameFile(now, s.file)) {
		return invalidf("another store has been put at %s meanwhile, so nothing was restored", s.path)
	}
	if keepAs != "" {
		if err := os.Rename(s.path, keepAs); err != nil {
			return err
		}
	}
	if err := s.moveLogAside(s.path); err != nil {
		return err
	}
	return os.Rename(checked, s.path)
}

// copyTables leaves the counters of IDs alone, so that no old ID is given out again.
func copyTables(tx *sql.Tx) error {
	scan := func(rows *sql.Rows, name *string) error { return rows.Scan(name) }
	tables, err := collect(tx, scan, `SELECT name FROM main.sqlite_schema
		WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name DESC`)
	if err != nil {
		return err
	}
	script := []string{"PRAGMA defer_foreign_keys = ON"}
	for _, table := range tables {
		script = append(script, fmt.Sprintf("DELETE FROM main.%q", table))
	}
	for _, table := range tables {
		// Without a WHERE, SQLite copies in bulk, and overlooks that the rows satisfy deferred foreign keys.
		script = append(script, fmt.Sprintf("INSERT INTO main.%[1]q SELECT * FROM backup.%[1]q WHERE true", table))
	}
	_, err = tx.Exec(strings.Join(script, ";"))
	return err
}
