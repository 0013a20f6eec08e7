//go:build linux

package e2e

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/breaker/breaker/cmd"
	"github.com/breaker/breaker/internal/term/console"
)

// commandsUnder returns a command line for a command and for each below it,
// with a word in place of every argument that is required.
func commandsUnder(command *cobra.Command) [][]string {
	line := strings.Fields(command.CommandPath())[1:]
	if _, argument, _ := strings.Cut(command.Use, " "); argument != "" && argument[0] != '[' {
		line = append(line, "bash")
	}
	lines := [][]string{line}
	for _, child := range command.Commands() {
		lines = append(lines, commandsUnder(child)...)
	}
	return lines
}

func checkWidth(t *testing.T, text string) {
	t.Helper()
	for line := range strings.Lines(text) {
		if console.Columns(strings.TrimSuffix(line, "\n")) > console.DefaultWidth {
			t.Errorf("wider than %d columns: %s", console.DefaultWidth, line)
		}
	}
}

func TestEveryHelpStartsFromAnExampleAndFits(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	for _, line := range commandsUnder(cmd.Tree()) {
		help := u.must("", append(line, "--help")...)
		if parts := strings.Split(help, "\n\n"); !strings.HasPrefix(parts[1], "Examples:\n  ") {
			t.Errorf("%v: the help does not start from an example:\n%s", line, help)
		}
		checkWidth(t, help)
	}
}

func TestEmptyInputEndsEveryCommand(t *testing.T) {
	t.Parallel()
	codes := map[string]int{
		"pwgen": 1, "account create": 1, "account login": 1, "account passwd": 1, "admin init": 1,
		"account status": 4, "account scores": 4, "account stats": 4, "account level": 4,
		"admin backup bash": 4, "admin reset bash": 4, "admin delete": 4, "admin unblock": 4,
		"admin stats": 4, "admin players": 4,
		"admin block": 4, "admin import bash": 4, "admin challenge list": 4, "admin challenge create bash": 4,
		"admin challenge close bash": 4, "admin challenge reopen bash": 4,
		"admin challenge delete bash": 4, "leaderboard": 4, "audit bash": 1, "admin restore bash": 1,
	}
	for _, line := range commandsUnder(cmd.Tree()) {
		name := strings.Join(line, " ")
		if name == "serve" || name == "teach" { // which read no input
			continue
		}
		if r := newUser(t).shell("breaker " + name + " </dev/null"); r.code != codes[name] {
			t.Errorf("breaker %s: exit %d, want %d: %s", name, r.code, codes[name], r.stderr)
		}
	}
}

func TestAFailedWriteExitsOne(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	for _, line := range []string{
		"--help", "--version", "completion bash", "config show", "config show --json", "solve",
		"play --mode hard", "play number", "menu",
		"pwgen newyorkcity 892", "pwgen -s", "pwgen -p 6 99999999999 --json", "pwgen --batch -", "check",
	} {
		r := u.shell("yes newyorkcity,1 | breaker " + line + " >/dev/full")
		if r.code != 1 || strings.Count(r.stderr, "cannot write the output: no space left") != 1 {
			t.Errorf("breaker %s: exit %d: %s", line, r.code, r.stderr)
		}
	}
}

func TestAClosedPipeIsSilent(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	for _, line := range []string{"pwgen -s 16 99999999999", "pwgen -p 6 99999999999", "pwgen --batch -", "check"} {
		r := u.shell("yes newyorkcity,1 | breaker " + line + " | head -1")
		if r.stderr != "" || strings.Count(r.stdout, "\n") != 1 {
			t.Errorf("breaker %s: printed %q and %q", line, r.stdout, r.stderr)
		}
	}
}

func TestManyPasswordsComeAsWholeLines(t *testing.T) {
	t.Parallel()
	const count = 60_001 // odd, and enough for two generators
	shapes := map[string]string{"--random": `\w{16}`, "--json": `\{"password":"\w{16}","entropy_bits":[\d.]+\}`}
	for flag, line := range shapes {
		output := newUser(t).must("", "pwgen", "-s", flag, "16", strconv.Itoa(count))
		lines := slices.Compact(slices.Sorted(strings.Lines(output)))
		broken := slices.DeleteFunc(slices.Clone(lines), regexp.MustCompile(`^`+line+`\n$`).MatchString)
		if len(lines) != count || len(broken) > 0 {
			t.Errorf("%s: %d different lines, of which %d are broken", flag, len(lines), len(broken))
		}
	}
}

func TestTablesFitTheLongestNames(t *testing.T) {
	t.Parallel()
	names := []string{strings.Repeat("w", 32), strings.Repeat("語", 32)}
	u := newClass(t, names...)
	for _, name := range names {
		u.login(name, password)
		u.must("7\n", "play", "number")
		u.must("hint\nwater\n", "play", "--daily")
	}
	for _, line := range []string{"stats", "stats --game number", "stats --summary", "players"} {
		checkWidth(t, u.admin(strings.Fields(line)...))
	}
	if table := u.admin("stats"); strings.Count(table, "語") != 2*32 {
		t.Errorf("a name was cut:\n%s", table)
	}
}
