package pupil

import (
	"net/http"
	"testing"

	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/internal/testutil/webtest"
)

const (
	ok        = http.StatusOK
	forbidden = http.StatusForbidden
	refused   = http.StatusUnprocessableEntity
)

type (
	client = webtest.Client
	shown  = webtest.Page
)

// A lesson is a site in this process, on a real store.
type lesson struct {
	*fixture.School
	t    *testing.T
	site *Site
}

func newLesson(t *testing.T, yaml string) *lesson {
	t.Parallel()
	l := &lesson{School: fixture.New(t, yaml), t: t}
	l.restart()
	return l
}

// restart puts a new site, which remembers nothing, at the same address.
func (l *lesson) restart() {
	l.site = New(Options{
		Engine:    l.Engine,
		Store:     l.Store,
		OnFailure: func(err error) { l.t.Error(err) },
	})
}

func (l *lesson) ServeHTTP(w http.ResponseWriter, r *http.Request) { l.site.ServeHTTP(w, r) }

func (l *lesson) stranger() *client { return webtest.InProcess(l.t, l) }

func (l *lesson) guest() *client {
	c := l.stranger()
	c.Post("/guest").Want(ok, "Guest menu")
	return c
}

// player returns a browser that holds a new sign-in of that player.
func (l *lesson) player(name string) *client {
	l.Player(name)
	return l.stranger().Post("/signin", "name", name, "password", fixture.Password).Client
}

func (l *lesson) holding(cookie string) *client {
	c := l.stranger()
	c.SetCookie(l.site.CookieName, cookie)
	return c
}
