package dialog

import (
	"bytes"
	"strings"
	"testing"

	"github.com/breaker/breaker/internal/game/word"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/internal/testutil/fixture"
)

// transcript plays the seeded game whose password is "spell" on a terminal of some columns.
func transcript(t *testing.T, columns int, color bool, answers string) string {
	t.Helper()
	var stdout, stderr bytes.Buffer
	c := console.New(t.Context(), strings.NewReader(answers+"quit\nno\n"), &stdout, &stderr)
	c.SetWidth(columns)
	c.SetColor(color)
	user := fixture.New(t, "").Engine.NewUser(nil)
	user.Player.Seed(1)
	fixture.Check(t, Games{Console: c, User: user}.Play(user.Word.Entry(word.Options{Mode: "hard"}), ""))
	for line := range strings.Lines(stdout.String()) {
		if console.Columns(strings.TrimSuffix(line, "\n")) > columns {
			t.Errorf("wider than %d columns: %q", columns, line)
		}
	}
	return stdout.String() + stderr.String()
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
