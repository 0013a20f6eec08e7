package accounts

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path/filepath"
	"time"

	"github.com/breaker/breaker/internal/newfile"
)

// Backup writes a consistent copy of the store, readable only by its owner,
// while others go on playing. It never overwrites a file, and the copy gets its
// name only once it is whole. If ctx ends, it stops and leaves no file.
func (a *Admin) Backup(ctx context.Context, path string) error {
	if err := a.session.Check(); err != nil {
		return err
	}
	store := a.session.store
	db, err := store.database(read)
	if err != nil {
		return err
	}
	err = newfile.Create(path, privateMode, func(partial string) error {
		err := store.whileBusy(time.Now(), func() error {
			_, err := db.ExecContext(ctx, `VACUUM INTO ?`, partial)
			return err
		})
		if err != nil {
			return err
		}
		return noteOrigin(partial, filepath.Base(store.path))
	})
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case errors.Is(err, fs.ErrExist):
		return errBackupExists(path)
	}
	return fmt.Errorf("cannot back up to %s: %w", path, explain(err))
}

func errBackupExists(path string) error {
	return invalidf("%s already exists, and a backup never overwrites a file", path)
}

// originSetting is kept in a backup, as [Contents.Origin].
const originSetting = "backup of"

func noteOrigin(backup, origin string) error {
	db, err := sql.Open("sqlite", fileURL(backup, url.Values{"_pragma": {"journal_mode(off)"}}))
	if err != nil {
		return err
	}
	_, err = db.Exec(`INSERT OR REPLACE INTO settings VALUES (?, ?)`, originSetting, origin)
	return cmp.Or(err, db.Close())
}
