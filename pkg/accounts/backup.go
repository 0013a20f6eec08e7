package accounts

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Backup writes a consistent copy of the store, readable only by its owner,
// while others go on playing. It never overwrites a file.
func (a *Admin) Backup(path string) error {
	if err := a.session.Check(); err != nil {
		return err
	}
	switch err := a.session.store.copyTo(path); {
	case errors.Is(err, fs.ErrExist):
		return invalidf("%s already exists, and a backup never overwrites a file", path)
	case err != nil:
		return fmt.Errorf("cannot back up to %s: %w", path, explain(err))
	}
	return nil
}

// copyTo gives the copy its name only once it is whole, so that half a backup
// never passes for one.
func (s *Store) copyTo(path string) error {
	db, err := s.database()
	if err != nil {
		return err
	}
	partial, err := filepath.Abs(path + ".partial-" + rand.Text()) // SQLite would read a relative "file:x" as a URL
	if err != nil {
		return err
	}
	if err := createPrivate(partial); err != nil {
		return err
	}
	defer func() { _ = os.Remove(partial) }()
	if _, err := db.Exec(`VACUUM INTO ?`, partial); err != nil {
		return err
	}
	if err := createPrivate(path); err != nil { // claims the name, which a rename would take from its owner
		return err
	}
	return os.Rename(partial, path)
}
