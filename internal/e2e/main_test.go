//go:build linux

package e2e

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"flag"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	_ "github.com/breaker/breaker/cmd" // so that a change to the program empties the test cache
	"github.com/breaker/breaker/internal/testutil/fixture"
)

const (
	projectRoot   = "../.."
	usualStore    = ".local/share/breaker/breaker.db"
	adminPassword = fixture.AdminPassword
	password      = fixture.Password
	// patience only ends a test that has hung: no test here measures time.
	patience = 3 * time.Minute
)

var (
	check    = fixture.Check
	contains = fixture.Contains
	lacks    = fixture.Lacks
)

// binary is breaker with cheap hashes and a clock that tests can set, and
// releasedBinary is breaker as users have it.
var binary, releasedBinary string

// untilNoon sets the binary's clock, so that no test sees the date change.
var untilNoon = time.Until(time.Now().Truncate(24 * time.Hour).Add(12 * time.Hour))

// closeChromium is replaced once a test has started Chromium.
var closeChromium = func() {}

func TestMain(m *testing.M) {
	folder := fixture.Must(os.MkdirTemp("", "breaker-e2e-"))
	defer func() { _ = os.RemoveAll(folder) }()
	binary = filepath.Join(folder, "breaker")
	releasedBinary = filepath.Join(folder, "released")
	for path, tags := range map[string]string{binary: "testbuild", releasedBinary: ""} {
		output, err := exec.Command("go", "build", "-tags", tags, "-o", path, projectRoot).CombinedOutput()
		if err != nil {
			log.Panicf("building breaker: %v\n%s", err, output)
		}
	}
	// Many tests wait for a lock or a browser, so more run at once than there are cores.
	fixture.Must(0, flag.Set("test.parallel", strconv.Itoa(2*runtime.GOMAXPROCS(0))))
	defer func() { closeChromium() }()
	m.Run()
}

// dependOnSources lists the project's folders, by which `go test` knows not to
// reuse a result once the binary's code has changed. Only a test's reads count.
var dependOnSources = sync.OnceFunc(func() {
	_ = filepath.WalkDir(projectRoot, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == ".git" && entry.IsDir() {
			return filepath.SkipDir
		}
		return err
	})
})

// environment is all that the binary gets: nothing of the developer's leaks in.
func environment(home string) []string {
	dependOnSources()
	return []string{
		"HOME=" + home, "PATH=" + filepath.Dir(binary) + ":" + os.Getenv("PATH"),
		"TERM=xterm-256color", "TZ=UTC", "TEST_CLOCK_AHEAD=" + untilNoon.String(),
	}
}

// A user has a home folder of their own, and by default a store in it.
type user struct {
	t       testing.TB
	program string
	home    string
	store   string
	env     []string
}

func newUser(t testing.TB) *user {
	home := t.TempDir()
	store := filepath.Join(home, usualStore)
	return &user{t: t, program: binary, home: home, store: store, env: environment(home)}
}

// newClass returns a user whose store has an admin and players, and whose games are [fixture.SureWin].
func newClass(t testing.TB, players ...string) *user {
	u := newUser(t)
	u.write(".config/breaker/config.yaml", fixture.SureWin)
	u.must(adminPassword, "admin", "init", "--password-stdin")
	for _, name := range players {
		u.must(password, "account", "create", name, "--password-stdin")
	}
	return u
}

// classmate shares the config and the store, but not the remembered sign-in.
func (u *user) classmate() *user { return u.with("XDG_STATE_HOME=" + u.t.TempDir()) }

// later returns the user at a time that much later.
func (u *user) later(d time.Duration) *user {
	return u.with("TEST_CLOCK_AHEAD=" + (untilNoon + d).String())
}

// released returns the user with the binary that has real hashes and the real clock.
func (u *user) released() *user {
	other := *u
	other.program = releasedBinary
	return &other
}

func (u *user) with(variables ...string) *user {
	other := *u
	other.env = slices.Concat(u.env, variables)
	return &other
}

func (u *user) write(name, text string) string {
	u.t.Helper()
	path := filepath.Join(u.home, name)
	check(u.t, os.MkdirAll(filepath.Dir(path), 0o700))
	check(u.t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func (u *user) command(program string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(u.t.Context(), patience)
	u.t.Cleanup(cancel)
	command := exec.CommandContext(ctx, program, args...)
	command.Env, command.Dir = u.env, u.home
	return command
}

type result struct {
	code           int
	stdout, stderr string
}

func (u *user) finish(command *exec.Cmd, stdin string) result {
	var stdout, stderr bytes.Buffer
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(stdin), &stdout, &stderr
	if err := command.Run(); command.ProcessState == nil {
		u.t.Errorf("%v: %v", command.Args, err)
	}
	return result{command.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}

func (u *user) run(stdin string, args ...string) result {
	return u.finish(u.command(u.program, args...), stdin)
}

func (u *user) shell(script string) result { return u.finish(u.command("sh", "-c", script), "") }

// must returns the output of a command that has to succeed. Like run, it may be
// called from any goroutine.
func (u *user) must(stdin string, args ...string) string {
	u.t.Helper()
	r := u.run(stdin, args...)
	if r.code != 0 {
		u.t.Errorf("breaker %s: exit %d: %s", strings.Join(args, " "), r.code, r.stderr)
	}
	return r.stdout
}

func (u *user) login(name, password string) {
	u.t.Helper()
	u.must(password, "account", "login", name, "--password-stdin")
}

func (u *user) admin(args ...string) string {
	u.t.Helper()
	return u.must(adminPassword, append([]string{"admin", "--password-stdin"}, args...)...)
}

func (u *user) block(name string) {
	u.t.Helper()
	expect(u.t, u.run("x\ny\nz\n", "account", "login", name), 4, "blocked")
}

type savedResult struct {
	Player, Game, Outcome string
	Guesses               int
}

// results returns everything saved, newest first.
func (u *user) results(flags ...string) (results []savedResult) {
	u.t.Helper()
	output := u.admin(append([]string{"stats", "--limit", "0", "--json"}, flags...)...)
	check(u.t, json.Unmarshal([]byte(output), &results))
	return results
}

func openDatabase(t testing.TB, path string) *sql.DB {
	t.Helper()
	db, err := sql.Open("sqlite", path+"?_pragma=busy_timeout(30000)")
	check(t, err)
	t.Cleanup(func() { _ = db.Close() })
	return db
}

// execute changes a store behind the program's back.
func execute(t testing.TB, path, statement string) {
	t.Helper()
	db := openDatabase(t, path)
	_, err := db.Exec(statement)
	check(t, errors.Join(err, db.Close()))
}

func expect(t testing.TB, r result, code int, message string) {
	t.Helper()
	if r.code != code || !strings.Contains(r.stderr, message) {
		t.Errorf("got exit %d and %q, want exit %d and %q", r.code, r.stderr, code, message)
	}
}

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return string(data)
}

func eventually(t testing.TB, holds func() bool, describe func() string) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting for " + describe())
		}
	}
}
