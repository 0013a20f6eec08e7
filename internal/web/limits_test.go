package web

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/breaker/breaker/internal/testutil/fixture"
)

func TestPastALimitTheAnswerIsAPage(t *testing.T) {
	l := newLesson(t, "")
	l.Player("alice")
	c := l.stranger()
	signIn := func() shown { return c.post("/signin", "name", "alice", "password", "wrong1") }
	c.post("/signin", "name", strings.Repeat("x", maxBody)).want(http.StatusRequestEntityTooLarge, "at most 16 KiB")

	l.site.requests.TryAcquire(maxRequests)
	signIn().want(http.StatusServiceUnavailable, "Too many at once")
	l.site.requests.Release(maxRequests)
	l.site.hashing.waiting.TryAcquire(maxWaiting)
	if page := signIn().want(http.StatusServiceUnavailable); page.header.Get("Retry-After") == "" {
		t.Error("the page does not say when to try again")
	}
	l.site.hashing.waiting.Release(1)
	signIn().want(forbidden, "2 tries left")

	l.site.signups.AllowN(time.Now(), maxSignups)
	c.post("/signup", "name", "bob", "password", fixture.Password).want(http.StatusTooManyRequests)
}

// jam holds a lane and fills it with requests, whose clients go when the test says.
func (l *lesson) jam(lane string, request func() *http.Request, c *client) (abandon func()) {
	leave := fixture.Must(l.site.lanes.enter(l.t.Context(), lane))
	ctx, cancel := context.WithCancel(l.t.Context())
	var waiting sync.WaitGroup
	for range maxInLane - 1 {
		waiting.Go(func() { _, _ = c.RoundTrip(request().WithContext(ctx)) })
	}
	for users := 0; users < maxInLane; time.Sleep(time.Millisecond) {
		l.site.lanes.mu.Lock()
		users = l.site.lanes.byKey[lane].users
		l.site.lanes.mu.Unlock()
	}
	return func() {
		cancel()
		waiting.Wait()
		leave()
	}
}

func TestAFloodHoldsUpOnlyItsOwnLane(t *testing.T) {
	l := newLesson(t, "")
	alice, bob := l.Player("alice"), l.player("bob")
	c := l.stranger()
	abandon := l.jam("name alice", func() *http.Request {
		return c.request(http.MethodPost, "/signin", url.Values{"name": {"Alice"}, "password": {"wrong1"}})
	}, c)
	if !l.site.requests.TryAcquire(maxRequests) || !l.site.hashing.waiting.TryAcquire(maxWaiting) {
		t.Fatal("those who wait hold what others need")
	}
	l.site.requests.Release(maxRequests)
	l.site.hashing.waiting.Release(maxWaiting)
	c.post("/signin", "name", "alice", "password", "wrong1").want(http.StatusTooManyRequests, "Too fast")
	c.post("/signin", "name", "bob", "password", fixture.Password).want(ok, "bob's menu")
	bob.post("/play/number").want(ok)

	abandon()
	if err := alice.Check(); err != nil || len(l.site.lanes.byKey) > 0 {
		t.Errorf("requests ran after their clients had gone: %v, with the lanes %v", err, l.site.lanes.byKey)
	}
}

func TestAFloodOfGuestsLocksNobodyOut(t *testing.T) {
	l := newLesson(t, "")
	playing, looking := l.guest(), l.guest()
	game := playing.post("/play/number")
	for range maxGuests + 10 {
		l.Wait(time.Millisecond)
		l.site.visitors.guest(l.site.visitors.newGuestCookie(), false)
	}
	if held := len(l.site.visitors.guests); held > maxGuests {
		t.Errorf("%d guests are held", held)
	}
	game.reload().want(ok, "I am thinking")
	looking.get("/").want(ok, "Guest menu")
	l.guest()
	l.holding(guestPrefix+"FORGED.00").get("/").want(ok, "Play as guest")
}

func TestCloseSavesEveryGameOrSaysWhichNot(t *testing.T) {
	l := newLesson(t, fixture.SureWin)
	for _, name := range []string{"alice", "bob", "carol"} {
		l.player(name).post("/play/word", "mode", "hard").press("Guess", "guess", "about")
	}
	bob := l.site.visitors.player(l.Player("bob"))
	fixture.Must(l.site.lanes.enter(t.Context(), bob.lane)) // as by a long review
	ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
	defer cancel()
	err := l.site.Close(ctx)
	if !errors.Is(err, errStillBusy) || !strings.Contains(err.Error(), "saved for bob: ") {
		t.Errorf("got %v", err)
	}
	l.wantSaved("breaker quit 1", "breaker quit 1")
}
