package web

import (
	"crypto/rand"
	"crypto/subtle"
	"net/http"
	"time"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
)

// deskLifetime outlasts a school day.
const deskLifetime = 12 * time.Hour

var errNoKey = failure{http.StatusForbidden, "Use the link",
	"This class has no teacher's password yet. To set one, open the desk's whole link, " +
		"which stands in the window in which you started breaker."}

type setupPage struct {
	Key  string
	Rule accounts.PasswordRule
}

func (r *deskRequest) home() error {
	if r.session != nil {
		return r.showClass()
	}
	if r.ended != nil {
		r.note.Notice = prose.Sentence(r.ended)
		r.setCookie("")
	}
	if r.desk.hasAdmin() {
		return render(r.exchange, "signin", "The teacher's desk", r.desk.opts.Class)
	}
	if !r.desk.isKey(r.Form.Get("key")) {
		return errNoKey
	}
	page := setupPage{Key: r.desk.key, Rule: r.desk.store.PasswordRule(accounts.AdminName)}
	return render(r.exchange, "setup", "Welcome to the teacher's desk", page)
}

func (d *Desk) isKey(text string) bool {
	return subtle.ConstantTimeCompare([]byte(text), []byte(d.key)) == 1
}

func (r *deskRequest) setUp() error {
	if !r.desk.isKey(r.field("key")) {
		return errNoKey
	}
	r.back = r.desk.Path()
	if err := r.checkRepeat(); err != nil {
		return err
	}
	if err := r.desk.store.InitAdmin(r.field("password")); err != nil {
		return err
	}
	return r.signIn()
}

func (r *deskRequest) signIn() error {
	r.back = "/"
	if r.field("password") == "" { // which is never a try
		return accounts.Denial("type the teacher's password")
	}
	session, err := r.desk.store.SignInFor(accounts.AdminName, r.field("password"), deskLifetime)
	if err != nil {
		return err
	}
	cookie := rand.Text()
	r.desk.mu.Lock()
	r.desk.signIns[cookie] = session
	r.desk.mu.Unlock()
	r.setCookie(cookie)
	return r.redirect("/")
}

func (r *deskRequest) logout() error {
	r.desk.mu.Lock()
	delete(r.desk.signIns, r.cookie())
	r.desk.mu.Unlock()
	r.setCookie("")
	if err := r.session.SignOut(); err != nil {
		return err
	}
	return r.tell("/", "You have logged out. The pupils can go on playing.")
}
