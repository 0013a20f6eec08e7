//go:build linux

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/breaker/breaker/internal/testutil/fixture"
)

// filesBeside returns the names of all files in the store's folder and below it, less the store's own.
func (u *user) filesBeside() (names []string) {
	folder := filepath.Dir(u.store)
	for _, pattern := range []string{"/*.*", "/*/*"} {
		for _, path := range fixture.Must(filepath.Glob(folder + pattern)) {
			if !slices.Contains([]string{u.store, u.store + "-wal", u.store + "-shm"}, path) {
				names = append(names, strings.TrimPrefix(path, folder+"/"))
			}
		}
	}
	return names
}

func TestReadingABackupChangesNoByteOfIt(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	u.admin("backup", "backup.db")
	u.write("old.db", read(t, projectRoot+"/testdata/stores/format-4.db"))
	check(t, os.Chmod(u.home+"/backup.db", 0o400))
	for name, player := range map[string]string{"backup.db": "alice", "old.db": "word"} {
		path := filepath.Join(u.home, name)
		before := read(t, path)
		expect(t, u.run("wrong1", "account", "login", player, "--password-stdin", "--store", name), 4, "wrong password")
		u.must(password, "account", "login", player, "--password-stdin", "--store", name)
		contains(t, u.must("", "account", "status", "--store", name), player)
		u.must("", "account", "stats", "--store", name)
		u.must("", "leaderboard", "--store", name)
		u.must("", "account", "logout", "--store", name)
		if name == "backup.db" {
			contains(t, u.admin("players", "--store", name), "alice")
			u.admin("backup", "again.db", "--store", name)
		}
		if beside := fixture.Must(filepath.Glob(path + "*")); read(t, path) != before || len(beside) != 1 {
			t.Errorf("%s has changed, or has company: %v", name, beside)
		}
	}
	contains(t, u.admin("players", "--store", "again.db"), "alice")
}

func TestABackupThatIsPlayedInBecomesAStore(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	u.admin("backup", "class.db")
	class := u.with("BREAKER_STORAGE_PATH=" + filepath.Join(u.home, "class.db"))
	browser := class.serve().signedIn("alice")
	class.login("alice", password)
	class.must("7\n", "play", "number")
	contains(t, class.must("", "account", "scores"), "100")
	browser.Get("/scores").Want(ok, "100")

	u.admin("backup", "other.db")
	u.must(password, "account", "login", "alice", "--password-stdin", "--store", "other.db")
	u.must("7\n", "play", "number", "--store", "other.db")
	contains(t, u.must("", "account", "scores", "--store", "other.db"), "100")
}

func TestARestoreIntoABackupBesideAStrayLog(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	u.admin("backup", "backup.db")
	u.write("class.db", read(t, u.home+"/backup.db"))
	u.write("class.db-wal", "the log of a store that crashed")
	u.admin("restore", "backup.db", "--yes", "--store", "class.db")
	checkIntegrity(t, u.home+"/class.db")
}

func TestRestoreAsksFirstAndKeepsWhatItReplaces(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	u.admin("backup", "backup.db")
	backup := read(t, u.home+"/backup.db")
	u.must(password, "account", "create", "bob", "--password-stdin")
	browser := u.serve().signedIn("alice")
	u.login("admin", adminPassword)

	expect(t, u.run("n\n", "admin", "restore", "backup.db"), 1, "slips stop working: bob")
	expect(t, u.run("", "admin", "restore", "backup.db"), 1, "--yes")
	expect(t, u.run(adminPassword, "admin", "restore", "backup.db", "--password-stdin"), 2, "--yes")
	expect(t, u.run("", "admin", "restore", u.store, "--yes"), 1, "the store itself")
	expect(t, u.run("", "admin", "restore", u.write("essay.txt", "no store"), "--yes"), 1, "cannot be restored")
	if players, left := playersIn(t, u.store), u.filesBeside(); players != "alice\nbob\n" || len(left) > 0 {
		t.Fatalf("the store has %q, beside %v", players, left)
	}

	u.must("y\n", "admin", "restore", "backup.db")
	browser.Get("/").Want(ok, "Your sign-in has ended")
	kept := u.filesBeside()
	if len(kept) != 1 || playersIn(t, u.store) != "alice\n" || read(t, u.home+"/backup.db") != backup {
		t.Fatalf("the store has %q, beside %v", playersIn(t, u.store), kept)
	}
	u.must("", "admin", "restore", filepath.Join(filepath.Dir(u.store), kept[0]), "--yes")
	contains(t, u.must("", "admin", "players"), "bob")
}

func TestRestoreReplacesAStoreThatIsMissingOrDamaged(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	u.admin("backup", "backup.db")
	log := logLatecomer(t, u)

	missing, damaged, empty := newUser(t), newUser(t), newUser(t)
	empty.write(usualStore, "")
	missing.write(usualStore+"-wal", log)
	damaged.write(usualStore, read(t, u.store)[:5000])
	for says, crashed := range map[string]*user{"no store at": missing, "is damaged": damaged, "usual class": empty} {
		expect(t, crashed.run("y\n", "admin", "restore", u.home+"/backup.db"), 0, says)
		if got := playersIn(t, crashed.store); got != "alice\n" || len(crashed.filesBeside()) != 1 {
			t.Errorf("the store has %q, beside %v", got, crashed.filesBeside())
		}
		checkIntegrity(t, crashed.store)
		checkMode(t, 0o600, crashed.store)
		crashed.admin("players")
	}
}

func TestAQuestionAboutADamagedStoreReplacesNoOther(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	u.admin("backup", "backup.db")
	u.write(usualStore, "junk")
	waiting := u.converse("admin", "restore", "backup.db")
	waiting.await("Restore it?")
	u.must("", "admin", "restore", "backup.db", "--yes")
	u.must(password, "account", "create", "bob", "--password-stdin")
	waiting.send("y\n")
	if code := waiting.wait(); code != 1 || playersIn(t, u.store) != "alice\nbob\n" {
		t.Errorf("exit %d:\n%s", code, waiting.text())
	}
}

func TestAKilledRestoresNoteRemovesNothingFromBesideAnotherStore(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	kept := u.write("kept.db", "the only copy of a class")
	u.write(usualStore+".restoring-note", "\n"+kept)
	u.admin("players")
	if read(t, kept) == "" || len(u.filesBeside()) > 0 {
		t.Errorf("%v is left", u.filesBeside())
	}
}

func TestAKilledRestoreLeavesNoCopyBehind(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	execute(t, u.store, `WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 20000)
		INSERT INTO results (account_id, game, level, outcome, guesses, assisted, played_at, duration_ms)
		SELECT a.id, 'breaker', 'easy', 'won', 3, 0, 0, 0 FROM n, accounts a WHERE name = 'alice'`)
	u.admin("backup", "backup.db")
	u.must(password, "account", "create", "bob", "--password-stdin")
	u.login("admin", adminPassword)
	for _, moment := range []string{".restoring.partial-*", ".restoring-note", "/../replaced/*.db"} {
		restore := u.command("sh", "-c", "exec breaker admin restore backup.db --yes")
		check(t, restore.Start())
		ended := make(chan error, 1)
		go func() { ended <- restore.Wait() }()
		for len(ended) == 0 && len(fixture.Must(filepath.Glob(filepath.Clean(u.store+moment)))) == 0 {
			time.Sleep(time.Millisecond)
		}
		_ = restore.Process.Kill() // it may have ended
		<-ended                    //nolint:errcheck // it was killed
		isUnrestored := strings.Contains(u.must("", "admin", "players"), "bob")
		left := u.filesBeside()
		if isUnrestored && len(left) > 0 || !isUnrestored && len(left) != 1 {
			t.Fatalf("a kill at %s left %v; unrestored: %t", moment, left, isUnrestored)
		}
		if !isUnrestored {
			return
		}
	}
}

func TestABackupIsTakenFromAFullDisk(t *testing.T) {
	t.Parallel()
	if exec.Command("unshare", "-rm", "true").Run() != nil {
		t.Skip("it needs a mount namespace")
	}
	u := newClass(t, "alice")
	u.write("password", adminPassword)
	log := logLatecomer(t, u)
	u.write("disk.db", read(t, u.store))
	u.write("disk.db-wal", log)
	r := u.finish(u.command("unshare", "-rm", "sh", "-ec", `
		mkdir disk; mount -t tmpfs -o size=1m none disk; cp disk.db disk/class.db; cp disk.db-wal disk/class.db-wal
		fill() { ! cat /dev/zero >disk/filler 2>/dev/null; }
		backup() { breaker admin backup "$1" --store disk/class.db --password-stdin; }
		fill; backup idle.db <password
		echo wrong-password | backup wrong.db || rm disk/filler

		breaker serve --listen 127.0.0.1:0 --store disk/class.db >address & trap "kill $!" EXIT
		until [ -s address ]; do sleep 0.05; done
		fill; backup busy.db <password
	`), "")
	expect(t, r, 0, "wrong password")
	for _, name := range []string{"idle.db", "busy.db"} {
		contains(t, u.admin("players", "--store", name), "alice", "latecomer")
	}
}
