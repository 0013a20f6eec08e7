//go:build linux

package e2e

import (
	"strings"
	"testing"
)

const memoryCap = "ulimit -d 524288; " // 512 MiB; Go cannot start under -v

func TestInputPastALimitIsRefusedInLittleMemory(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	u.write("long.txt", strings.Repeat("a", 65))
	var many strings.Builder
	for n := range 20_001 {
		letters := []rune{'a' + rune(n%26), 'a' + rune(n/26%26), 'a' + rune(n/676%26), 'a' + rune(n/17576), 'x', '\n'}
		many.WriteString(string(letters))
	}
	u.write("many.txt", many.String())
	u.write("quoted.txt", strings.Repeat(`"a"`+"\n", 500_001))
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
		{"check --words quoted.txt </dev/null", 1, "counts twice"},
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
