//go:build linux

package e2e

import (
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
)

const (
	up, down, left = "\x1b[A", "\x1b[B", "\x1b[D"
	enter          = "\r"
	ctrlC, ctrlD   = "\x03", "\x04"
	right          = "\x1b[C"
	ctrlU, ctrlZ   = "\x15", "\x1a"
	ctrlSpace      = "\x00"
	keypadEnter    = "\x1bOM"
)

func TestANewPlayerUsesTheArrowKeyMenus(t *testing.T) {
	t.Parallel()
	u := newClass(t)
	s := u.sit()
	s.answer("Start menu", down+enter)
	s.answer("Choose a name", "alice"+enter)
	s.answer("New password", password+enter)
	s.answer("Repeat it", password+enter)
	s.answer(askedToStay, "n"+enter)
	s.answer("alice's menu", enter)
	s.answer("Guess 1", "7"+enter)
	s.answer("Score: 100", "scores"+enter) // typing filters the menu
	s.answer("Duration", "logout"+enter)
	s.answer("Signed out", "quit"+enter)
	screen := s.leave(0)
	contains(t, screen, "? Start menu: Create account\n? Choose a name: alice\n", "? Repeat it: ******\n")
	contains(t, screen, "middle  won")
	lacks(t, s.text(), password)
	expect(t, u.run("", "account", "status"), 4, "nobody is signed in")
}

func TestPastedLinesAllArriveAndAPasswordNeverShows(t *testing.T) {
	t.Parallel()
	for _, terminalType := range []string{"xterm", "dumb"} {
		u := newUser(t).with("TERM=" + terminalType)
		s := u.sit("account", "create", "alice")
		s.answer("New password", "zzz"+ctrlU+password+enter+password+enter)
		s.leave(0)
		lacks(t, s.text(), password)
		u.login("alice", password)
	}
	s := newUser(t).sit("play", "--mode", "easy", "--seed", "1", "--plain")
	s.answer("Guess 1", "aaaaa\rbbbbb\rccccc\rquit\rno\r")
	contains(t, s.leave(0), "3 guesses used")
}

func TestLineEditing(t *testing.T) {
	t.Parallel()
	s := newUser(t).sit("pwgen")
	s.answer("Enter your word:", "junk"+ctrlU+"newyorcity"+strings.Repeat(left, 4)+"\x1b[1;5D\x1bbk"+enter)
	s.answer("Enter a number:", "8922\x7f"+enter)
	contains(t, s.leave(0), "Password: N@wyorkci+y892\nThe recipe is easy to guess")
}

func TestEveryWayOutGivesTheTerminalBack(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	for _, question := range []struct {
		line, prompt string
		atEnd        int // the exit code after Ctrl-D
	}{
		{"menu", "Start menu", 0},
		{"play --mode hard", "Guess 1", 0},
		{"play leak", "Attack 1", 0},
		{"account login alice", "Password", 1},
		{"admin stats", "Admin password", 4},
		{"check", "Password to check", 1},
	} {
		sit := func() *terminal {
			s := u.sit(strings.Fields(question.line)...)
			s.answer(question.prompt, "zz") // in a menu, a filter that matches nothing
			return s
		}
		for key, code := range map[string]int{ctrlC: 130, ctrlD: question.atEnd} {
			s := sit()
			s.send(key)
			s.leave(code)
		}
		for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP} {
			s := sit()
			check(t, s.command.Process.Signal(signal))
			s.leave(128 + int(signal))
		}
	}
	u.login("alice", password) // four cancelled prompts have blocked nobody
}

func TestCtrlDNeverConfirms(t *testing.T) {
	t.Parallel()
	u := newClass(t, "bob")
	u.block("bob")
	s := u.sit("admin", "delete")
	s.answer("Admin password", adminPassword+enter)
	s.answer("Blocked players", " "+enter)
	s.answer("Delete 1 player?", ctrlD)
	contains(t, s.leave(1), "This deletes bob", "nobody was deleted")
	contains(t, u.admin("players"), "bob")
}

func TestCtrlCSavesAGameAsQuitOnceItHasAGuess(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	u.login("alice", password)
	s := u.sit("play", "--mode", "hard")
	s.answer("Guess 1", ctrlC)
	s.leave(130)
	s = u.sit("play", "--mode", "hard")
	s.answer("Guess 1", "about"+enter)
	s.see("Guess 2")
	s.send(ctrlC)
	contains(t, s.leave(130), `The password was "water"`)
	if got, want := u.results(), []savedResult{{"alice", "breaker", "quit", 1}}; !slices.Equal(got, want) {
		t.Errorf("saved %v, want %v", got, want)
	}
}

func TestAdminStatsLeadsThroughSettingUp(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	s := u.sit("admin", "stats")
	s.answer("password now?", "y"+enter)
	s.answer("New password", adminPassword+enter+adminPassword+enter)
	contains(t, s.leave(0), "--store", "No results in the store")
	contains(t, s.text(), u.store)
	expect(t, u.run("", "admin", "stats"), 4, "only the admin") // the password was for that one run
}

func TestQuestionsWorkWithStdoutRedirected(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	s := u.sitAt(u.command("sh", "-c", "exec breaker pwgen >password.txt"))
	s.answer("Enter your word:", "newyorkcity"+enter+"892"+enter)
	s.leave(0)
	if got := read(t, u.home+"/password.txt"); got != "N@wyorkci+y892\n" {
		t.Errorf("stdout is %q", got)
	}
}

func TestColourCanBeTurnedOff(t *testing.T) {
	t.Parallel()
	colour := regexp.MustCompile(`\x1b\[[0-9;]*m`)
	for _, c := range []struct {
		variable, flag string
		want           bool
	}{
		{"NO_COLOR=", "--no-color=false", true},
		{"NO_COLOR=", "--no-color", false},
		{"NO_COLOR=1", "--no-color=false", false},
		{"TERM=dumb", "--no-color=false", false},
	} {
		s := newUser(t).with(c.variable).sit("play", "--mode", "easy", c.flag)
		s.answer("Guess 1", "x\nlist\nquit\nno\n")
		s.leave(0)
		if got := colour.MatchString(s.text()); got != c.want {
			t.Errorf("%s %s: colour is %v", c.variable, c.flag, got)
		}
		if c.variable == "TERM=dumb" {
			lacks(t, s.text(), "\x1b")
		}
	}
}

func TestCheckShowsAMeterAndNoPassword(t *testing.T) {
	t.Parallel()
	s := newUser(t).sit("check")
	s.answer("Password to check", "Ba$k@+ball123"+enter)
	contains(t, s.leave(0), "█████░░░░░░░░░░░░░░░  weak", "follows the recipe")
	lacks(t, s.text(), "ball")
}

func TestMakeAndCheckLeadToEachOtherInTheMenu(t *testing.T) {
	t.Parallel()
	s := newUser(t).sit("menu")
	s.answer("Start menu", "guest"+enter)
	s.answer("Guest menu", "check"+enter)
	s.answer("Password to check", "Fortnite2025!"+enter)
	s.answer("Next:", down+enter)
	s.await("Six words")
	s.answer("Next:", enter)
	s.await("[CENTURIES]")
	s.answer("Next:", "back"+enter)
	s.answer("Guest menu", ctrlD)
	screen := s.leave(0)
	contains(t, screen, "[Fortnite]  a game", "The tries multiply", "█  strong")
	if phrases := regexp.MustCompile(`(?m)^  [a-z]+(-[a-z]+){5}$`).FindAllString(screen, -1); len(phrases) != 2 {
		t.Errorf("the passphrase is not there afterwards:\n%s", screen)
	}
}

func TestProgressShowsOnlyBesideRedirectedOutput(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	const slowInput = "(echo qwerty; until [ -e end ]; do sleep 0.1; done) | "
	direct := u.sitAt(u.command("sh", "-c", slowInput+"breaker check"))
	direct.await("Verdict")
	redirected := u.sitAt(u.command("sh", "-c", slowInput+"breaker check >out.txt"))
	redirected.await("passwords done: 1") // by now the other has run for a second too
	u.write("end", "")
	if screen := redirected.leave(0); screen != "" {
		t.Errorf("the indicator was left on the screen: %q", screen)
	}
	direct.leave(0)
	lacks(t, direct.text(), "done")
}
