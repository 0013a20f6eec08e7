package web

import (
	"testing"

	"github.com/breaker/breaker/internal/testutil/fixture"
)

func TestACheckedPasswordIsHeldForItsBrowserAlone(t *testing.T) {
	l := newLesson(t, "")
	c := l.player("alice")
	page := c.get("/check").press("Check", "password", `alice"><b>2025`).want(ok, "belongs to the account", "in memory")
	fixture.Contains(t, page.reload().source, `value="alice&#34;&gt;&lt;b&gt;2025"`)
	fixture.Lacks(t, page.url.String()+l.player("alice").get("/check").source+l.guest().get("/check").source, "2025")
	c.post("/logout")
	if held := l.site.checked.Len(); held > 0 {
		t.Errorf("%d passwords are held after Logout", held)
	}
}

func TestACommonAccountPasswordGetsARemark(t *testing.T) {
	form := newLesson(t, "").stranger().get("/signup").want(ok, "6 characters will do here", "3 wrong tries")
	menu := form.press("Create account", "name", "zoë", "password", "123456", "repeat", "123456")
	menu.want(ok, "zoë's menu", "a classmate might guess it").
		press("Change password").
		press("Change password", "current", "123456", "password", "k7wq2m", "repeat", "k7wq2m").
		want(ok, "Password changed.").lacks("classmate")
}
