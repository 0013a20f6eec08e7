package accounts

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/breaker/breaker/internal/newfile"
)

// Contents say what a store or a backup holds.
type Contents struct {
	Players, Results int
	LastPlayed       time.Time // zero if there is no result
}

func contentsOf(tx *sql.Tx) (c Contents, err error) {
	var last sql.NullInt64
	err = tx.QueryRow(`SELECT (SELECT count(*) FROM accounts WHERE name_key != ?), count(*), max(played_at)
		FROM results`, AdminName).Scan(&c.Players, &c.Results, &last)
	if last.Valid {
		c.LastPlayed = time.Unix(last.Int64, 0)
	}
	return c, err
}

// Contents returns those of the store.
func (a *Admin) Contents() (Contents, error) { return query(a.session, contentsOf) }

// A FileKind says what a file looks like to [Admin.Restore].
type FileKind int

// The kinds of file.
const (
	OtherFile  FileKind = iota // also a store that this process has open, or whose latest writes are in its log
	BackupFile                 // as [Admin.Backup] wrote it
	StoreFile                  // a store that has been in use, or a plain copy of one
)

// KindOfFile reads only the start of the file at path.
func KindOfFile(path string) FileKind {
	file, err := os.Stat(path)
	if err != nil || !file.Mode().IsRegular() {
		return OtherFile
	}
	kind := OtherFile
	err = openFiles.unlessOpen(file, func() (err error) {
		kind, err = readKind(path)
		return err
	})
	if err != nil || kind == emptyFile || kind == StoreFile && hasLog(path) {
		return OtherFile
	}
	return kind
}

// BackupContents checks a backup as [Admin.Restore] does, and says what it holds.
func (a *Admin) BackupContents(backup []byte) (Contents, error) {
	if err := a.session.Check(); err != nil {
		return Contents{}, err
	}
	return a.session.store.withCopy(backup, func(string) error { return nil })
}

// withCopy calls use with a file that holds the backup in the current format, and returns its
// contents. A backup that is not a sound store gives an [ErrInvalid].
func (s *Store) withCopy(backup []byte, use func(path string) error) (contents Contents, err error) {
	if len(backup) == 0 {
		return Contents{}, invalid("that file is empty, and so is no backup")
	}
	draft, err := newfile.Begin(s.path+".restoring", privateMode, func(partial string) (err error) {
		if err := os.WriteFile(partial, backup, privateMode); err != nil {
			return err
		}
		if contents, err = checkCopy(partial); err != nil {
			return invalidf("that file cannot be restored: %v", err)
		}
		return use(partial)
	})
	draft.Discard()
	return contents, err
}

// checkCopy migrates the store at path, and reads every page of it.
func checkCopy(path string) (contents Contents, err error) {
	store, err := Open(path, Options{})
	if err != nil {
		return Contents{}, errors.Unwrap(err) // without the copy's name
	}
	defer store.Close()
	err = transact(store.db, read, func(tx *sql.Tx) error {
		var verdict string
		if err := tx.QueryRow("PRAGMA integrity_check").Scan(&verdict); err != nil {
			return err
		}
		if verdict != "ok" {
			return errDamaged
		}
		contents, err = contentsOf(tx)
		return err
	})
	return contents, explain(err)
}

// Restore puts a backup's contents in the place of the store's, in one transaction, while
// others have it open. What it replaces is first saved at keepAs, as by [Admin.Backup].
//
// The admin keeps their present password. Every sign-in ends, except that this one goes
// on as the session that is returned.
func (a *Admin) Restore(ctx context.Context, backup []byte, keepAs string) (*Session, error) {
	store := a.session.store
	_, err := store.withCopy(backup, func(path string) error {
		return store.use(write, func(db *sql.DB) error {
			return withAttached(ctx, db, path, func(tx *sql.Tx) error { return a.replaceAll(ctx, tx, keepAs) })
		})
	})
	if err != nil {
		return nil, err
	}
	return store.resume(a.session.token, a.session.address)
}

// withAttached runs a transaction that also sees the tables of the file at path, as backup.TABLE.
func withAttached(ctx context.Context, db *sql.DB, path string, operation func(*sql.Tx) error) error {
	conn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }()
	if _, err := conn.ExecContext(ctx, `ATTACH ? AS backup`, path); err != nil {
		return err
	}
	err = transact(conn, write, operation)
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
	if _, err := tx.Exec(`DELETE FROM sessions; DELETE FROM ended_sessions`); err != nil {
		return err
	}
	if _, err := tx.Exec(`INSERT OR REPLACE INTO settings VALUES (?, ?)`, RestoreSetting, rand.Text()); err != nil {
		return err
	}
	return a.session.insert(tx, admin.id)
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
