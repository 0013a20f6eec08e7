//go:build linux && slow

package e2e

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestTheLargestInputsFitInLittleMemory(t *testing.T) {
	t.Parallel()
	var lists, own strings.Builder
	for n := range 40_000 {
		fmt.Fprintf(&lists, "    l%d: [ab]\n", n)
	}
	for n := range 1_000_000 {
		fmt.Fprintf(&own, "w%.7x\n", sha256.Sum256(fmt.Append(nil, n)))
	}
	for _, c := range []struct{ line, text string }{
		{"solve --words input", strings.Repeat("a\n", 16<<20)},
		{"solve --words input --encoding cp1252", strings.Repeat("\x9a\x9e\x9c\n", 8<<20)},
		{"solve --words input --encoding cp1252", strings.Repeat("\x93\x9a\x94,", 8<<20-1) + "a"}, // on one line
		{"solve --words input", strings.Repeat("a\tb\n", 8<<20)},
		{"config show --config input", "breaker: {word_lists: {huge: [" + strings.Repeat("a,", 520_000) + "a]}}"},
		{"config show --config input", "breaker:\n  word_lists:\n" + lists.String()},
		{"check --words input </dev/null", own.String()},
		{
			"check --words input --encoding cp1252 </dev/null",
			strings.NewReplacer("a", "\x80", "b", "\x86", "c", "\xe9").Replace(own.String()),
		},
	} {
		u := newUser(t)
		u.write("input", c.text)
		expect(t, u.shell(memoryCap+"breaker "+c.line+" >/dev/null"), 0, "")
	}
}

func TestLongReportsStream(t *testing.T) {
	t.Parallel()
	// A child's own peak would count this process's memory, from before its exec.
	timeProgram, err := exec.LookPath("time")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("skipping the test of peak memory, which needs GNU time")
	}
	const results = 200_000
	u := newClass(t, "alice")
	u.login("alice", password)
	addResults(t, u.store, results)
	const listAll = "admin stats --password-stdin --limit 0"
	for _, line := range []string{"account stats", listAll, listAll + " --csv", listAll + " --json"} {
		args := append([]string{"-f", "%M", binary}, strings.Fields(line)...)
		report := u.finish(u.command(timeProgram, args...), adminPassword)
		kib, err := strconv.Atoi(strings.TrimSpace(report.stderr))
		check(t, err)
		peak := kib / 1024
		shown := strings.Count(report.stdout, "middle")
		isSummed := strings.Contains(report.stdout, "Games played  200000")
		if peak > 50 || shown != results && !isSummed {
			t.Errorf("%s: %d results in %d MiB", line, shown, peak)
		}
	}
}

// addResults gives the first player many results, behind the program's back.
func addResults(tb testing.TB, store string, n int) {
	execute(tb, store, fmt.Sprintf(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d)
		INSERT INTO results (account_id, game, level, outcome, guesses, score, assisted, played_at, duration_ms)
SELECT (SELECT min(id) FROM accounts WHERE name != 'admin'), 'number', 'middle', 'won', 1 + i %% 3, 70, 0,
			1700000000 + i, 9000 FROM n`, n))
}

func TestAnInterruptedBackupLeavesNoFile(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	u.login("admin", adminPassword)
	addResults(t, u.store, 100_000)
	copies := func() []string {
		paths, _ := filepath.Glob(u.home + "/copy.db*")
		return paths
	}
	backup := u.converse("admin", "backup", "copy.db")
	eventually(t, func() bool { return len(copies()) > 0 }, func() string { return "the backup to begin" })
	_ = backup.command.Process.Signal(syscall.SIGINT) // it may have finished
	backup.wait()
	if left := copies(); slices.ContainsFunc(left, func(path string) bool { return path != u.home+"/copy.db" }) {
		t.Errorf("it left %v", left)
	}
}

func TestAKillDuringTheMigrationLeavesTheStoreWhole(t *testing.T) {
	t.Parallel()
	const added = 100_000 // so that indexing them takes a while
	large := withStore(t, firstFormat)
	addResults(t, large.store, added)
	for delay, finished := 5*time.Millisecond, false; !finished; delay = delay * 3 / 2 {
		u := withStore(t, large.store)
		menu := u.converse("menu")
		time.Sleep(delay)
		finished = menu.text() != ""
		check(t, menu.command.Process.Kill())
		menu.wait()

		u.login("alice", password)
		var results int
		const query = "SELECT count(*) FROM results WHERE round_id IS NULL"
		check(t, openDatabase(t, u.store).QueryRow(query).Scan(&results))
		if results != added+4 {
			t.Fatalf("killed after %v: %d results", delay, results)
		}
	}
}
