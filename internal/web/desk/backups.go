package desk

import (
	"context"
	"crypto/rand"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/web/httpx"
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
	says, err := r.class.DescribeRestore(r.Context(), data)
	if err != nil {
		return nil, err
	}
	if waiting := r.desk.waitingSlips(); len(waiting) > 0 {
		says = append(says, "These slips are waiting to be printed, and will be gone: "+classroom.SomeOf(waiting)+".")
	}
	says = append(says, "The class as it is now is kept under Backups, so you can go back.")
	backup := &chosenBackup{id: rand.Text(), name: name, data: data}
	r.desk.backup.Store(backup)
	return r.Ask(httpx.Question{
		Title:  "Restore " + name + "?",
		Text:   strings.Join(says, "\n\n"),
		Yes:    "Yes, restore it",
		No:     httpx.Link{Label: "Keep the class as it is", Path: backupsPath},
		Action: "/desk/restore",
		Fields: url.Values{"backup": {backup.id}},
	}), nil
}

func (r *request) restore() (httpx.Answer, error) {
	backup := r.desk.backup.Load()
	if backup == nil || backup.id != r.Field("backup") {
		return nil, prose.Refusef("That question was about an earlier choice, so nothing was done.")
	}
	session, _, err := r.class.Restore(context.WithoutCancel(r.Context()), backup.data, r.desk.Engine.Now())
	if err != nil {
		return nil, err
	}
	r.desk.signIns.Add(r.Cookie(), session)
	return httpx.Tell("/", backup.name+" is restored. What it replaced is under Backups."), nil
}
