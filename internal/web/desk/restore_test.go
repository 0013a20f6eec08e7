package desk

import (
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/breaker/breaker/internal/class/roster"
	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/pkg/accounts"
)

func TestADoubtIsAskedInThePreview(t *testing.T) {
	r := newRoom(t)
	c := r.teacher()
	upload(c, "Name,ID\nAda Test,1\nBo Test,2\n").Press("Make 2")
	asked := upload(c, "Name,ID\nAda Probe,1\nCy Test,2\n").
		Want(ok, "Who is Ada Probe, on line 2?", "the same ID, but another name").Lacks("Make ", "Confirm")
	listID := regexp.MustCompile(`name="list" value="(\w+)"`).FindStringSubmatch(asked.Source)[1]
	c.Post(loginsPath, "list", listID).Want(ok, "Who is Ada Probe")

	cautious := asked.Press("Be cautious").Want(ok, "2 new", "is not taken to be ada.test")
	half := cautious.Press("Change my answers").Press("Use these", "2", "ada.test").
		Want(ok, "Who is Cy").Lacks("Who is Ada")
	cautious.Press("Make 2").Want(refused, "an earlier list")
	half.Press("Use these", "3", roster.NewAccount).Want(ok, "1 new").Press("Make 1").Want(ok, "cy.test")
	c.Get("/").Want(ok, "Ada Probe ada.test", "Bo Test bo.test")
}

func TestARestoreAsksFirstAndCanBeUndone(t *testing.T) {
	r := newRoom(t)
	r.Player("alice") // before the admin, whose number then differs from that in other stores
	c := r.teacher()
	c.Get(backupsPath).Want(ok, "No backup was found")
	backup := c.Get(backupsPath).Press("Download a backup").Source
	longName := strings.Repeat("a long name ", 15) + ".db"
	for name, content := range map[string]string{"9b (1).db": backup, longName: backup, "essay.db": "no store"} {
		fixture.Check(t, os.WriteFile(filepath.Join(r.desk.Downloads, name), []byte(content), 0o644))
	}
	bob := r.Player("bob")

	c.Get(backupsPath).Want(ok, "9b (1).db", longName).Lacks("essay", "store.db")
	question := c.Post(backupsPath, "path", filepath.Join(r.desk.Downloads, "9b (1).db"))
	question.Want(ok, "Restore 9b (1).db?", "It holds 1 pupil and 0 results", "which has 2 pupils",
		"It is a backup of store.", "not in it, so their slips stop working: bob.")
	fixture.Check(t, bob.Check())
	question.Press("Yes, restore").Want(ok, "is restored", "0 of 1 signed in").Lacks("bob")
	question.Press("Yes, restore").Want(ok, "is restored") // a second tap

	kept := fixture.Must(filepath.Glob(filepath.Dir(r.Store.Path()) + "/replaced/*"))
	if len(kept) != 1 || fixture.Must(os.Stat(kept[0])).Mode().Perm() != 0o600 {
		t.Fatalf("it kept %v", kept)
	}
	c.Get(backupsPath).Want(ok, "What a restore replaced")
	c.Post(backupsPath, "path", kept[0]).Press("Yes, restore").Want(ok, "bob")
}

func TestOnlyASoundBackupIsRestored(t *testing.T) {
	r := newRoom(t)
	c := r.teacher()
	backup := c.Get("/desk/backup").Source
	c.Post(backupsPath, "path", r.Store.Path()).Want(refused, "no longer there")
	for content, cause := range map[string]string{
		"":                          "empty",
		"Name\nAda Test\n":          "not a breaker store",
		backup[:len(backup)-2*4096]: "damaged",
		backup[:3*4096] + strings.Repeat("x", 4096) + backup[4*4096:]: "damaged",
	} {
		uploadTo(c, "/desk/upload", content).Want(refused, cause).Lacks(filepath.Dir(r.Store.Path()))
	}
	earlier := uploadTo(c, "/desk/upload", backup)
	later := uploadTo(c, "/desk/upload", fixture.Read(t, "testdata/stores/format-1.db"))
	earlier.Press("Yes").Want(refused, "an earlier choice")
	form := c.Get("/")
	later.Press("Yes").Want(ok, "Alice", "Zoë")
	form.Press("Guests can play").Want(http.StatusConflict, "out of date")
	r.Admin() // whose password is not the backup's
	if left := fixture.Must(filepath.Glob(r.Store.Path() + ".restoring*")); len(left) > 0 {
		t.Errorf("%v was left", left)
	}
}

func TestARestoreNamesAnotherClassAndTheSlipsThatItDrops(t *testing.T) {
	r := newRoom(t)
	other := fixture.Must(accounts.Open(filepath.Join(t.TempDir(), "9c.db"), accounts.Options{}))
	defer other.Close()
	fixture.Check(t, errors.Join(other.InitAdmin(fixture.AdminPassword), other.Create("ada.test", fixture.Password)))
	admin := fixture.Must(other.SignIn(accounts.AdminName, fixture.AdminPassword)).Admin()
	fixture.Check(t, admin.Backup(t.Context(), filepath.Join(r.desk.Downloads, "friday.db")))

	c := r.teacher()
	slips := upload(c, "Ada Test\nBo Test\n").Press("Make 2")
	c.Get(backupsPath).Press("Restore").
		Want(ok, "another class: 9c, not store", "stop working: bo.test.", "present slips stop working: ada.test.",
			"will be gone: Ada Test and Bo Test.").
		Press("Yes").Lacks("Waiting to be printed")
	slips.Reload().Want(ok, "no longer held")
}
