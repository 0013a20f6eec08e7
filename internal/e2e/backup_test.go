//go:build linux

package e2e

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/breaker/breaker/internal/testutil/fixture"
)

// logLatecomer makes an account that is only in the store's log, as after a crash, and returns the log.
func logLatecomer(t *testing.T, u *user) string {
	reading, err := openDatabase(t, u.store).Begin() // a reader keeps the log from being emptied
	check(t, err)
	t.Cleanup(func() { _ = reading.Rollback() })
	_, err = reading.Exec("SELECT * FROM accounts")
	check(t, err)
	u.must(password, "account", "create", "latecomer", "--password-stdin")
	return read(t, u.store+"-wal")
}

func TestALogThatACrashLeftIsNotReplayedIntoAnotherStore(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	u.admin("backup", "backup.db")
	log := logLatecomer(t, u)

	for store, want := range map[string]string{read(t, u.home+"/backup.db"): "alice\n", "": ""} {
		crashed := newUser(t)
		crashed.write(usualStore+"-wal", log)
		if store != "" {
			check(t, os.Chmod(crashed.write(usualStore, store), 0o644))
		}
		expect(t, crashed.run(password, "account", "create", "newcomer", "--password-stdin"), 0, "is kept as")
		if got := playersIn(t, crashed.store); got != want+"newcomer\n" {
			t.Errorf("the store has %q", got)
		}
		checkIntegrity(t, crashed.store)
		checkMode(t, 0o600, crashed.store)
		kept := fixture.Must(filepath.Glob(crashed.store + "-wal.stray-*"))
		if len(kept) != 1 || read(t, kept[0]) != log {
			t.Errorf("the log is kept as %v", kept)
		}
	}

	own := newUser(t) // a store's own log is replayed
	own.write(usualStore+"-wal", log)
	own.write(usualStore, read(t, u.store))
	own.login("latecomer", password)
}

// playersIn returns their names, one on each line.
func playersIn(t *testing.T, store string) (names string) {
	db := openDatabase(t, store)
	const query = `SELECT coalesce(group_concat(name || char(10), '' ORDER BY name), '')
		FROM accounts WHERE name != 'admin'`
	check(t, errors.Join(db.QueryRow(query).Scan(&names), db.Close()))
	return names
}

func TestAPlainCopyOfAnIdleStoreIsComplete(t *testing.T) {
	t.Parallel()
	u := newClass(t)
	s := u.serve()
	s.client().Post("/signup", "name", "alice", "password", password, "repeat", password).Want(ok, "alice's menu")
	eventually(t, func() bool { return read(t, u.store+"-wal") == "" }, func() string { return "an empty log" })
	u.must(password, "account", "create", "bob", "--password-stdin")
	if got := playersIn(t, u.write("copy.db", read(t, u.store))); got != "alice\nbob\n" {
		t.Errorf("the copy has %q", got)
	}
}

func TestADeletedPupilCannotBeReadWhileAServerRuns(t *testing.T) {
	t.Parallel()
	u := newClass(t)
	s := u.serve()
	list := "Name,Email\n"
	var leaving []string
	for i := range 300 { // enough for the tables' pages to be rearranged
		name := fmt.Sprint([]string{"leaves", "stays"}[i%2], i*7919%1000)
		list += name + "," + name + "@school.example\n"
		if i%2 == 0 {
			leaving = append(leaving, name)
		}
	}
	pupils := decode[[]importedPupil](t, u.admin("import", u.write("class.csv", list), "--json"))
	c := s.client()
	c.Post("/signin", "name", pupils[0].Login, "password", *pupils[0].Password)
	guess(c.Post("/play/number"), 0, "7").Want(ok, "Score: 100")
	u.admin(append([]string{"block"}, leaving...)...)
	u.admin(append([]string{"delete", "--yes"}, leaving...)...)
	files := read(t, u.store) + read(t, u.store+"-wal")
	if strings.Contains(files, "leaves") || !strings.Contains(files, "stays") {
		t.Errorf("the files hold %d deleted names", strings.Count(files, "leaves"))
	}
}
