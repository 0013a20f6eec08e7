package pupil

import (
	"regexp"
	"testing"

	"github.com/breaker/breaker/internal/testutil/fixture"
)

func TestTheServerKeepsNoPasswordThatWasCheckedOrMade(t *testing.T) {
	c := newLesson(t, "").player("alice")
	page := c.Get("/check").Press("Check", "password", `alice"><b>2025`).Want(ok, "belongs to the account")
	fixture.Contains(t, page.Source, `value="alice&#34;&gt;&lt;b&gt;2025"`)
	fixture.Lacks(t, page.URL.String()+page.Reload().Source, "2025")

	form := c.Get("/make")
	made := form.Press("Make two").Want(ok, "Six words")
	phrase := regexp.MustCompile(`name="phrase" value="(.+?)"`).FindStringSubmatch(made.Source)[1]
	made.Press("Check it").Want(ok, phrase, "Verdict: strong")
	made.Reload().Lacks(phrase)
	form.Press("Make two").Want(ok, "Six words").Lacks(phrase) // the same form, sent again
}

func TestWithoutTheScriptNoPasswordCrossesTheNetwork(t *testing.T) {
	l := newLesson(t, fixture.SureWin)
	l.Player("alice")
	c := l.stranger().From("192.0.2.7")
	c.Post("/guest").Press("Play").Press("Guess", "guess", "7").Want(ok, "Correct!")
	for _, path := range []string{"/signin", "/signup", "/check", "/make"} {
		fixture.Contains(t, c.Get(path).Want(ok, "This needs JavaScript").Source, " disabled data-locked")
		c.Post(path, "name", "alice", "password", "wrong1").Want(forbidden, "needs JavaScript", "cost no try")
		l.guest().Get(path).Lacks("JavaScript")
	}
	l.stranger().Post("/signin", "name", "alice", "password", "wrong1").Want(forbidden, "2 tries left")
}

func TestACommonAccountPasswordGetsARemark(t *testing.T) {
	form := newLesson(t, "").stranger().Get("/signup").Want(ok, "6 characters will do here", "3 wrong tries")
	menu := form.Press("Create account", "name", "zoë", "password", "123456", "repeat", "123456")
	menu.Want(ok, "zoë's menu", "a classmate might guess it").
		Press("Change password").
		Press("Change password", "current", "123456", "password", "k7wq2m", "repeat", "k7wq2m").
		Want(ok, "Password changed.").Lacks("classmate")
}
