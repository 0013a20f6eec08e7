package classroom

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/breaker/breaker/pkg/accounts"
)

// replacedFolder, beside a store, holds what each restore took the place of.
const replacedFolder = "replaced"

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
