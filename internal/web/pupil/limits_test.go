package pupil

import (
	"context"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/internal/testutil/webtest"
)

func TestPastALimitTheAnswerIsAPage(t *testing.T) {
	l := newLesson(t, "")
	l.Player("alice")
	c := l.stranger()
	signIn := func() shown { return c.Post("/signin", "name", "alice", "password", "wrong1") }
	l.site.hashing.waiting.TryAcquire(maxWaiting)
	if page := signIn().Want(http.StatusServiceUnavailable); page.Header.Get("Retry-After") == "" {
		t.Error("the page does not say when to try again")
	}
	l.site.hashing.waiting.Release(1)
	signIn().Want(forbidden, "2 tries left")

	l.site.signups.AllowN(time.Now(), maxSignups)
	c.Post("/signup", "name", "bob", "password", "abc123", "repeat", "abc123").Want(http.StatusTooManyRequests)
}

func TestTriesAtOneNameHoldUpNobodyElse(t *testing.T) {
	l := newLesson(t, "")
	l.Player("alice")
	bob := l.player("bob")
	leave := fixture.Must(l.site.Lanes.Enter(t.Context(), "name alice"))
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	c := l.stranger()
	waiting := c.Request(http.MethodPost, "/signin", "name", "Alice", "password", "wrong1").WithContext(gone)
	waiting.RemoteAddr = "127.0.0.1:1"
	l.site.ServeHTTP(httptest.NewRecorder(), waiting)
	c.Post("/signin", "name", "bob", "password", fixture.Password).Want(ok, "bob's menu")
	bob.Post("/play/number").Want(ok)
	leave()
	c.Post("/signin", "name", "alice", "password", "wrong1").Want(forbidden, "2 tries left")
}

func TestAFloodOfGuestsLocksNobodyOut(t *testing.T) {
	l := newLesson(t, "")
	idle, playing := l.guest().Post("/play/number"), l.guest().Post("/play/number")
	for range 2 {
		for range maxGuests - 1 {
			l.site.visitors.guest(l.site.visitors.newGuestCookie(webtest.Loopback), webtest.Loopback)
		}
		playing.Reload().Want(ok, "I am thinking")
	}
	idle.Reload().Want(http.StatusNotFound, "That game is gone").Get("/").Want(ok, "Guest menu")
	l.holding(guestPrefix+"FORGED.00").Get("/").Want(ok, "Play as guest")
}
