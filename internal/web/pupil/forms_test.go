package pupil

import (
	"errors"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/pkg/accounts"
)

func TestARefusalIsShownOnceAndNeedsNoCookie(t *testing.T) {
	l := newLesson(t, "")
	l.Player("bob")
	c := l.stranger()
	c.HTTP.Jar = nil
	for _, verdict := range []string{"2 tries left", "1 try left", "blocked. Ask your teacher"} {
		page := c.Post("/signin", "name", "bob", "password", "wrong1").Want(forbidden, verdict)
		fixture.Lacks(t, page.Source+page.URL.String(), "wrong1")
		fixture.Lacks(t, page.Reload().Want(ok).Lacks(verdict).Source, "bob")
	}
	for range 4 {
		c.Post("/signin", "name", "ADMIN", "password", "wrong").Want(forbidden, "from the terminal")
	}
	fixture.Lacks(t, c.Post("/signin", "name", `"><b>x`, "password", "x").Want(forbidden).Source, "<b>")
}

func TestAFormThatIsSentTwiceActsOnce(t *testing.T) {
	l := newLesson(t, fixture.SureWin)
	c := l.stranger()
	twice := func(form shown, button string, fields ...string) (pages [2]shown) {
		var both sync.WaitGroup
		for i := range pages {
			both.Go(func() { pages[i] = form.Press(button, fields...) })
		}
		both.Wait()
		if again := form.Press(button, fields...); again.Text() != pages[0].Text() || again.Text() != pages[1].Text() {
			t.Errorf("%s gave\n%s\n%s\n%s", button, pages[0].Text(), pages[1].Text(), again.Text())
		}
		return pages
	}
	twice(c.Get("/signup"), "Create account", "name", "zoë", "password", "abc123", "repeat", "abc123")[1].
		Want(ok, "zoë's menu")
	twice(c.Get("/password"), "Change password", "current", "abc123", "password", "xyz789", "repeat", "xyz789")[1].
		Want(ok, "Password changed.").Reload().Lacks("Password changed.")
	games := twice(c.Get("/play/word"), "Hard")
	twice(games[0], "Guess", "guess", "about")[1].Want(ok, "4 attempts remaining").Lacks("out of date")

	other := l.stranger()
	twice(other.Get("/signin"), "Sign in", "name", "zoë", "password", "abc123")[1].Want(forbidden, "2 tries left")
}

func TestAFormActsOnlyForWhomItWasDrawn(t *testing.T) {
	l := newLesson(t, "")
	bob := l.Player("bob")
	c := l.player("alice")
	menu, password := c.Get("/"), c.Get("/password")
	c.Get("/").Press("Logout").Want(ok, "You have logged out")
	menu.Press("Daily puzzle").Want(ok, "Nobody is signed in here any more")

	c.Get("/signin").Press("Sign in", "name", "bob", "password", fixture.Password)
	for _, page := range []shown{
		menu.Press("Daily puzzle"),
		menu.Press("Logout"),
		password.Press("Change password", "current", "wrong1", "password", "xyz789", "repeat", "xyz789"),
	} {
		page.Want(http.StatusConflict, "Someone else is signed in", "nothing was done")
	}
	if _, err := bob.Player().DailyTry(l.Now()); err == nil {
		t.Error("bob's daily puzzle was started")
	}
	c.Get("/signin").Press("Sign in", "name", "alice", "password", fixture.Password)
	menu.Press("Daily puzzle").Want(ok, "on this board")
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
		alice.Post("/play/number").Want(ok, c.says).Reload().Lacks("logged out", "has ended")
	}
}

func TestTheNameOnASlipGetsInOrGetsAHint(t *testing.T) {
	l := newLesson(t, "")
	l.Player("lea.sample")
	signIn := func(name, password string) shown {
		return l.stranger().Get("/signin").Press("Sign in", "name", name, "password", password)
	}
	typed := []string{"Léa Sample", "léa.sample", "lea. sample", " Lea.Sample "}
	for _, name := range typed {
		signIn(name, fixture.Password).Want(ok, "lea.sample's menu")
	}
	l.Player("lea.sample2")
	for _, name := range slices.Repeat(typed[:3], 2) {
		signIn(name, "others").Want(forbidden, "More than one pupil", "cost no try")
	}
	signIn("Léa Sample2", fixture.Password).Want(ok, "lea.sample2's menu")
	signIn("Nobody Here", "x").Want(forbidden, "beside Name")
	signIn("lea.sample", "wrong1").Want(forbidden, "2 tries left")
}

func TestTheTeacherCanKeepOutGuestsAndNewAccounts(t *testing.T) {
	l := newLesson(t, "")
	guest := l.guest()
	guest.Get("/check").Want(ok, "Sign in", "Create account", "Logout")
	class := classroom.Open(l.Store, l.Admin()) // as the desk of another program does
	fixture.Check(t, errors.Join(class.AllowSignup(false), class.AllowGuests(false)))
	guest.Get("/check").Want(ok, "Welcome").Lacks("guest", "Create account")
	guest.Get("/signup").Want(forbidden)
	guest.Post("/signup", "name", "carol", "password", fixture.Password).Want(forbidden)
	guest.Post("/guest").Want(forbidden)
}

func TestARepeatedSignInEndsTheOneThatItReplaces(t *testing.T) {
	l := newLesson(t, "")
	l.Player("alice")
	l.Player("bob")
	c := l.stranger()
	form := c.Get("/signin")
	form.Press("Sign in", "name", "alice", "password", fixture.Password)
	c.Post("/signin", "name", "bob", "password", fixture.Password)
	bobs := l.holding(c.Cookie())
	form.Press("Sign in", "name", "alice", "password", fixture.Password).Want(ok, "alice's menu")
	bobs.Get("/").Lacks("bob")
}
