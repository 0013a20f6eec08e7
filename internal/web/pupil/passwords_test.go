package pupil

import (
	"testing"

	"github.com/breaker/breaker/internal/testutil/fixture"
)

func TestACheckedPasswordIsHeldForItsBrowserAlone(t *testing.T) {
	l := newLesson(t, "")
	c := l.player("alice")
	page := c.Get("/check").Press("Check", "password", `alice"><b>2025`).Want(ok, "belongs to the account", "in memory")
	fixture.Contains(t, page.Reload().Source, `value="alice&#34;&gt;&lt;b&gt;2025"`)
	fixture.Lacks(t, page.URL.String()+l.player("alice").Get("/check").Source+l.guest().Get("/check").Source, "2025")
	c.Post("/logout")
	if held := l.site.checked.Len(); held > 0 {
		t.Errorf("%d passwords are held after Logout", held)
	}
}

func TestACommonAccountPasswordGetsARemark(t *testing.T) {
	form := newLesson(t, "").stranger().Get("/signup").Want(ok, "6 characters will do here", "3 wrong tries")
	menu := form.Press("Create account", "name", "zoë", "password", "123456", "repeat", "123456")
	menu.Want(ok, "zoë's menu", "a classmate might guess it").
		Press("Change password").
		Press("Change password", "current", "123456", "password", "k7wq2m", "repeat", "k7wq2m").
		Want(ok, "Password changed.").Lacks("classmate")
}
