package web

import (
	"cmp"
	"errors"
	"strings"

	"github.com/breaker/breaker/internal/class/roster"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
)

const errNothingTyped = accounts.Denial("type your name and your password")

// An accountForm is never given a password to show again.
type accountForm struct {
	Name string
	Rule accounts.PasswordRule
	Why  string // so short a password will do
}

func (r *request) name() string { return strings.TrimSpace(r.field("name")) }

// showForm takes the name from a refused post, or else from a slip's QR code.
func (r *request) showForm(page, title string) error {
	form := accountForm{
		Name: cmp.Or(r.note.typed, r.Form.Get("name")),
		Rule: r.site.store.PasswordRule(""),
		Why:  r.site.engine.WhyShortWillDo(),
	}
	return render(r.exchange, page, title, form)
}

func (r *request) signInForm() error { return r.showForm("signin", "Sign in") }

func (r *request) signIn() error {
	r.back = "/signin"
	r.typed = r.name()
	if r.name() == "" || r.field("password") == "" { // which is never a try
		return errNothingTyped
	}
	login, err := r.findLogin()
	if err != nil {
		return err
	}
	r.typed = login
	return r.site.hashing.run(r.Context(), func() error { return r.enter(login) })
}

// findLogin takes a name as it stands on a slip, or as a phone has corrected it.
// It never guesses between namesakes, since that would cost one of them a try.
func (r *request) findLogin() (string, error) {
	made := roster.LoginOf(r.name())
	for _, login := range []string{r.name(), made} {
		if err := play.CheckNotAdmin(login); err != nil {
			return "", prose.WithHint(err, "The admin works from the terminal, or at the teacher's desk.")
		}
		err := r.site.store.CheckSignIn(login)
		if errors.Is(err, accounts.ErrUnknown) {
			continue
		}
		if login != r.name() && r.hasAccount(made+"2") {
			err := accounts.Denial("more than one pupil has that name")
			return "", prose.WithHint(err, "Type it as it stands beside Name on your slip: "+made+
				", perhaps with a number at the end. That cost no try.")
		}
		return login, err
	}
	err := r.site.store.CheckSignIn(r.name())
	return "", prose.WithHint(cmp.Or(err, accounts.ErrUnknown),
		"If you have a slip, type what stands beside Name. That cost no try.")
}

func (r *request) hasAccount(login string) bool {
	return !errors.Is(r.site.store.CheckSignIn(login), accounts.ErrUnknown)
}

// enter signs in, in place of whoever the browser was.
func (r *request) enter(login string) error {
	session, err := r.site.store.SignIn(login, r.field("password"))
	if err != nil {
		return err
	}
	if err := r.forgetCookie(); err != nil {
		return err
	}
	r.setCookie(string(session.Token()))
	return r.redirect("/")
}

func (r *request) signUpForm() error {
	if r.site.doors.Load().NoSignup {
		return errNoSignup
	}
	return r.showForm("signup", "Create account")
}

func (r *request) signUp() error {
	if r.site.doors.Load().NoSignup {
		return errNoSignup
	}
	r.back = "/signup"
	r.typed = r.name()
	store := r.site.store
	if err := store.CheckNewName(r.name()); err != nil {
		return err
	}
	if err := store.PasswordRule(r.name()).Check(r.field("password")); err != nil {
		return err
	}
	if err := r.checkRepeat(); err != nil {
		return err
	}
	if !r.site.signups.Allow() {
		return errSignupRush
	}
	// In one turn of the queue, so that a browser that gives up leaves no half of it.
	return r.site.hashing.run(r.Context(), func() error {
		if err := store.Create(r.name(), r.field("password")); err != nil {
			return err
		}
		r.note.Notice = r.site.engine.RemarkOn(r.field("password"), r.name())
		return r.enter(r.name())
	})
}

// checkRepeat guards against a slip of the finger, which a script does not have.
func (x *exchange) checkRepeat() error {
	if !x.PostForm.Has("repeat") {
		return nil
	}
	return play.CheckRepeat(x.field("password"), x.field("repeat"))
}

func (r *request) enterAsGuest() error {
	if r.site.doors.Load().NoGuests {
		return errNoGuests
	}
	if r.visitor == nil {
		r.setCookie(r.site.visitors.newGuestCookie())
	}
	return r.redirect("/")
}

// logout lets go of the browser even if the store fails, so that the next
// person at it is not let in. A game on another device goes on.
func (r *request) logout() error {
	v := r.visitor
	playedHere := v.current != nil && v.current.device == v.token
	if playedHere && v.isPlaying() && r.mustAsk() {
		return r.askFirst("Log out?", confirmation{
			Question: "You are in the middle of a game. Logging out gives it up.",
			Yes:      "Give it up and log out",
			No:       link{"Go on with your game", gamePath(v.current.id)},
		})
	}
	r.setCookie("")
	if playedHere {
		if err := v.leaveGame(); err != nil {
			r.site.onFailure(err)
		}
	}
	if err := r.forgetCookie(); err != nil {
		return err
	}
	return r.tell("/", "You have logged out.")
}

// forgetCookie makes the cookie that came with the request worthless, and drops
// the passwords that were held for it.
func (r *request) forgetCookie() error {
	r.site.checked.Remove(r.cookie())
	r.site.made.Remove(r.cookie())
	if r.session != nil {
		return r.session.SignOut()
	}
	if r.visitor != nil {
		r.site.visitors.removeGuest(r.cookie())
	}
	return nil
}

// whyEnded tells the holder of a cookie that is no longer good what happened.
func whyEnded(err error) string {
	switch {
	case errors.Is(err, accounts.ErrBlocked):
		return "You were logged out because the account was blocked. " + prose.HintOf(play.AddBlockedHint(err))
	case errors.Is(err, accounts.ErrDeleted):
		return "You were logged out because your teacher deleted the account."
	case errors.Is(err, accounts.ErrReset):
		return "You were logged out because your teacher gave you a new password. Sign in with that one."
	case errors.Is(err, accounts.ErrPasswordChanged):
		return "You were logged out because your password was changed on another device. Sign in with the new one."
	case errors.Is(err, accounts.ErrExpired):
		return "You were logged out because the time for one sign-in was up. Sign in again."
	}
	return "Your sign-in has ended."
}

func (r *request) passwordForm() error { return r.showForm("password", play.ChangePassword.Label()) }

func (r *request) changePassword() error {
	r.back = "/password"
	if r.field("current") == "" {
		return accounts.Denial("type your current password too")
	}
	if err := r.checkRepeat(); err != nil {
		return err
	}
	err := r.site.hashing.run(r.Context(), func() error {
		return r.site.store.ChangePassword(r.session.Name(), r.field("current"), r.field("password"), r.session.Token())
	})
	if err != nil {
		return err
	}
	return r.tell("/", "Password changed. "+r.site.engine.RemarkOn(r.field("password"), r.session.Name()))
}
