//go:build linux && slow

package e2e

import (
	"archive/zip"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/breaker/breaker/internal/testutil/fixture"
)

func TestTheLargestInputsFitInLittleMemory(t *testing.T) {
	t.Parallel()
	var lists, own, logins strings.Builder
	for n := range 250_000 {
		sum := sha256.Sum256(fmt.Append(nil, n))
		fmt.Fprintf(&logins, "Site %d,https://site%[1]d.example,user%[1]d,%.16x\n", n, sum)
	}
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
		{"audit input", "name,url,username,password\n" + logins.String()},
		{"audit input --min-score 0", "name,password\na," + strings.Repeat("\ufdfa", 1_300_000)},
		{"check --words input </dev/null", own.String()},
		{
			"check --words input --encoding cp1252 </dev/null",
			strings.NewReplacer("a", "\x80", "b", "\x86", "c", "\xe9").Replace(own.String()),
		},
	} {
		u := newUser(t)
		u.write("input", c.text)
		t.Log(c.line)
		expect(t, u.shell(memoryCap+"breaker "+c.line+" >/dev/null"), 0, "")
	}
}

// withPart returns a workbook of five rows, which are no batch's, in which some XML stands before a closing tag.
func withPart(t *testing.T, closingTag, xml string) string {
	small, err := zip.OpenReader(projectRoot + "/testdata/workbooks/zeros-id.xlsx")
	check(t, err)
	defer func() { check(t, small.Close()) }()
	var file strings.Builder
	archive := zip.NewWriter(&file)
	for _, part := range small.File {
		text := string(fixture.Must(fs.ReadFile(small, part.Name)))
		text = strings.Replace(text, closingTag, xml+closingTag, 1)
		fixture.Must(io.WriteString(fixture.Must(archive.Create(part.Name)), text))
	}
	check(t, archive.Close())
	return file.String()
}

func TestTheLargestWorkbooksFitInLittleMemory(t *testing.T) {
	t.Parallel()
	const row = `<row><c t="inlineStr"><is><t>basketball</t></is></c><c><v>1</v></c></row>`
	for _, c := range []struct {
		closingTag, xml, says string
	}{
		{"</sheetData>", strings.Repeat(row, 400_000), "5 of 400,005 rows"},
		{"</sheetData>", row + strings.Repeat(`<row><c r="XFD9"/></row>`, 5000), "5 of 6 rows"},
		{"</cellXfs>", strings.Repeat("<xf/>", 6_000_000), "over the limit"},
	} {
		u := newUser(t)
		u.write("input", withPart(t, c.closingTag, c.xml))
		expect(t, u.shell(memoryCap+"breaker pwgen --batch input >/dev/null"), 1, c.says)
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
		isSummed := strings.Contains(report.stdout, "Guess the number  200000")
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
