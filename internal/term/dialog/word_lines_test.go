//go:build unix

package dialog

import (
	"io"
	"strings"
	"testing"

	"github.com/creack/pty"

	"github.com/breaker/breaker/internal/game/word"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/internal/testutil/fixture"
)

// transcript plays the seeded game whose password is "spell" on a terminal of some columns.
func transcript(t *testing.T, columns int, color bool, answers string) string {
	t.Helper()
	t.Setenv("TERM", "xterm")
	t.Setenv("NO_COLOR", "")
	screen, terminal, err := pty.Open()
	fixture.Check(t, err)
	defer screen.Close()
	fixture.Check(t, pty.Setsize(terminal, &pty.Winsize{Rows: 24, Cols: uint16(columns)}))
	shown := make(chan string)
	go func() {
		text, _ := io.ReadAll(screen) // which ends in an error once the terminal is closed
		shown <- strings.ReplaceAll(string(text), "\r\n", "\n")
	}()
	var stderr strings.Builder
	c := console.New(t.Context(), strings.NewReader(answers+"quit\nno\n"), terminal, &stderr)
	if !color {
		c.UseNoColor()
	}
	user := fixture.New(t, "").Engine.NewUser(nil)
	user.Player.Seed(1)
	fixture.Check(t, Games{Console: c, User: user}.Play(user.Word.Entry(word.Options{Mode: "hard"}), ""))
	fixture.Check(t, terminal.Close())
	stdout := <-shown
	for line := range strings.Lines(stdout) {
		if console.Columns(strings.TrimSuffix(line, "\n")) > columns {
			t.Errorf("wider than %d columns: %q", columns, line)
		}
	}
	return stdout + stderr.String()
}

func TestTheNotedBoardReadsWithoutColour(t *testing.T) {
	got := transcript(t, 40, false, "-after again,below +again\nlarge\n")
	const want = `2 letters correct. 4 attempts remaining.

  About  -after-  AGain  -below-  couLd
  EveRy   fiRst   found   GREAt   housE
 (large)  LEARn   nEveR   othER   pLAcE
`
	fixture.Contains(t, got, "So far: large=2\n", "1 guess used")
	if !strings.Contains(got, want) {
		t.Errorf("want\n%s\nin\n%s", want, got)
	}
}

func TestEveryScreenFits(t *testing.T) {
	for _, columns := range []int{40, 60, 80} {
		for _, color := range []bool{false, true} {
			got := transcript(t, columns, color, "about\nlist\nhint\nwater\nthink\nfound\n")
			if strings.Contains(got, "\x1b[") != color {
				t.Errorf("colour is not %v", color)
			}
		}
	}
}

func TestHelpIsACommandOnlyWhereItIsNoGuess(t *testing.T) {
	got := transcript(t, 80, false, "?\nhelp\n-\n-nothing\n")
	if strings.Count(got, "bring them back") != 3 || !strings.Contains(got, `"nothing" is not on the board`) {
		t.Errorf("got\n%s", got)
	}
}
