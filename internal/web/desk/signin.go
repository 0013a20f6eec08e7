package desk

import (
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"strings"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/web/httpx"
	"github.com/breaker/breaker/pkg/accounts"
)

func (r *request) home() (httpx.Answer, error) {
	if r.IsForAnotherSite() {
		r.Note.Notice = r.nowShown()
	}
	next := nextPath(r.Query("next"))
	if r.session != nil && next != "/" {
		return httpx.Redirect{To: next}, nil
	}
	if r.session != nil {
		return r.showClass()
	}
	if r.ended != nil && r.Note == (httpx.Note{}) {
		return httpx.Tell(httpx.WithQuery("/", "next", next), whyEnded(r.ended)).WithCookie(""), nil
	}
	if r.desk.hasAdmin() {
		return httpx.Show("signin", "The teacher's desk", signInPage{r.desk.Describe(r.desk.Store.Path()), next}), nil
	}
	if !r.desk.isKey(r.Query("key")) {
		return httpx.Show("code", "Welcome to the teacher's desk", nil), nil
	}
	return httpx.Show("setup", "Welcome to the teacher's desk", r.desk.key), nil
}

// A signInPage leads on to the page that its tab showed before the desk was locked or restarted.
type signInPage struct{ Class, Next string }

// nextPath returns the class's page for any address that is not the desk's own.
func nextPath(path string) string {
	if !strings.HasPrefix(path, "/desk/") || strings.Contains(path, "..") {
		return "/"
	}
	return path
}

func whyEnded(err error) string {
	if errors.Is(err, accounts.ErrExpired) {
		return "The desk locks itself after half an hour without a click. The lesson goes on meanwhile."
	}
	return prose.Sentence(err)
}

func (d *Desk) isKey(text string) bool {
	return subtle.ConstantTimeCompare([]byte(text), []byte(d.key)) == 1
}

func (r *request) takeCode() (httpx.Answer, error) {
	if err := r.desk.code.check(r.Field("code")); err != nil {
		return nil, err
	}
	return httpx.Redirect{To: r.desk.Path()}, nil
}

func (r *request) setUp() (httpx.Answer, error) {
	if !r.desk.isKey(r.Field("key")) {
		return nil, accounts.Denial("breaker was started again, so type its new code first")
	}
	if err := play.CheckRepeat(r.Field("password"), r.Field("repeat")); err != nil {
		return nil, err
	}
	if err := r.desk.Store.InitAdmin(r.Field("password")); err != nil {
		return nil, err
	}
	return r.signIn()
}

func (r *request) signIn() (httpx.Answer, error) {
	if r.Field("password") == "" { // which is never a try
		return nil, accounts.Denial("type the teacher's password")
	}
	session, err := r.desk.Store.Form(r.FormID()).SignInFrom(r.Address(), accounts.AdminName, r.Field("password"))
	if err != nil {
		return nil, err
	}
	cookie := rand.Text()
	r.desk.signIns.Add(cookie, session)
	return httpx.Redirect{To: nextPath(r.Field("next"))}.WithCookie(cookie), nil
}

func (r *request) logout() (httpx.Answer, error) {
	r.desk.signIns.Remove(r.Cookie())
	if err := r.session.SignOut(); err != nil {
		return nil, err
	}
	return httpx.Tell("/", "You have logged out. The pupils can go on playing.").WithCookie(""), nil
}
