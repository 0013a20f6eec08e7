package dialog

import (
	"bytes"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/breaker/breaker/internal/config"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/internal/testutil/fixture"
)

// transcript plays the seeded game whose password is "spell" on a terminal of some columns.
func transcript(t *testing.T, columns int, color bool, answers string) string {
	t.Helper()
	defaults, err := os.ReadFile("../../../config.yaml")
	if err != nil {
		t.Fatal(err)
	}
	settings, err := config.Sources{Defaults: string(defaults), File: os.DevNull}.Load()
	if err != nil {
		t.Fatal(err)
	}
	var stdout, stderr bytes.Buffer
	c := console.New(t.Context(), strings.NewReader(answers+"quit\nno\n"), &stdout, &stderr)
	c.SetWidth(columns)
	c.SetColor(color)
	user := (&play.Engine{Config: settings, Lists: settings.Breaker.Lists(), Now: time.Now}).NewUser(nil)
	user.Seed(1)
	if err := (Games{Console: c, User: user}).PlayWord(play.WordOptions{Mode: "hard"}); err != nil {
		t.Fatal(err)
	}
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
