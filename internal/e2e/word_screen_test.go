//go:build linux

package e2e

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/creack/pty"
)

const enterScreen = "\x1b[?1049h"

var narrowWindow = pty.Winsize{Cols: 50, Rows: 20}

// In the game of seedOne the password is "spell".
var seedOne = []string{"play", "--mode", "hard", "--seed", "1"}

func TestTheWordGameIsOneScreenPlayedByKeys(t *testing.T) {
	t.Parallel()
	for _, window := range []pty.Winsize{usualWindow, narrowWindow} {
		u := newUser(t)
		s := u.sitIn(window, u.command(u.program, append(seedOne, "--no-color")...))
		s.see("about", "write", "5 attempts remaining", "Guess 1:")
		s.send(enter + "their" + enter) // with nothing picked, Enter is harmless
		s.see("(their)", "their: 1 letter correct", "4 attempts remaining")
		s.send("wat")
		s.see(">water<", "If it is water", "1  3  t.e.r  differs")
		s.send("\t" + ctrlU + "-water other" + enter)
		s.see(" -water", " -other")
		s.send("abo" + down + up + right + enter)
		screen := s.see("after: 1 letter correct", "3 attempts remaining", "Guess 3:")
		if strings.Count(screen, "which") != 1 {
			t.Errorf("the board is not there once:\n%s", screen)
		}
		s.send("spe\t" + enter)
		s.answer("Play again?", "n"+enter)
		scrollback := s.leave(0)
		contains(t, scrollback, "Welcome", "Correct!\nYou won.\nThe password was \"spell\"", "3 guesses used", "Skill")
		lacks(t, scrollback, "which")
		lacks(t, s.text(), "$p") // a query, whose late answer would reach the shell
	}
}

func TestSpaceCrossesOutTheWordUnderTheCursor(t *testing.T) {
	t.Parallel()
	s := newUser(t).sit(seedOne...)
	s.see("Guess 1:")
	s.send(right + right + " " + enter)
	s.see(">-after<", "You crossed that word out", "5 attempts remaining")
	s.send(" " + enter)
	s.see(">(after)", "after: 1 letter correct", "5  after  missed")
	s.send(ctrlD)
	contains(t, s.leave(0), "You gave up", "1 guess used")
}

func TestAWordKeepsItsMarksUnderTheCursorAtTheWindowsEdge(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	s := u.sitIn(pty.Winsize{Cols: 49, Rows: 24}, u.command(u.program, append(seedOne, "--no-color")...))
	s.see("Guess 1:")
	s.send("first" + enter + right) // the seventh word, and seven would fill a row
	s.see(">(first)")
	s.send(ctrlC)
	s.leave(130)
}

func TestCtrlSpaceEndsNothing(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	s := u.sit(seedOne...)
	s.see("Guess 1:")
	s.send("spe" + strings.Repeat(ctrlSpace, 5000) + "ll" + enter) // more than a line may hold
	s.answer("Play again?", ctrlSpace+"n"+enter)
	contains(t, s.leave(0), "You won.", "(y/n) n")

	s = u.with("TERM=dumb").sit("account", "create", "alice")
	s.answer("New password", ctrlSpace+password+enter+password+enter)
	s.leave(0)
	u.login("alice", password)
}

func TestTheKeypadsEnterIsEnter(t *testing.T) {
	t.Parallel()
	s := newUser(t).sit(seedOne...)
	s.see("Guess 1:")
	s.send("spell" + keypadEnter)
	s.answer("Play again?", "n"+keypadEnter)
	contains(t, s.leave(0), "You won.")
}

func TestAPasteWaitsInTheFieldForEnter(t *testing.T) {
	t.Parallel()
	s := newUser(t).sit(seedOne...)
	s.see("Guess 1:")
	s.send(right) // so that a space would cross out, and a line end would guess
	s.paste(" \t" + ctrlC + ctrlD + ctrlZ + down + "\r\n")
	s.paste("\r \x1b[1mtheir\x1b[0m\t\rafter\ragain\rbelow\rcould\revery\r")
	lacks(t, s.see("Guess 1: their", "5 attempts remaining"), "-about")
	s.send(enter)
	s.see("their: 1 letter correct", "4 attempts remaining")
	s.send(ctrlD)
	contains(t, s.leave(0), "1 guess used")
}

func TestAPasteRunsNoAttack(t *testing.T) {
	t.Parallel()
	s := newUser(t).sit("play", "leak", "--seed", "1")
	s.see("Attack 1:")
	s.paste("words\tcapital\ncommon\nquit\n")
	s.see("Attack 1: words capital", "1,000,000 guesses left")
	s.send(ctrlC)
	s.leave(130)
}

func TestAHugePasteEndsNoGame(t *testing.T) {
	t.Parallel()
	s := newUser(t).sit(seedOne...)
	s.see("Guess 1:")
	s.paste(strings.Repeat("z", 1<<20) + strings.Repeat("\rabout", 1000))
	s.send(strings.Repeat("z", 5000)) // as from a terminal with no bracketed paste
	s.send(ctrlU + "spell" + enter)
	s.answer("Play again?", "n"+enter)
	contains(t, s.leave(0), "You won.", "1 guess used")
}

func TestCtrlCLeavesAPasteThatNeverEnds(t *testing.T) {
	t.Parallel()
	s := newUser(t).sit(seedOne...)
	s.see("Guess 1:")
	s.send(ansi.BracketedPasteStart + "about")
	eventually(t, func() bool {
		s.send(ctrlC)
		time.Sleep(1500 * time.Millisecond)
		return !s.bracketsPastes()
	}, s.text)
	s.leave(130)
}

func TestLinesTypedPastAGameAnswerWhatFollows(t *testing.T) {
	t.Parallel()
	s := newUser(t).sit("play", "--mode", "hard")
	s.send("aaaaa\rbbbbb\rccccc\rddddd\rzzzzz\ry\rqqqqq\rquit\rn\r") // before anything is drawn
	contains(t, s.leave(0), "0 attempts remaining", "You lost", "5 guesses used", "You gave up", "1 guess used")
}

func TestTheScreenFollowsAResizeAndScrollsALargeBoard(t *testing.T) {
	t.Parallel()
	s := newUser(t).with("BREAKER_BREAKER_BOARD_SIZE=500").sit("play", "--mode", "easy", "--words", "eff")
	wide := s.see("Words 1 to ", "of 500", "Guess 1:")
	s.resize(narrowWindow)
	s.see("Words 1 to ", "Guess 1:", "Arrows pick.")
	s.send(left + left)
	s.see(" to 500 of 500", ">")
	s.resize(pty.Winsize{Cols: 5, Rows: 2})
	s.send(down + up + right)
	s.resize(usualWindow)
	s.see(strings.Split(wide, "\n")[0], "of 500")
	s.send(ctrlC)
	s.leave(130)
}

func TestWideLettersLineUp(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	var words []string
	for i := range 40 {
		words = append(words, string([]rune{rune('一' + i), '語', rune('あ' + i)}))
	}
	u.write("words.txt", strings.Join(append(words[:20:20], "abc", "déf", "ghi"), "\n"))
	s := u.sitIn(narrowWindow, u.command(u.program, "play", "--mode", "easy", "--words", "words.txt"))
	screen := s.see("abc", words[19], "Guess 1:")
	starts := map[int]bool{}
	for line := range strings.Lines(screen) {
		if !strings.Contains(line, "語") {
			continue
		}
		for _, word := range regexp.MustCompile(`\S+`).FindAllStringIndex(line, -1) {
			starts[ansi.StringWidth(line[:word[0]])] = true
		}
	}
	if len(starts) < 2 || len(starts) > 6 {
		t.Errorf("words start in the columns %v:\n%s", starts, screen)
	}
	s.send(ctrlC)
	s.leave(130)
}

func TestWhoCannotUseAScreenGetsPlainLines(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	config := u.write("plain.yaml", "terminal: {plain: true}")
	for name, s := range map[string]*terminal{
		"flag":   u.sit(append(seedOne, "--plain")...),
		"config": u.sit(append(seedOne, "--config", config)...),
		"dumb":   u.with("TERM=dumb").sit(seedOne...),
		"small":  u.sitIn(pty.Winsize{Cols: 80, Rows: 10}, u.command(u.program, seedOne...)),
		"pipe":   u.sitAt(u.command("sh", "-c", "breaker "+strings.Join(seedOne, " ")+" | cat")),
	} {
		s.answer("Guess 1", "their\nspell\nno\n")
		contains(t, s.leave(0), "The password is on this board", "1 letter correct", "You won.")
		if strings.Contains(s.text(), enterScreen) {
			t.Errorf("%s: a screen was drawn", name)
		}
	}
}

func TestAQuestionErasesNothingThatComesThroughAPipe(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	s := u.sitAt(u.command("sh", "-c", "breaker "+strings.Join(seedOne, " ")+" | cat"))
	s.answer("Guess 1", "spell\nno\n")
	s.leave(0)
	if regexp.MustCompile(`\x1b\[\d*[JK]`).MatchString(s.text()) {
		t.Errorf("a line was erased: %q", s.text())
	}
}

func TestCtrlZHandsTheTerminalToTheShellAndBack(t *testing.T) {
	t.Parallel()
	u := newUser(t).with("PS1=ready> ")
	s := u.sitAt(u.command("dash", "-i")) // unlike bash, it repairs no terminal
	s.answer("ready>", "breaker "+strings.Join(seedOne, " ")+enter)
	s.see("Guess 1:")
	s.send("their" + enter + "spe" + ctrlZ)
	s.answer("ready>", "stty -a"+enter)
	lacks(t, s.see("Stopped", " icanon ", " echo "), "attempts remaining")
	if s.bracketsPastes() {
		t.Error("the shell was left with bracketed paste")
	}
	s.send("fg" + enter)
	s.see("(their)", "Guess 2: spe")
	s.paste("ll\rabout\r")
	s.send(enter)
	s.answer("Play again?", "n"+enter)
	s.answer("ready>", "exit"+enter)
	contains(t, s.leave(0), "2 guesses used")
}

func TestCtrlZWithNoShellGoesOnWithTheGame(t *testing.T) {
	t.Parallel()
	s := newUser(t).sit(seedOne...)
	s.see("Guess 1:")
	s.send(ctrlZ + "their" + enter)
	s.see("(their)")
	s.send(ctrlD)
	s.leave(0)
}

func TestALapsedSignInIsOfferedBeforeTheDailyIsShown(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	u.later(-9*time.Hour).login("alice", password)
	s := u.sit("play", "--daily")
	s.await("Sign in first?")
	lacks(t, s.text(), "water")
	s.send("y" + enter + "alice" + enter + password + enter + "y" + enter + "water" + enter)
	contains(t, s.leave(0), "1/5 [*] par 1")
	if got, want := u.results(), []savedResult{{"alice", "breaker", "won", 1}}; !slices.Equal(got, want) {
		t.Errorf("saved %v, want %v", got, want)
	}
	u.later(day).must("", "account", "status") // the answer was to stay signed in
}

func TestEnterLeavesAFilterThatMatchesNothing(t *testing.T) {
	t.Parallel()
	s := newUser(t).sit("menu")
	s.answer("Start menu", "zz")
	s.answer("Nothing matches", enter+"quit"+enter)
	contains(t, s.leave(0), "Start menu: Quit")
}

// BenchmarkFirstScreen times the released binary on a terminal, until its text has arrived.
func BenchmarkFirstScreen(b *testing.B) {
	u := newUser(b).released()
	until := func(text string, args ...string) time.Duration {
		start := time.Now()
		s := u.sit(args...)
		for !strings.Contains(s.text(), text) {
			time.Sleep(50 * time.Microsecond)
		}
		took := time.Since(start)
		s.send(ctrlD)
		s.wait()
		return took
	}
	for _, flag := range []string{"--mode=hard", "--daily"} {
		b.Run(flag, func(b *testing.B) {
			var ratios []float64
			for day := 1; b.Loop(); day++ {
				args := []string{"play", flag}
				if flag == "--daily" {
					args[1] = fmt.Sprint("--date=", time.Now().AddDate(0, 0, -day).Format(time.DateOnly))
				}
				ratios = append(ratios, float64(until("Guess 1", args...))/float64(until("breaker", "--version")))
			}
			slices.Sort(ratios)
			b.ReportMetric(ratios[len(ratios)/2], "x-version")
		})
	}
}
