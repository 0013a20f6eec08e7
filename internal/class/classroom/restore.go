package classroom

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/config"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/textfile"
	"github.com/breaker/breaker/pkg/accounts"
)

// MaxBackup is the limit in bytes on a backup that is restored.
const MaxBackup = 256 << 20

// ReadBackup returns all of a backup, or a refusal if it is larger than [MaxBackup].
func ReadBackup(file io.Reader) ([]byte, error) {
	backup, err := io.ReadAll(io.LimitReader(file, MaxBackup+1))
	if len(backup) > MaxBackup {
		return nil, prose.Refusef("That file is larger than the limit of %s.", humanize.IBytes(MaxBackup))
	}
	return backup, err
}

// ReadBackupFile is [ReadBackup] for the file at path, which is to take the place of store.
func ReadBackupFile(path, store string) (backup []byte, err error) {
	chosen, _ := os.Stat(path) // nil is the same as no other file
	if replaced, _ := os.Stat(store); os.SameFile(chosen, replaced) {
		return nil, prose.Refusef("%s is the store itself.", path)
	}
	log, err := os.Stat(path + "-wal")
	if err == nil && log.Size() > 0 && accounts.KindOfFile(path) != accounts.BackupFile {
		return nil, prose.Refusef("%s is a store whose latest writes are in its log. Take a backup of it first.", path)
	}
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		backup, err = ReadBackup(file)
	}
	if err != nil && !prose.IsRefusal(err) {
		return nil, fmt.Errorf("cannot read %s: %w", path, textfile.Cause(err))
	}
	return backup, err
}

// DescribeRestore checks a backup, and returns the sentences with which to ask before restoring it.
func (c Class) DescribeRestore(ctx context.Context, backup []byte) ([]string, error) {
	preview, err := c.PreviewRestore(ctx, backup)
	if err != nil {
		return nil, err
	}
	says := []string{
		DescribeOrigin(preview.Backup.Origin, c.store.Path()),
		"It holds " + DescribeContents(preview.Backup) + ".",
		"It takes the place of this class, which has " + DescribeContents(preview.Store) + ".",
	}
	if len(preview.Dropped) > 0 {
		says = append(says, "These pupils are not in it, so their slips stop working: "+SomeOf(preview.Dropped)+".")
	}
	if len(preview.Reverted) > 0 {
		const reverted = "These pupils had a different password then, so their present slips stop working: "
		says = append(says, reverted+SomeOf(preview.Reverted)+".")
	}
	return append(says, "Pupils will have to sign in again. Your password will stay as it is."), nil
}

// DescribeOrigin says which class a backup is of, given its [accounts.Contents.Origin] and the store to be replaced.
func DescribeOrigin(origin, store string) string {
	switch {
	case origin == "":
		return "It does not say which class it is a backup of."
	case accounts.NameKey(ClassOf(origin)) != accounts.NameKey(ClassOf(store)):
		return fmt.Sprintf("It is a backup of another class: %s, not %s.", inSentence(origin), inSentence(store))
	}
	return "It is a backup of " + inSentence(origin) + "."
}

func inSentence(store string) string {
	if filepath.Base(store) == config.StoreFile {
		return strings.ToLower(UsualClass)
	}
	return ClassOf(store)
}

// DescribeContents says what a class or a backup holds, as part of a sentence.
func DescribeContents(c accounts.Contents) string {
	text := english.Plural(c.Players, "pupil", "pupils") + " and " + english.Plural(c.Results, "result", "results")
	if c.Results == 0 {
		return text
	}
	return text + ", the last from " + prose.LocalTime(c.LastPlayed)
}

// SomeOf names as many pupils as a question has room for.
func SomeOf(names []string) string {
	const most = 40
	if len(names) <= most {
		return english.WordSeries(names, "and")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
}

// Restore puts a backup in the place of the class, which it keeps among the [Class.Backups].
// It returns the admin's sign-in from here on, and where the class is kept.
func (c Class) Restore(ctx context.Context, backup []byte, now time.Time) (*accounts.Session, string, error) {
	keepAs, err := ReplacedPath(c.store.Path(), now)
	if err != nil {
		return nil, "", err
	}
	session, err := c.Admin.Restore(ctx, backup, keepAs)
	return session, keepAs, err
}

// ReplacedPath returns a free path at which to keep a store that a restore replaces. It makes the folder.
func ReplacedPath(store string, now time.Time) (string, error) {
	folder := filepath.Join(filepath.Dir(store), replacedFolder)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	stem := filepath.Join(folder, ClassOf(store)+"-until-"+now.Format("2006-01-02-150405"))
	path := stem + storeSuffix
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path, nil //nolint:nilerr // writing there tells of any other fault
		}
		path = fmt.Sprint(stem, "-", n, storeSuffix)
	}
}
