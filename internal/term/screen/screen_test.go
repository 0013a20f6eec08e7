package screen

import (
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/game/leak"
	"github.com/breaker/breaker/internal/game/word"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/internal/testutil/fixture"
)

// A window shows one seeded game, as the terminal would without colour.
type window struct {
	*model
	t *testing.T
}

// open starts a game of the entry that choose picks. In Hard, the password is "spell".
func open(t *testing.T, choose func(*word.Maker) game.Entry, choice string) window {
	engine := fixture.New(t, "").Engine
	guest := engine.NewUser(nil).Player
	guest.Seed(1)
	running := fixture.Must(choose(engine.Word).Start(guest, choice))
	style := console.New(t.Context(), nil, io.Discard, io.Discard).Style()
	shown := boards[running.AsMatch().Game](running, style)
	return window{&model{game: running, board: shown, size: size{80, 24}}, t}
}

func wordGame(maker *word.Maker) game.Entry { return maker.Entry(word.Options{}) }
func leakGame(*word.Maker) game.Entry       { return leak.Entry() }

// press returns the screen after the keys.
func (w window) press(keys ...console.Key) string {
	w.t.Helper()
	for _, key := range keys {
		fixture.Check(w.t, w.board.press(key))
		w.View() // the board lays itself out as it is drawn
	}
	return w.View().Content
}

func (w window) typeText(text string) string { return w.press([]console.Key(text)...) }

func (w window) enter(text string) string {
	w.typeText(text)
	return w.press(console.Enter)
}

func TestAWordIsPickedComparedAndCrossedOutByKeys(t *testing.T) {
	w := open(t, wordGame, "hard")
	fixture.Contains(t, w.press(console.Enter), "Password Breaker, hard", "5 attempts remaining", "Guess 1:")
	fixture.Contains(t, w.enter("large"), "large: 2 letters correct. 4 attempts remaining.", "(large)")
	fixture.Contains(t, w.press(console.Right, console.Right), ">learn<", "If it is learn", "4  lar.e  differs")
	fixture.Contains(t, w.press(' ', console.Enter), ">-learn<", "You crossed that word out", "Guess 2:")
	fixture.Contains(t, w.press(console.Left, console.Up, console.Up, console.Down), ">after<", "-learn")
	fixture.Contains(t, w.enter("abc"), "The password has 5 letters")
	fixture.Contains(t, w.enter("?"), "finish the word that you began", "ask the solver")
	fixture.Contains(t, w.enter("hint"), "Hint: try")
	fixture.Contains(t, w.typeText("spe"), ">spell<", "2  l...e  same")
	w.press(console.Tab, console.Enter)
	if !w.game.AsMatch().Won() {
		t.Errorf("the game stands at %+v", w.game.AsMatch().Progress)
	}
}

func TestALongGameFoldsItsEarlierGuesses(t *testing.T) {
	w := open(t, wordGame, "easy")
	for letter := 'a'; letter < 'r'; letter++ {
		w.enter("zzzz" + string(letter))
	}
	fixture.Contains(t, w.enter("list"), "earlier guesses", "* possible: ", "*spell")
	fixture.Contains(t, w.press(console.Down), "that would differ")
}

func TestAnAttackIsAimedPricedAndRunByKeys(t *testing.T) {
	w := open(t, leakGame, "salted")
	name := w.game.(*leak.Game).View().Accounts[0].FirstName
	fixture.Contains(t, w.press(), "leak, salted", "-- Everyone", "Press Down")
	fixture.Contains(t, w.enter("list"), "You have tried nothing yet.")
	w.typeText("prof")
	fixture.Contains(t, w.press(console.Tab), "Attack 1: profiles ", "× 10 salts = 400 guesses", "At everyone")
	fixture.Contains(t, w.press(console.Down), ">"+name, "1 of 10", "4 profile words = 4 guesses", "At "+name)
	fixture.Contains(t, w.press(console.Enter), "no hash matched", "999,996 guesses left")
	fixture.Contains(t, w.enter("profiles"), "tried that already", "Attack 2:")
	fixture.Contains(t, w.enter("?"), "fingerprint", "Examples")
}

func TestEveryBoardFitsEveryWindow(t *testing.T) {
	for _, w := range []window{open(t, wordGame, "hard"), open(t, leakGame, "plain")} {
		for _, w.size = range []size{{44, 16}, {50, 20}, {80, 24}, {200, 60}, {10, 3}} {
			for _, shown := range []string{w.press(console.Down), w.enter("?"), w.typeText(strings.Repeat("語", 90))} {
				lines := strings.Split(shown, "\n")
				isTooWide := func(line string) bool { return console.Columns(line) > w.size.columns }
				hasField := strings.Contains(lines[len(lines)-2], " 1:")
				if len(lines) > w.size.rows || slices.ContainsFunc(lines, isTooWide) || !hasField {
					t.Errorf("at %v:\n%s", w.size, shown)
				}
			}
			w.press(console.EraseLine)
		}
	}
}

func TestAFullFieldTakesNoMore(t *testing.T) {
	var f field
	for range longestField + 1 {
		f.edit('a')
	}
	if len(f.text) != longestField {
		t.Errorf("the field holds %d characters", len(f.text))
	}
}

func TestTheFieldEditsALine(t *testing.T) {
	var f field
	keys := []console.Key{
		'b', 'x', 'c', console.Left, console.Backspace, console.Home, 'a', 'y', console.Left, console.Delete,
		console.Right, console.End, 'd',
	}
	for _, key := range keys {
		f.edit(key)
	}
	if line, caret := f.draw("> ", 80); line != "> abcd" || caret != 6 {
		t.Errorf("got %q with the caret at %d", line, caret)
	}
}
