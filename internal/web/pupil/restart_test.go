package pupil

import (
	"net/http"
	"testing"
	"time"

	"github.com/breaker/breaker/internal/testutil/fixture"
)

func TestEveryGameOfAPlayerOutlivesTheServer(t *testing.T) {
	l := newLesson(t, fixture.SureWin)
	c := l.player("alice")

	word := c.Post("/play/word", "choice", "hard").Press("Guess", "guess", "about").Press("water").Press("water")
	l.restart()
	fixture.Contains(t, word.Reload().Want(ok, "4 attempts remaining").Source, `"water, crossed out"`)
	l.wantSaved()
	l.restart()
	word.Press("water").Press("Guess", "guess", "water").Want(ok, "Correct!", "2 guesses used")

	c.Post("/difficulty", "choice", "expert")
	number := c.Post("/play/number").Press("Guess", "guess", "1000000000")
	l.restart()
	number.Reload().Want(ok, "Too high", "score 75").Press("Yes, give up").Want(ok, "Score: 50")

	leak := attack(c.Post("/play/leak"), "profiles capital year")
	l.restart()
	attack(leak, "common").Want(ok, "991,000 guesses left").Press("Yes, give up")

	c.Post("/play/daily").Press("Guess", "guess", "water")
	practice := c.Post("/play/daily").Press("Guess", "guess", "about")
	l.restart()
	practice.Reload().Want(ok, "you won in 1 guess").Press("Guess", "guess", "water").Want(ok, "2/5 [2 *] par 1")

	l.wantSaved("breaker won 2", "number quit 1", "leak quit 2", "breaker won 1")
}

func TestAGuestWhoSignsInKeepsTheGameInHand(t *testing.T) {
	l := newLesson(t, fixture.SureWin)
	l.player("alice").Post("/play/number")

	asGuest := l.guest().Post("/play/word", "choice", "hard").
		Press("Guess", "guess", "about").Press("water").Press("water")
	game := asGuest.Post("/signin", "name", "alice", "password", fixture.Password).
		Want(ok, "Is this your game?", "made 1 move").Press("Yes")
	game.Want(ok, "this game is now saved", "4 attempts remaining").Lacks("As a guest")
	asGuest.Reload().Want(ok, "4 attempts remaining") // as Back does
	game.Get("/").Want(ok, "Go on with your game: Password Breaker", "Go on with your game: Guess the number")
	l.restart()
	game.Press("water").Press("Guess", "guess", "water").Want(ok, "Correct!")

	leak := attack(l.guest().Post("/play/leak"), "common")
	leak.Post("/signup", "name", "bob", "password", "k7wq2m", "repeat", "k7wq2m").
		Want(ok, "999,000 guesses left").Press("Yes, give up")

	strangers := l.guest().Post("/play/number").Press("Guess", "guess", "7")
	strangers.Post("/signin", "name", "alice", "password", fixture.Password).Press("No").Want(ok, "alice's menu")
	strangers.Reload().Want(http.StatusNotFound)
	l.wantSaved("breaker won 2", "leak quit 1")
}

func TestANewAccountKeepsAGuestsGameFromItsEnding(t *testing.T) {
	l := newLesson(t, fixture.SureWin)
	game := l.guest().Post("/play/number")
	l.Wait(10 * time.Second)
	ending := game.Press("Guess", "guess", "7").Want(ok, "Create an account to keep this game")
	l.Wait(time.Minute)
	ending.Press("Create an account").
		PressButton("Create account", "name", "bob", "password", fixture.Password, "repeat", fixture.Password).
		Want(ok, "this game is now saved", "Score: 100").Lacks("As a guest")
	l.wantSaved("number won 1")
	if took := fixture.Must(l.Player("bob").Player().Results("", 1))[0].Duration; took != 10*time.Second {
		t.Errorf("the game took %v", took)
	}
}

func TestAFormThatIsSentAgainAfterARestartCostsNothing(t *testing.T) {
	l := newLesson(t, "")
	l.Player("alice")
	form := l.stranger().Get("/signin")
	for range 3 {
		form.Press("Sign in", "name", "alice", "password", "wrong1").Want(http.StatusForbidden, "Wrong password")
		l.restart()
	}
	form.Press("Sign in", "name", "alice", "password", "wrong2").Want(http.StatusForbidden, "1 try left")
	menu := form.Press("Sign in", "name", "alice", "password", fixture.Password)

	change := menu.Press("Change password")
	for range 4 {
		change.Press("Change password", "current", fixture.Password, "password", "k7wq2m", "repeat", "k7wq2m").
			Want(ok, "Password changed")
		l.restart()
	}
	form.Press("Sign in", "name", "alice", "password", fixture.Password).Want(http.StatusForbidden, "cost no try")
	if left, err := l.Store.TriesLeft("alice"); left != 3 {
		t.Errorf("%d tries are left: %v", left, err)
	}

	menu.Post("/play/number")
	question := menu.Post("/play/word", "choice", "hard")
	question.Press("Give it up").Press("Guess", "guess", "zzzzz")
	l.restart()
	question.Press("Give it up").Want(ok, "Start a new game?")
	l.wantSaved()
}

func TestAGuestIsAskedBeforeLogoutEndsTheirGame(t *testing.T) {
	game := newLesson(t, "").guest().Post("/play/number")
	game.Press("Logout").Want(ok, "Log out?").Press("Go on").Want(ok, "I am thinking")
}
