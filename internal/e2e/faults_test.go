//go:build linux

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

// lockStore holds the write lock, as a stopped program would, until release.
func lockStore(t *testing.T, path string) (release func()) {
	t.Helper()
	db := openDatabase(t, path)
	db.SetMaxOpenConns(1)
	_, err := db.Exec("BEGIN IMMEDIATE")
	check(t, err)
	return func() { check(t, db.Close()) }
}

func (u *user) signedInMenu(name string) *conversation {
	menu := u.converse("menu")
	menu.send("sign in\n" + name + "\n" + password + "\n")
	menu.await(name + "'s menu")
	return menu
}

func TestAStoreThatIsRemovedOrReplacedIsNoticed(t *testing.T) {
	t.Parallel()
	for name, displace := range map[string]func(u *user) (survivor string){
		"removed": func(u *user) string {
			check(t, os.Remove(u.store))
			u.must(password, "account", "create", "newcomer", "--password-stdin")
			return "newcomer"
		},
		"its folder removed": func(u *user) string {
			check(t, os.RemoveAll(filepath.Dir(u.store)))
			u.must(password, "account", "create", "newcomer", "--password-stdin")
			return "newcomer"
		},
		"replaced": func(u *user) string {
			u.must(password, "account", "create", "other", "--password-stdin", "--store", "other.db")
			check(t, os.Rename(u.home+"/other.db", u.store))
			return "other"
		},
		"moved away": func(u *user) string {
			check(t, os.Rename(u.store, u.home+"/moved.db"))
			t.Cleanup(func() { checkIntegrity(t, u.home+"/moved.db") })
			return ""
		},
	} {
		u := newClass(t, "alice")
		menu := u.signedInMenu("alice")
		menu.send("play\n7\nplay\n")
		menu.await("Score: 100")
		menu.await("Guess 1")
		survivor := displace(u)
		menu.send("7\n")
		code := menu.wait()
		contains(t, menu.text(), "was not saved", "removed or replaced")
		if code != 1 {
			t.Errorf("%s: exit %d:\n%s", name, code, menu.text())
		}
		if survivor == "" {
			if results := u.results("--store", "moved.db"); len(results) != 1 {
				t.Errorf("the moved store has %v", results)
			}
			continue
		}
		u.login(survivor, password)
		expect(t, u.run(password, "account", "login", "alice", "--password-stdin"), 4, "unknown name")
		checkIntegrity(t, u.store)
	}
}

func TestAFinishedGameWaitsForALockedStore(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	u.login("alice", password)
	stays, killed, pressing := u.converse("play", "number"), u.converse("play", "number"), u.sit("play", "number")
	players := []*conversation{stays, killed, pressing.conversation}
	for _, player := range players {
		player.await("Guess 1")
	}
	release := lockStore(t, u.store)
	for _, player := range players {
		player.send("7\n")
	}
	for _, player := range players {
		player.await("Waiting for the store")
	}
	check(t, killed.command.Process.Signal(syscall.SIGTERM))
	pressing.send(ctrlC)
	if code := killed.wait(); code != 143 {
		t.Errorf("exit %d, want 143", code)
	}
	contains(t, killed.text(), "the move was not saved")
	contains(t, pressing.leave(130), "the move was not saved")

	release()
	stays.answer("Score: 100", "n\n")
	code, results := stays.wait(), u.results()
	if code != 0 || len(results) != 1 || strings.Count(stays.text(), "Waiting") != 1 {
		t.Errorf("exit %d with %v:\n%s", code, results, stays.text())
	}
}

func TestAClosedPipeInADialogueExits141AndSavesTheGame(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	u.login("alice", password)
	r := u.shell("(echo about; yes list) | (breaker play --mode hard 2>/dev/null; echo $? >&2) | grep -m 1 correct")
	if want := []savedResult{{"alice", "breaker", "quit", 1}}; r.stderr != "141\n" || !slices.Equal(u.results(), want) {
		t.Errorf("exit %q, saved %v", r.stderr, u.results())
	}
}

func TestTheDailyGoesOnAfterEveryKindOfEnd(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	u.login("alice", password)
	for i, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGINT, syscall.SIGHUP, syscall.SIGKILL} {
		game := u.converse("play", "--daily")
		game.answer(fmt.Sprintf("Guess %d:", i+1), fmt.Sprintf("zzzz%c\n", 'a'+i))
		game.await(fmt.Sprintf("Guess %d:", i+2))
		check(t, game.command.Process.Signal(signal))
		game.wait()
		lacks(t, game.text(), "The password was")
		if results := u.results(); len(results) > 0 {
			t.Fatalf("after %v, %v is among the results", signal, results)
		}
		u.write(".config/breaker/config.yaml", "breaker: {words: eff, modes: {hard: {guesses: 9}}}")
	}
	first, second := u.converse("play", "--daily"), u.converse("play", "--daily")
	second.await("Guess 5")
	first.answer("Guess 5", "zzzzz\n")
	first.await(`The password was "water"`)
	second.send("water\n")
	second.await("X/5 [1 0 0 0 0]")
	again := u.must("quit\n", "play", "--daily")
	contains(t, again, "you lost after 5 guesses", "X/5 [1 0 0 0 0] par 1\n", "(practice)")
}

func TestAPasteBlocksNobodyAndNeverReachesTheShell(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	s := u.sit("account", "login", "alice")
	s.answer("Password", strings.Repeat("a pasted line"+enter, 50))
	s.answer("2 tries left", "")
	s.answer("Password", password+enter)
	s.answer(askedToStay, ctrlD)
	lacks(t, s.leave(0), "1 try left")

	s = u.sitAt(u.command("sh", "-c", `breaker pwgen; echo ended; read -r line; echo "the shell got: $line"`))
	rest := strings.Repeat("rm the rest of a long paste"+enter, 400)
	s.answer("Enter your word", "newyorkcity"+enter+"892"+enter+rest)
	s.answer("ended", "typed later"+enter)
	contains(t, s.leave(0), "the shell got: typed later")
}

// memoryMiB reads a figure such as RssAnon or VmHWM of a running process.
func memoryMiB(tb testing.TB, pid int, figure string) float64 {
	tb.Helper()
	status := read(tb, fmt.Sprintf("/proc/%d/status", pid))
	kib, err := strconv.ParseFloat(regexp.MustCompile(figure + `:\s*(\d+)`).FindStringSubmatch(status)[1], 64)
	check(tb, err)
	return kib / 1024
}

func TestAReleaseHasRealHashesAndGivesTheirMemoryBack(t *testing.T) {
	t.Parallel()
	u := newUser(t).released()
	u.must(password, "account", "create", "alice", "--password-stdin")
	contains(t, read(t, u.store), "$argon2id$v=19$m=19456,t=2,p=1$")
	menu := u.signedInMenu("alice")
	if own := memoryMiB(t, menu.command.Process.Pid, "RssAnon"); own > 8 {
		t.Errorf("an idle player holds %.1f MiB", own)
	}
}

func TestAPasswordIsTheSameHoweverItsAccentIsTyped(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.must("cafe\u0301 cre\u0300me", "admin", "init", "--password-stdin")
	u.login("admin", "caf\u00e9 cr\u00e8me")
}
