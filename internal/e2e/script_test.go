//go:build linux

package e2e

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestScripts adds two commands to those of testscript:
//
//	type LINE...            gives the next exit command these lines as its stdin
//	exit CODE PROGRAM ARG   runs a program, which must exit with exactly that code
func TestScripts(t *testing.T) {
	t.Parallel()
	root, err := filepath.Abs(projectRoot)
	check(t, err)
	read(t, filepath.Join(root, "config.yaml")) // the test cache must notice a change
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join(root, "testdata/script"),
		Setup: func(env *testscript.Env) error {
			env.Vars = append(append(env.Vars, "ROOT="+root), environment(filepath.Join(env.WorkDir, "home"))...)
			return nil
		},
		Condition: func(name string) (bool, error) {
			if name != "dictionary" {
				return false, errors.New("unknown condition")
			}
			_, err := os.Stat("/usr/share/dict/american-english")
			return err == nil, nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"type": typeLines, "exit": expectExit},
	})
}

func typeLines(ts *testscript.TestScript, _ bool, lines []string) {
	ts.Check(os.WriteFile(ts.MkAbs(".typed"), []byte(strings.Join(lines, "\n")+"\n"), 0o600))
	ts.Setenv("TYPED", ts.MkAbs(".typed"))
}

func expectExit(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exit CODE PROGRAM ARG...")
	}
	err := ts.Exec("sh", append([]string{"-c", `exec "$@" <"${TYPED:-/dev/null}"`, "sh"}, args[1:]...)...)
	ts.Setenv("TYPED", "")
	code := 0
	if exited, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exited.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}
