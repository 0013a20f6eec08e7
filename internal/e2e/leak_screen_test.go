//go:build linux

package e2e

import (
	"testing"

	"github.com/creack/pty"
)

func TestTheLeakIsOneScreenThatPricesWhatIsTyped(t *testing.T) {
	t.Parallel()
	for _, window := range []pty.Winsize{usualWindow, narrowWindow} {
		u := newUser(t)
		s := u.sitIn(window, u.command(u.program, "play", "leak", "--seed", "1"))
		s.see("The leak, plain", "1,000,000", "Snackswap has been robbed", "Attack 1:")
		s.send("prof\tdou\t")
		s.see("40 profile words × 2 spellings = 80 guesses", "At everyone")
		s.send(down + down)
		s.see("Pet: ", "4 profile words × 2 spellings = 8 guesses")
		s.send(enter + "?" + enter) // nothing is asked
		s.see("leaked", "kittenkitten", "this site's name", "words capital year", "Attack 2:")
		s.send("short upper symbol" + enter)
		lacks(t, s.see("40,232", "quit"), "Too few")
		s.send("quit" + enter + "n" + enter)
		contains(t, s.leave(0), "You spent 959,768 guesses", "For your own passwords", "Given away by")
	}
}

func TestInPlainLinesOnlyADearAttackIsAskedAbout(t *testing.T) {
	t.Parallel()
	s := newUser(t).sit("play", "leak", "--plain")
	s.answer("Attack 1", "common\nwords digits\n")
	s.answer("Run it?", "n\nquit\nn\n")
	contains(t, s.leave(0), "110,000 guesses", "You spent 1,000 guesses")
}
