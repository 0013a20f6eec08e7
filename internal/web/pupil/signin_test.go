package pupil

import (
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/internal/testutil/webtest"
)

func TestACookieWorksOnlyFromItsAddress(t *testing.T) {
	l := newLesson(t, "")
	for _, c := range []*client{l.player("alice"), l.guest()} {
		thief := l.holding(c.Cookie()).From("192.0.2.66")
		thief.Post("/logout")
		thief.Get("/check").Want(ok, "Play as guest")
		c.Get("/check").Want(ok, "Password to check")
	}
	l.holding(string(l.Player("alice").Token())).Get("/").Want(ok, "Play as guest") // a terminal's sign-in
}

func TestASignInEndsAfterHalfAnIdleHour(t *testing.T) {
	l := newLesson(t, "")
	c := l.player("alice")
	for range 3 {
		l.Wait(29*time.Minute + 59*time.Second)
		c.Get("/").Want(ok, "alice's menu")
	}
	refresh := func() shown {
		request := c.Request(http.MethodGet, "/leaderboard")
		request.Header.Set("Breaker-Refresh", "yes")
		return c.Do(request)
	}
	l.Wait(20 * time.Minute)
	refresh().Want(ok, "Daily puzzle")
	l.Wait(11 * time.Minute)
	refresh().Want(ok, "half an hour away")
}

// blockAccount tries wrong passwords as often as it takes to block an account, and returns the last answer.
func blockAccount(c *client, name string) (last shown) {
	for range 3 {
		last = c.Post("/signin", "name", name, "password", "wrong1")
	}
	return last
}

func TestWrongPasswordsEndNoSignInButTheAdminDoes(t *testing.T) {
	l := newLesson(t, fixture.SureWin)
	game := l.player("alice").Post("/play/number")
	blockAccount(l.stranger(), "alice").Want(forbidden, "is blocked")
	game.Press("Guess", "guess", "7").Want(ok, "Correct!").Press("Play again?").Want(ok, "I am thinking")
	class := classroom.Open(l.Store, l.Admin())
	fixture.Must(class.SetBlocked(true, fixture.Must(class.Logins(false))...))
	game.Reload().Want(ok, "the account was blocked")
}

func (l *lesson) blocked() []string {
	return fixture.Must(classroom.Open(l.Store, l.Admin()).Logins(true))
}

func TestOneAddressBlocksThreeAccountsAtMost(t *testing.T) {
	l := newLesson(t, "")
	var tries sync.WaitGroup
	for i := range 4 {
		name := fmt.Sprint("pupil", i)
		l.Player(name)
		tries.Go(func() { blockAccount(l.stranger().From("127.0.0.66"), name) })
	}
	tries.Wait()
	if blocked := l.blocked(); len(blocked) != 3 {
		t.Fatalf("it blocked %v", blocked)
	}

	l.Player("alice")
	signIn := func(address, password string) shown {
		return l.stranger().From(address).Post("/signin", "name", "alice", "password", password)
	}
	right := signIn("127.0.0.66", fixture.Password).Want(http.StatusTooManyRequests, "Wait 10 minutes")
	if wrong := signIn("127.0.0.66", "wrong1"); wrong.Text() != right.Text() {
		t.Errorf("a wrong password gets another answer: %s", wrong.Text())
	}
	signIn("127.0.0.2", "wrong1").Want(forbidden, "2 tries left")
	l.Wait(10 * time.Minute)
	signIn("127.0.0.66", fixture.Password).Want(ok, "alice's menu")
}

func TestAClassBehindOneAddressCanStillSignIn(t *testing.T) {
	l := newLesson(t, "")
	for i := range 10 {
		l.player(fmt.Sprint("pupil", i))
	}
	for i := range 3 {
		blockAccount(l.stranger(), fmt.Sprint("pupil", i))
	}
	blockAccount(l.stranger(), "pupil3").Want(http.StatusTooManyRequests)
	l.player("latecomer").Post("/play/number").Want(ok, "I am thinking")

	l.site.Blocks.Lift(webtest.Loopback)
	l.player("pupil3").Get("/").Want(ok, "pupil3's menu")
}

func TestNoAddressLeavesTheClassOnItsLastTry(t *testing.T) {
	l := newLesson(t, "")
	for i := range 30 {
		l.player(fmt.Sprint("pupil", i)) // which makes the address a class's
	}
	for address, first := range map[string]int{"127.0.0.1": 0, "127.0.0.66": 15} {
		onLastTry := 0
		for i := range 15 {
			name := fmt.Sprint("pupil", first+i)
			for range 2 {
				l.stranger().From(address).Post("/signin", "name", name, "password", "wrong1")
			}
			if fixture.Must(l.Store.TriesLeft(name)) == 1 {
				onLastTry++
			}
		}
		if onLastTry > 5 {
			t.Errorf("%s has left %d on their last try", address, onLastTry)
		}
	}
	if holds := l.site.Blocks.Holds(); len(holds) != 2 {
		t.Errorf("it holds %v", holds)
	}
}
