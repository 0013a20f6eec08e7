package classroom

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/breaker/breaker/internal/newfile"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
)

// replacedFolder, beside a store, holds what each restore took the place of.
const replacedFolder = "replaced"

// MaxBackup is the limit in bytes on a backup that is restored.
const MaxBackup = 256 << 20

// A BackupFile is one that may be restored.
type BackupFile struct {
	Path        string
	Name        string
	Saved       time.Time
	WasReplaced bool // a restore made it, of the class as it was until then
}

// Backups returns the files that look like backups, newest first: those beside the store, those
// that restores have kept, and those in the given folders.
func (c Class) Backups(folders ...string) (found []BackupFile) {
	home := filepath.Dir(c.store.Path())
	replaced := filepath.Join(home, replacedFolder)
	folders = append(folders, home, replaced)
	slices.Sort(folders)
	for _, folder := range slices.Compact(folders) {
		entries, _ := os.ReadDir(folder) // one that cannot be read has none
		for _, entry := range entries {
			path := filepath.Join(folder, entry.Name())
			info, err := entry.Info()
			if err != nil || !isBackup(path, folder == home) {
				continue
			}
			file := BackupFile{Path: path, Name: entry.Name(), Saved: info.ModTime(), WasReplaced: folder == replaced}
			found = append(found, file)
		}
	}
	slices.SortStableFunc(found, func(a, b BackupFile) int { return b.Saved.Compare(a.Saved) })
	return found
}

// isBackup goes by what a file holds, since browsers and people rename them. A plain copy of a
// store will do, unless it lies among the classes under a name that makes it one of them.
func isBackup(path string, isAmongClasses bool) bool {
	if !strings.EqualFold(filepath.Ext(path), storeSuffix) {
		return false
	}
	kind := accounts.KindOfFile(path)
	isClass := isAmongClasses && checkClassName(ClassOf(path)) == nil
	return kind == accounts.BackupFile || kind == accounts.StoreFile && !isClass
}

// ReadBackup returns all of a backup, or a refusal if it is larger than [MaxBackup].
func ReadBackup(file io.Reader) ([]byte, error) {
	backup, err := io.ReadAll(io.LimitReader(file, MaxBackup+1))
	if len(backup) > MaxBackup {
		return nil, prose.Refusef("That file is larger than the limit of %s.", humanize.IBytes(MaxBackup))
	}
	return backup, err
}

// Restore puts a backup in the place of the class, which it keeps among the [Class.Backups].
// It returns the admin's sign-in from here on.
func (c Class) Restore(ctx context.Context, backup []byte, now time.Time) (*accounts.Session, error) {
	folder := filepath.Join(filepath.Dir(c.store.Path()), replacedFolder)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	stem := filepath.Join(folder, ClassOf(c.store.Path())+"-until-"+now.Format("2006-01-02-150405"))
	keepAs := stem + storeSuffix
	for n := 2; errors.Is(newfile.Check(keepAs), fs.ErrExist); n++ {
		keepAs = fmt.Sprint(stem, "-", n, storeSuffix)
	}
	return c.Admin.Restore(ctx, backup, keepAs)
}
