//go:build linux

package e2e

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/breaker/breaker/cmd"
	"github.com/breaker/breaker/internal/testutil/fixture"
)

// together runs n classmates at once, and returns what each one's work returns.
func together(u *user, n int, work func(i int, u *user) result) []result {
	results := make([]result, n)
	start := make(chan struct{})
	var all sync.WaitGroup
	for i := range n {
		mate := u.classmate()
		all.Go(func() {
			<-start
			results[i] = work(i, mate)
		})
	}
	close(start)
	all.Wait()
	return results
}

func count(results []result, code int, message string) (n int) {
	for _, r := range results {
		if r.code == code && strings.Contains(r.stderr, message) {
			n++
		}
	}
	return n
}

func TestAClassStartsTogetherOnANewStore(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.write(".config/breaker/config.yaml", fixture.SureWin)
	const pupils = 64
	for _, r := range together(u, pupils, func(i int, u *user) result {
		name := fmt.Sprint("pupil", i)
		u.must(password, "account", "create", name, "--password-stdin")
		u.login(name, password)
		return u.run(strings.Repeat("7\ny\n", 4)+"7\nn\n", "play", "number")
	}) {
		expect(t, r, 0, "")
	}
	u.must(adminPassword, "admin", "init", "--password-stdin")
	games := map[string]int{}
	for _, r := range u.results() {
		games[r.Player]++
	}
	for i := range pupils {
		if n := games[fmt.Sprint("pupil", i)]; n != 5 {
			t.Errorf("pupil%d has %d results, want 5", i, n)
		}
	}
}

func TestOneWinsTheRaceForAName(t *testing.T) {
	t.Parallel()
	results := together(newUser(t), 16, func(i int, u *user) result {
		return u.run(password, "account", "create", []string{"alice", "ALICE"}[i%2], "--password-stdin")
	})
	if count(results, 0, "") != 1 || count(results, 1, "is taken") != 15 {
		t.Errorf("want one winner and 15 told that the name is taken, got %v", results)
	}
}

func TestTriesAtOnceGetThreeVerdicts(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	try := func(password string) []result {
		return together(u, 20, func(_ int, u *user) result {
			return u.run(password, "account", "login", "alice", "--password-stdin")
		})
	}
	if right := try(password); count(right, 0, "") != 20 {
		t.Errorf("not every right password was let in: %v", right)
	}
	if wrong := try("wrong1"); count(wrong, 4, "wrong password") != 3 || count(wrong, 4, "blocked") != 18 {
		t.Errorf("want 3 verdicts, and the last with 17 more told of the block, got %v", wrong)
	}
	expect(t, u.run(password, "account", "login", "alice", "--password-stdin"), 4, "blocked")
}

// playUntilKilled wins number games without pause. It kills the player once
// meanwhile has returned, and returns how many scores were shown.
func playUntilKilled(u *user, meanwhile func()) (shown int) {
	command := u.command(binary, "play", "number")
	command.Stdin = strings.NewReader(strings.Repeat("7\ny\n", 1_000_000))
	output, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		u.t.Error(err)
		return 0
	}
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if strings.HasPrefix(lines.Text(), "Score:") {
			if shown++; shown == 1 {
				go func() {
					meanwhile()
					_ = command.Process.Kill()
				}()
			}
		}
	}
	if err := command.Wait(); err == nil || !strings.Contains(err.Error(), "killed") {
		u.t.Errorf("the player ended with %v before being killed", err)
	}
	return shown
}

func checkIntegrity(t *testing.T, path string) {
	t.Helper()
	var verdict string
	if err := openDatabase(t, path).QueryRow("PRAGMA integrity_check").Scan(&verdict); err != nil || verdict != "ok" {
		t.Errorf("integrity of %s: %q, %v", path, verdict, err)
	}
}

func TestKilledWritersLoseNothingThatWasShown(t *testing.T) {
	t.Parallel()
	const writers, kills = 2, 50
	u := newClass(t, "alice")
	var shown atomic.Int64
	together(u, writers, func(i int, u *user) result {
		u.login("alice", password)
		random := rand.New(rand.NewPCG(uint64(i), 0))
		for range kills / writers {
			delay := time.Duration(random.IntN(20_000)) * time.Microsecond
			shown.Add(int64(playUntilKilled(u, func() { time.Sleep(delay) })))
		}
		return result{}
	})
	checkIntegrity(t, u.store)
	// A kill between saving a result and showing it leaves one more.
	if saved, shown := len(u.results()), int(shown.Load()); saved < shown || saved > shown+kills {
		t.Errorf("%d results were shown and %d saved", shown, saved)
	}
}

func TestABackupDuringWritesOpensWhole(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	u.login("alice", password)
	playUntilKilled(u, func() { u.admin("backup", "copy.db") })
	checkIntegrity(t, filepath.Join(u.home, "copy.db"))
	if copied, all := len(u.results("--store", "copy.db")), len(u.results()); copied < 1 || copied > all {
		t.Errorf("the backup has %d of %d results", copied, all)
	}
}

func TestOnlyTheAdminsOwnSignInOpensAdminCommands(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice", "bash")
	u.block("bash")
	admin, _, err := cmd.Tree().Find([]string{"admin"})
	check(t, err)
	for name, signIn := range map[string]func(){
		"a player's": func() { u.login("alice", password) },
		"an expired": func() {
			u.later(-16*time.Minute).login("admin", adminPassword)
		},
		"a forged": func() {
			u.login("admin", adminPassword)
			expect(t, u.shell("for f in .local/state/breaker/*; do echo AAAAAAAAAAAAAAAAAAAAAAAAAA >$f; done"), 0, "")
		},
	} {
		signIn()
		for _, line := range commandsUnder(admin)[1:] {
			needsNoAdmin := line[1] == "init" || line[len(line)-1] == "challenge" // which prints its help
			if r := u.run(adminPassword+"\n", line...); !needsNoAdmin && (r.code != 4 || r.stdout != "") {
				t.Errorf("%v with %s sign-in: exit %d, output %q", line, name, r.code, r.stdout)
			}
		}
	}
}

func TestAPlayerRemovedAtTheMenuCanStartNothing(t *testing.T) {
	t.Parallel()
	for _, deleted := range []bool{false, true} {
		u := newClass(t, "alice")
		menu := u.converse("menu")
		menu.send("sign in\nalice\n" + password + "\n")
		menu.await("alice's menu")
		u.admin("block", "alice")
		if deleted {
			u.admin("delete", "alice", "--yes")
			u.must(password, "account", "create", "alice", "--password-stdin")
		}
		menu.send("play\n")
		menu.await("The sign-in has ended")
		menu.await("Start menu")
		menu.send("quit\n")
		if menu.wait() != 0 || strings.Contains(menu.text(), "Guess 1") {
			t.Errorf("deleted=%v: the player could go on:\n%s", deleted, menu.text())
		}
	}
}

func TestAGameInProgressOutlivesABlockButNotADeletion(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	u.login("alice", password)
	saved, lost := u.converse("play", "number"), u.converse("play", "number")
	saved.await("Guess 1")
	lost.await("Guess 1")
	u.admin("block", "alice")
	saved.send("7\ny\n")
	if code, results := saved.wait(), u.results(); code != 4 || len(results) != 1 {
		t.Errorf("a blocked player: exit %d with %d results, want 4 and 1", code, len(results))
	}
	u.admin("delete", "alice", "--yes")
	lost.send("7\n")
	lost.await("no longer in the store")
	if code := lost.wait(); code != 1 {
		t.Errorf("a failed save: exit %d, want 1", code)
	}
}
