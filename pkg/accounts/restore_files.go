package accounts

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/breaker/breaker/internal/newfile"
)

// While a restore runs, it holds the lock on the store's folder, and has two files beside the store.
// The next program to open the store removes those that a kill has left.
const (
	// copySuffix is that of the copy of the backup, which is only ever a draft.
	copySuffix = ".restoring"
	// noteSuffix is that of a note with two lines: the store's [RestoreSetting] before the restore,
	// and where the class that it replaces is kept.
	noteSuffix = ".restoring-note"
)

// withCopy calls use with a file that holds the backup in the current format, and returns its
// contents. A backup that is not a sound store gives an [ErrInvalid].
func (s *Store) withCopy(backup []byte, use func(path string) error) (contents Contents, err error) {
	if len(backup) == 0 {
		return Contents{}, invalid("that file is empty, and so is no backup")
	}
	unlock, err := lockFolder(filepath.Dir(s.path))
	if err != nil {
		return Contents{}, err
	}
	defer unlock()
	s.clearRestore()
	defer s.clearRestore()
	var path string
	_, err = newfile.Begin(s.path+copySuffix, privateMode, func(partial string) (err error) {
		path = partial
		if err := os.WriteFile(partial, backup, privateMode); err != nil {
			return err
		}
		if contents, err = s.checkCopy(partial); err != nil {
			return invalidf("that file cannot be restored: %v", err)
		}
		return nil
	})
	if err != nil {
		return Contents{}, err
	}
	return contents, use(path)
}

// checkCopy migrates the store at path, and reads every page of it.
func (s *Store) checkCopy(path string) (contents Contents, err error) {
	store, err := Open(path, Options{AdoptBackup: true})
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
			return ErrDamaged
		}
		contents, err = s.contents(tx)
		return err
	})
	return contents, explain(err)
}

// noteRestore says that the file which is about to be made at keepAs is wanted only if the restore commits.
func (s *Store) noteRestore(keepAs string) error {
	settings, err := s.Settings()
	if err != nil {
		return err
	}
	if keepAs, err = filepath.Abs(keepAs); err != nil {
		return err
	}
	if _, err := os.Lstat(keepAs); err == nil {
		return errBackupExists(keepAs)
	}
	return newfile.Write(s.path+noteSuffix, privateMode, []byte(settings[RestoreSetting]+"\n"+keepAs))
}

// clearKilledRestore waits for a restore that is still running.
func (s *Store) clearKilledRestore() {
	_, err := os.Lstat(s.path + noteSuffix)
	if err != nil && !newfile.HasDrafts(s.path+copySuffix) {
		return
	}
	if unlock, err := lockFolder(filepath.Dir(s.path)); err == nil {
		defer unlock()
		s.clearRestore()
	}
}

// clearRestore removes a restore's files, as far as it can. It needs the lock on the folder.
func (s *Store) clearRestore() {
	if note, err := os.ReadFile(s.path + noteSuffix); err == nil {
		before, keepAs, _ := strings.Cut(string(note), "\n")
		newfile.RemoveDrafts(keepAs)
		if s.isUnrestoredSince(before) {
			_ = os.Remove(keepAs)
		}
		_ = os.Remove(s.path + noteSuffix)
	}
	newfile.RemoveDrafts(s.path + noteSuffix)
	newfile.RemoveDrafts(s.path + copySuffix)
}

// isUnrestoredSince is false unless the store can be read, and so shows that it still has the class.
func (s *Store) isUnrestoredSince(before string) bool {
	now, err := query(s, func(tx *sql.Tx) (value string, err error) {
		err = tx.QueryRow(`SELECT coalesce(max(value), '') FROM settings WHERE name = ?`, RestoreSetting).Scan(&value)
		return value, err
	})
	return err == nil && now == before
}
