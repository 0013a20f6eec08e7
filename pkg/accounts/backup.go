package accounts

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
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
	db, err := store.database()
	if err != nil {
		return err
	}
	err = newfile.Create(path, privateMode, func(partial string) error {
		return store.whileBusy(time.Now(), func() error {
			_, err := db.ExecContext(ctx, `VACUUM INTO ?`, partial)
			return err
		})
	})
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case errors.Is(err, fs.ErrExist):
		return invalidf("%s already exists, and a backup never overwrites a file", path)
	}
	return fmt.Errorf("cannot back up to %s: %w", path, explain(err))
}
