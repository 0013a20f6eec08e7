//go:build linux && slow

package e2e

import (
	"slices"
	"testing"
	"time"
)

const latency = 250 * time.Millisecond

// ordinaryClass has the classic list for the daily puzzle too, whose board is longer than a phone's screen.
func ordinaryClass(t *testing.T, players ...string) *user {
	u := newClass(t, players...)
	u.write(".config/breaker/config.yaml", "breaker: {words: classic}")
	return u
}

func TestADoubleTapSpendsNothing(t *testing.T) {
	t.Parallel()
	withAndWithoutScript(t, func(t *testing.T, noScript bool) {
		u := ordinaryClass(t, "alice")
		network := newSlowNetwork(t, u.serve(), 0)
		b := newBrowser(t, network.url, noScript)
		b.signIn("alice")
		for _, delay := range []time.Duration{0, latency} { // the next page comes between the taps, or after them
			network.delay.Store(int64(delay))
			b.doubleTap("Daily puzzle", 150*time.Millisecond)
			for _, label := range []string{"write", "Hint", "Quit"} {
				b.doubleTap(label, 150*time.Millisecond)
				b.reload()
			}
			b.sees("You have 5 guesses")
			b.press("Menu")
		}
		b.press("Daily puzzle")
		b.fill("guess", "zzzzz")
		b.doubleTap("Guess", 150*time.Millisecond)
		b.sees("4 attempts remaining")
		b.reload()
		b.sees("4 attempts remaining")
		lacks(t, b.text(), "Hint: try")
		if results := u.results(); len(results) > 0 {
			t.Errorf("a tap gave up %v", results)
		}
	})
}

func TestMovesHappenInPlace(t *testing.T) {
	t.Parallel()
	network := newSlowNetwork(t, ordinaryClass(t).serve(), latency)
	b := newBrowser(t, network.url, false)
	b.press("Play as guest")
	b.press("Password Breaker")
	b.press("Hard")
	const place = `performance.timeOrigin + " " + document.querySelector(".board").getBoundingClientRect().top`
	words := []string{"three", "water", "where", "which", "world", "write"}
	evaluate[bool](b, "scrollTo(0, 90), true")
	before := evaluate[string](b, place)
	for _, word := range words {
		b.doubleTap(word, 0)
		time.Sleep(100 * time.Millisecond)
	}

	b.fill("guess", "zzzzz")
	network.stall.Lock()
	b.tap("Guess")
	b.await(`document.querySelector("#move button[aria-busy]")`)
	network.stall.Unlock()
	b.sees("4 attempts remaining")
	network.delay.Store(0)
	b.submit("guess", "yyyyy")
	b.await(`document.activeElement.id == "guess" && document.activeElement.value == ""`)
	if after := evaluate[string](b, place); after != before {
		t.Errorf("the page or the board moved from %s to %s", before, after)
	}
	b.reload()
	crossed := evaluate[[]string](b, `[...document.querySelectorAll(".crossed")].map(e => e.innerText)`)
	if !slices.Equal(crossed, words) {
		t.Errorf("crossed out: %v", crossed)
	}
}

func TestBackAndReloadOnlyRead(t *testing.T) {
	t.Parallel()
	withAndWithoutScript(t, func(t *testing.T, noScript bool) {
		u := newClass(t, "alice")
		network := newSlowNetwork(t, u.serve(), latency)
		b := newBrowser(t, network.url, noScript)
		u.admin("block", "alice")
		b.press("Sign in")
		b.submit("name", "alice", "password", password)
		b.sees("blocked")
		u.admin("unblock", "alice")
		b.submit("password", password)
		b.press("Check a password")
		b.submit("password", "Zebra1987")
		b.choose("Change password")
		b.submit("current", password, "password", "xyz789", "repeat", "xyz789")
		b.press("Logout")

		posts := network.posts.Load()
		for range evaluate[int](b, "history.length") - 2 { // back to the first page after the blank one
			b.back()
			b.reload()
			b.await(`document.querySelector("header nav") == null`)
			lacks(t, evaluate[string](b, "[...document.querySelectorAll('input')].map(e => e.value).join()"), password)
			lacks(t, b.text(), "1987")
		}
		if resent := network.posts.Load() - posts; resent > 0 {
			t.Errorf("%d posts were sent again", resent)
		}
	})
}

func TestASecondTapAfterASlowAnswerGivesTheTrueResult(t *testing.T) {
	t.Parallel()
	withAndWithoutScript(t, func(t *testing.T, noScript bool) {
		network := newSlowNetwork(t, newClass(t).serve(), 0)
		b := newBrowser(t, network.url+"/signup", noScript)
		b.fill("name", "zoë", "password", password, "repeat", password)
		at := b.find("Create account")
		network.stall.Lock()
		for taps := range int64(2) {
			b.touch(at)
			if noScript || taps == 0 { // the script holds a second tap back
				network.awaitPosts(t, taps+1)
			}
		}
		network.stall.Unlock()
		b.sees("zoë's menu")
	})
}

func TestATabThatWasLeftOpenActsForNobodyElse(t *testing.T) {
	t.Parallel()
	withAndWithoutScript(t, func(t *testing.T, noScript bool) {
		u := newClass(t, "alice", "bob")
		network := newSlowNetwork(t, u.serve(), latency)
		first := newBrowser(t, network.url, noScript)
		first.signIn("alice")
		// Headless Chromium never hides a tab, and one that is not hidden would refresh itself.
		evaluate[bool](first, `Object.defineProperty(document, "hidden", {value: true}), true`)
		second := first.newTab(network.url)
		second.press("Logout")
		second.signIn("bob")
		first.toFront()
		first.press("Daily puzzle")
		first.sees("Someone else is signed in")
		contains(t, u.must(adminPassword, "leaderboard", "--password-stdin"), "Nobody has played")
	})
}

func TestTheLeaderboardRefreshesInPlace(t *testing.T) {
	t.Parallel()
	s := newClass(t, "alice", "bob").serve()
	b := newBrowser(t, s.url, false)
	b.signIn("alice")
	b.press("Leaderboard")
	evaluate[bool](b, `document.querySelector(".tabs a").focus(), true`)
	bob := s.signedIn("bob")
	guess(bob.Post("/play/daily"), 0, "water")
	b.sees("bob\t1/1")
	b.await(`document.activeElement.innerText == "Daily puzzle"`)
}
