package web

import (
	"mime"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/pkg/accounts"
)

func TestEveryPostIsAnsweredWithARedirect(t *testing.T) {
	l := newLesson(t, "")
	alice := l.Player("alice")
	for _, route := range routes() {
		if !strings.HasPrefix(route.pattern, "POST") {
			continue
		}
		if alice.Check() != nil { // by Logout
			alice = l.Player("alice")
		}
		for _, c := range []*client{l.stranger(), l.guest(), l.holding(string(alice.Token()))} {
			if page := c.do(requestFor(c, route.pattern)); page.method != http.MethodGet {
				t.Errorf("%s is answered with a page:\n%s", route.pattern, page.text)
			}
		}
	}
}

func TestARefusalIsShownOnceAndNeedsNoCookie(t *testing.T) {
	l := newLesson(t, "")
	l.Player("bob")
	c := l.stranger()
	c.jar = nil
	for _, verdict := range []string{"2 tries left", "1 try left", "blocked. Ask your teacher"} {
		page := c.post("/signin", "name", "bob", "password", "wrong1").want(forbidden, verdict)
		fixture.Lacks(t, page.source+page.url.String(), "wrong1")
		fixture.Lacks(t, page.reload().want(ok).lacks(verdict).source, "bob")
	}
	for range 4 {
		c.post("/signin", "name", "ADMIN", "password", "wrong").want(forbidden, "from the terminal")
	}
	fixture.Lacks(t, c.post("/signin", "name", `"><b>x`, "password", "x").want(forbidden).source, "<b>")
}

func TestAFormThatIsSentTwiceActsOnce(t *testing.T) {
	l := newLesson(t, fixture.SureWin)
	c := l.stranger()
	twice := func(form shown, button string, fields ...string) (pages [2]shown) {
		var both sync.WaitGroup
		for i := range pages {
			both.Go(func() { pages[i] = form.press(button, fields...) })
		}
		both.Wait()
		if again := form.press(button, fields...); again.text != pages[0].text || again.text != pages[1].text {
			t.Errorf("%s gave\n%s\n%s\n%s", button, pages[0].text, pages[1].text, again.text)
		}
		return pages
	}
	twice(c.get("/signup"), "Create account", "name", "zoë", "password", "abc123", "repeat", "abc123")[1].
		want(ok, "zoë's menu")
	twice(c.get("/password"), "Change password", "current", "abc123", "password", "xyz789", "repeat", "xyz789")[1].
		want(ok, "Password changed.").reload().lacks("Password changed.")
	games := twice(c.get("/play/word"), "Hard")
	twice(games[0], "Guess", "guess", "about")[1].want(ok, "4 attempts remaining").lacks("out of date")

	other := l.stranger()
	twice(other.get("/signin"), "Sign in", "name", "zoë", "password", "abc123")[1].want(forbidden, "2 tries left")
}

func TestAFormActsOnlyForWhomItWasDrawn(t *testing.T) {
	l := newLesson(t, "")
	bob := l.Player("bob")
	c := l.player("alice")
	menu, password := c.get("/"), c.get("/password")
	c.get("/").press("Logout").want(ok, "You have logged out")
	menu.press("Daily puzzle").want(ok, "Nobody is signed in here any more")

	c.get("/signin").press("Sign in", "name", "bob", "password", fixture.Password)
	for _, page := range []shown{
		menu.press("Daily puzzle"),
		menu.press("Logout"),
		password.press("Change password", "current", "wrong1", "password", "xyz789", "repeat", "xyz789"),
	} {
		page.want(http.StatusConflict, "Someone else is signed in", "nothing was done")
	}
	if _, err := bob.Player().DailyTry(l.Now()); err == nil {
		t.Error("bob's daily puzzle was started")
	}
	c.get("/signin").press("Sign in", "name", "alice", "password", fixture.Password)
	menu.press("Daily puzzle").want(ok, "on this board")
}

func TestEachEndOfASignInIsToldApartOnce(t *testing.T) {
	l := newLesson(t, "")
	for _, c := range []struct {
		says string
		end  func(*accounts.Admin)
	}{
		{"gave you a new password", func(a *accounts.Admin) { fixture.Check(t, a.Reset("alice", fixture.Password)) }},
		{"time for one sign-in was up", func(*accounts.Admin) { l.Wait(9 * time.Hour) }},
		{"time for one sign-in was up", func(*accounts.Admin) {
			l.Wait(9 * time.Hour)
			l.Player("bob") // whose sign-in sweeps the expired ones away
		}},
		{"changed on another device", func(*accounts.Admin) {
			fixture.Check(t, l.Store.ChangePassword("alice", fixture.Password, "xyz789", ""))
			fixture.Check(t, l.Store.ChangePassword("alice", "xyz789", fixture.Password, ""))
		}},
		{"deleted the account", func(a *accounts.Admin) { fixture.Must(a.Delete(fixture.Must(a.Block("alice"))...)) }},
		{"was blocked. Ask your teacher", func(a *accounts.Admin) { fixture.Must(a.Block("alice")) }},
	} {
		alice := l.player("alice")
		c.end(l.Admin().Admin())
		alice.post("/play/number").want(ok, c.says).reload().lacks("logged out", "has ended")
	}
}

func TestTheNameOnASlipGetsInOrGetsAHint(t *testing.T) {
	l := newLesson(t, "")
	l.Player("lea.sample")
	signIn := func(name, password string) shown {
		return l.stranger().get("/signin").press("Sign in", "name", name, "password", password)
	}
	typed := []string{"Léa Sample", "léa.sample", "lea. sample", " Lea.Sample "}
	for _, name := range typed {
		signIn(name, fixture.Password).want(ok, "lea.sample's menu")
	}
	l.Player("lea.sample2")
	for _, name := range slices.Repeat(typed[:3], 2) {
		signIn(name, "others").want(forbidden, "More than one pupil", "cost no try")
	}
	signIn("Léa Sample2", fixture.Password).want(ok, "lea.sample2's menu")
	signIn("Nobody Here", "x").want(forbidden, "beside Name")
	signIn("lea.sample", "wrong1").want(forbidden, "2 tries left")
}

func TestClosedDoors(t *testing.T) {
	l := newLesson(t, "")
	guest := l.guest()
	guest.get("/check").want(ok, "Sign in", "Create account", "Logout")
	l.site.doors.Store(&Doors{NoSignup: true, NoGuests: true})
	guest.get("/check").want(ok, "Welcome").lacks("guest", "Create account")
	guest.get("/signup").want(forbidden)
	guest.post("/signup", "name", "carol", "password", fixture.Password).want(forbidden)
	guest.post("/guest").want(forbidden)
}

func TestOtherSitesAreKeptOut(t *testing.T) {
	l := newLesson(t, "")
	l.site.loopback = true
	checkGuards(t, l.player("alice"), "/logout")
}

func checkGuards(t *testing.T, c *client, postOnly string) {
	t.Helper()
	for name, value := range map[string]string{"Origin": "http://evil.example", "Sec-Fetch-Site": "same-site"} {
		request := c.request(http.MethodPost, postOnly, nil)
		request.Header.Set(name, value)
		c.do(request).want(forbidden, "another site")
	}
	c.get("http://evil.example/").want(forbidden, "Wrong address")
	c.get(postOnly).want(http.StatusNotFound)
	header := c.get("/").want(ok).header
	fixture.Contains(t, header.Get("Content-Security-Policy"), "default-src 'none'", "frame-ancestors 'none'")
	fixture.Contains(t, header.Get("Cache-Control"), "no-store")
}

func TestStaticFilesHaveOurTypesWhateverTheSystemSays(t *testing.T) {
	c := newLesson(t, "").stranger()
	fixture.Check(t, mime.AddExtensionType(".js", "text/plain"))
	fixture.Contains(t, c.get("/static/script.js").header.Get("Content-Type"), "text/javascript")
}
