package desk

import (
	"context"
	"crypto/rand"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"slices"

	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/web/httpx"
	"github.com/breaker/breaker/pkg/accounts"
)

const backupsPath = "/desk/backups"

// A chosenBackup waits for the teacher to confirm its restore.
type chosenBackup struct {
	id, name string
	data     []byte
}

func (r *request) showBackups() (httpx.Answer, error) {
	return httpx.Show("backups", "Backups", r.class.Backups(r.desk.Downloads)), nil
}

func (r *request) downloadBackup() (httpx.Answer, error) {
	folder, err := os.MkdirTemp("", "breaker-backup-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	path := filepath.Join(folder, "backup.db")
	if err := r.class.Backup(r.Context(), path); err != nil {
		return nil, err
	}
	backup, err := os.ReadFile(path)
	return httpx.Download{Name: r.fileName("backup", ".db"), MediaType: "application/vnd.sqlite3", Content: backup}, err
}

// chooseBackup takes one of the files that the page listed. It opens no other.
func (r *request) chooseBackup() (httpx.Answer, error) {
	listed := r.class.Backups(r.desk.Downloads)
	i := slices.IndexFunc(listed, func(b classroom.BackupFile) bool { return b.Path == r.Field("path") })
	if i < 0 {
		return nil, prose.Refusef("That backup is no longer there.")
	}
	file, err := os.Open(listed[i].Path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return r.askToRestore(listed[i].Name, file)
}

func (r *request) uploadBackup() (httpx.Answer, error) {
	file, header, err := r.FormFile("file")
	if err != nil {
		return nil, prose.Refusef("Choose the backup's file first.")
	}
	defer file.Close()
	return r.askToRestore(header.Filename, file)
}

// askToRestore holds the backup, so that what is restored is what the question described.
func (r *request) askToRestore(name string, file io.Reader) (httpx.Answer, error) {
	data, err := classroom.ReadBackup(file)
	if err != nil {
		return nil, err
	}
	then, err := r.class.BackupContents(data)
	if err != nil {
		return nil, err
	}
	now, err := r.class.Contents()
	if err != nil {
		return nil, err
	}
	backup := &chosenBackup{id: rand.Text(), name: name, data: data}
	r.desk.backup.Store(backup)
	return r.Ask(httpx.Question{
		Title: "Restore " + name + "?",
		Text: "It holds " + describe(then) + ". It takes the place of this class, which has " + describe(now) + ". " +
			"The class as it is now is kept under Backups, so you can go back. " +
			"Pupils sign in again, with the passwords that they had then. Yours stays as it is.",
		Yes:    "Yes, restore it",
		No:     httpx.Link{Label: "Keep the class as it is", Path: backupsPath},
		Action: "/desk/restore",
		Fields: url.Values{"backup": {backup.id}},
	}), nil
}

func describe(c accounts.Contents) string {
	text := english.Plural(c.Players, "pupil", "pupils") + " and " + english.Plural(c.Results, "result", "results")
	if c.Results == 0 {
		return text
	}
	return text + ", the last from " + prose.LocalTime(c.LastPlayed)
}

func (r *request) restore() (httpx.Answer, error) {
	backup := r.desk.backup.Load()
	if backup == nil || backup.id != r.Field("backup") {
		return nil, prose.Refusef("That question was about an earlier choice, so nothing was done.")
	}
	session, err := r.class.Restore(context.WithoutCancel(r.Context()), backup.data, r.desk.Engine.Now())
	if err != nil {
		return nil, err
	}
	r.desk.signIns.Add(r.Cookie(), session)
	return httpx.Tell("/", backup.name+" is restored. What it replaced is under Backups."), nil
}
