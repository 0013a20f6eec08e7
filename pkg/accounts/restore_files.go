package accounts

import (
	"crypto/rand"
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
	// noteSuffix is that of a note with two lines: the restore's ID, and where the class that it replaces is kept.
	noteSuffix = ".restoring-note"
)

// pendingSetting holds the ID of a restore from before it writes its note until it commits.
const pendingSetting = "restoring"

// withCheckedBackup calls use with a file that holds the backup in the current format, and returns its
// contents. A backup that is not a sound store gives an [ErrInvalid].
func (s *Store) withCheckedBackup(backup []byte, use func(path string) error) (contents Contents, err error) {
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
func (a *Admin) noteRestore(keepAs string) error {
	keepAs, err := filepath.Abs(keepAs)
	if err != nil {
		return err
	}
	if _, err := os.Lstat(keepAs); err == nil {
		return errBackupExists(keepAs)
	}
	id := rand.Text()
	if err := a.SetSetting(pendingSetting, id); err != nil {
		return err
	}
	return newfile.Write(a.session.store.path+noteSuffix, privateMode, []byte(id+"\n"+keepAs))
}

// clearKilledRestore removes the files of a restore that was killed. It first waits for one that is running.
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
		id, keepAs, _ := strings.Cut(string(note), "\n")
		s.removeUnlessRestored(id, keepAs)
		newfile.RemoveDrafts(keepAs)
		_ = os.Remove(s.path + noteSuffix)
	}
	newfile.RemoveDrafts(s.path + noteSuffix)
	newfile.RemoveDrafts(s.path + copySuffix)
}

// removeUnlessRestored removes the kept class only if the store shows that it still has that class itself.
// It takes the write lock, since on Windows nothing else keeps it from a restore that is about to commit.
func (s *Store) removeUnlessRestored(id, keepAs string) {
	s.mu.Lock()
	isOpen := s.db != nil
	s.mu.Unlock()
	if !isOpen {
		return
	}
	_ = s.transact(write, func(tx *sql.Tx) error {
		err := tx.QueryRow(`DELETE FROM settings WHERE name = ? AND value = ? RETURNING value`, pendingSetting, id).
			Scan(&id)
		if err == nil {
			_ = os.Remove(keepAs) // which may not have been made yet
		}
		return err
	})
}
