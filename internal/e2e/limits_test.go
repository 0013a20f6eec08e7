//go:build linux

package e2e

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
)

const (
	memoryCap     = "ulimit -d 524288; " // 512 MiB; Go cannot start under -v
	noCapWithRace = "the race detector cannot start under a memory cap"
)

func TestTheLargestInputsFitInLittleMemory(t *testing.T) {
	t.Parallel()
	if withRace {
		t.Skip(noCapWithRace)
	}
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
	if withRace {
		t.Skip(noCapWithRace)
	}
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

func TestInputPastALimitIsRefusedInLittleMemory(t *testing.T) {
	t.Parallel()
	if withRace {
		t.Skip(noCapWithRace)
	}
	u := newClass(t, "alice")
	u.write("long.txt", strings.Repeat("a", 65))
	var many strings.Builder
	for n := range 20_001 {
		letters := []rune{'a' + rune(n%26), 'a' + rune(n/26%26), 'a' + rune(n/676%26), 'a' + rune(n/17576), 'x', '\n'}
		many.WriteString(string(letters))
	}
	u.write("many.txt", many.String())
	for _, c := range []struct {
		line  string
		code  int
		limit string
	}{
		{"play --mode hard </dev/zero", 1, "4 KiB"},
		{"play number </dev/zero", 1, "4 KiB"},
		{"menu </dev/zero", 1, "4 KiB"},
		{"pwgen </dev/zero", 1, "4 KiB"},
		{"pwgen --batch /dev/zero", 1, "4 KiB"},
		{"check </dev/zero", 1, "4 KiB"},
		{"account login alice --password-stdin </dev/zero", 1, "4 KiB"},
		{"admin stats --password-stdin </dev/zero", 1, "4 KiB"},
		{"pwgen " + strings.Repeat("a", 4097) + " 1", 2, "4 KiB"},
		{"config show --config /dev/zero", 2, "1 MiB"},
		{"play --words /dev/zero", 1, "32 MiB"},
		{"pwgen -p --words /dev/zero", 1, "32 MiB"},
		{"check --words /dev/zero", 1, "16 MiB"},
		{"solve --words long.txt", 1, "64 letters"},
		{"solve --words many.txt", 1, "20,000"},
		{"pwgen -s 1025", 2, "1024"},
		{"pwgen -p 101", 2, "100"},
		{"account create bob --store /dev/zero", 1, "not a file"},
	} {
		expect(t, u.shell(memoryCap+"breaker "+c.line), c.code, c.limit)
	}
	expect(t, u.with("BREAKER_BREAKER_BOARD_SIZE=501").run("", "play"), 2, "500")
}
