package pupil

import (
	"cmp"
	"errors"
	"strings"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/class/roster"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/web/httpx"
	"github.com/breaker/breaker/pkg/accounts"
)

const errNothingTyped = accounts.Denial("type your name and your password")

var (
	errNoSignup   = prose.NewError(prose.Forbidden, "No new accounts", "Your teacher makes the accounts here.")
	errNoGuests   = prose.NewError(prose.Forbidden, "No guests", "Sign in to play here.")
	errSignupRush = prose.NewError(prose.TooFast, "Too many new accounts", "Wait a little, and try again.")
)

// An accountForm is what the forms for signing in, signing up and changing a password show. It holds no password.
type accountForm struct {
	Name string
	Rule accounts.PasswordRule
	Why  string // so short a password will do
}

func (r *request) name() string { return strings.TrimSpace(r.Field("name")) }

// showForm fills in the name from a refused post, or else from a slip's QR code.
func (r *request) showForm(page, title string) (httpx.Answer, error) {
	form := accountForm{
		Name: cmp.Or(r.Note.Typed, r.Query("name")),
		Rule: r.site.Store.PasswordRule(""),
		Why:  r.site.Engine.WhyShortWillDo(),
	}
	return httpx.Show(page, title, form), nil
}

// signInForm does not fill in the name from the slip of another class, where it may be a namesake's.
func (r *request) signInForm() (httpx.Answer, error) {
	class := r.Query("class")
	if class != "" && accounts.NameKey(class) != accounts.NameKey(classroom.ClassOf(r.site.Store.Path())) {
		problem := "That slip is for another class, so ask your teacher. " + r.site.whichClass()
		return httpx.Redirect{To: "/", Note: httpx.Note{Problem: problem}}, nil
	}
	return r.showForm("signin", "Sign in")
}

func (r *request) signIn() (httpx.Answer, error) {
	if r.name() == "" || r.Field("password") == "" { // which is never a try
		return nil, errNothingTyped
	}
	login, err := r.findLogin()
	if err != nil {
		return nil, play.AddBlockedHint(err)
	}
	var session *accounts.Session
	err = r.tryPassword(login, func() (err error) {
		session, err = r.site.Store.Form(r.FormID()).SignInFrom(r.Address(), login, r.Field("password"))
		return err
	})
	switch {
	case err == nil:
		return r.enter(session, false, "")
	case errors.Is(err, accounts.ErrPasswordChanged):
		return nil, prose.WithHint(err, "Sign in with the new one. That cost no try.")
	case errors.Is(err, accounts.ErrBlocked), !errors.Is(err, accounts.ErrWrongPassword), r.site.Class == "":
		return nil, play.AddBlockedHint(err)
	}
	return nil, prose.WithHint(err, "Does your slip say "+r.site.Class+"?")
}

// tryPassword runs a try at an account's password, within the limits on blocking and on hashing.
func (r *request) tryPassword(login string, try func() error) error {
	return r.site.hashing.run(r.Context(), func() error { return r.site.Blocks.Try(r.Address(), login, try) })
}

// findLogin returns the account's login, given a name as it stands on a slip or as a phone has
// corrected it. It never guesses between namesakes, since that would cost one of them a try.
func (r *request) findLogin() (string, error) {
	made := roster.LoginOf(r.name())
	for _, login := range []string{r.name(), made} {
		if err := play.CheckNotAdmin(login); err != nil {
			return "", prose.WithHint(err, "The admin works from the terminal, or at the teacher's desk.")
		}
		err := r.site.Store.CheckSignIn(login)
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
	err := r.site.Store.CheckSignIn(r.name())
	return "", prose.WithHint(cmp.Or(err, accounts.ErrUnknown),
		"If you have a slip, type what stands beside Name. That cost no try.")
}

func (r *request) hasAccount(login string) bool {
	return !errors.Is(r.site.Store.CheckSignIn(login), accounts.ErrUnknown)
}

func (r *request) signUpForm() (httpx.Answer, error) {
	if r.settings.NoSignup {
		return nil, errNoSignup
	}
	return r.showForm("signup", "Create account")
}

func (r *request) signUp() (httpx.Answer, error) {
	if r.settings.NoSignup {
		return nil, errNoSignup
	}
	store := r.site.Store
	if err := store.CheckNewName(r.name()); err != nil {
		return nil, err
	}
	password, err := r.newPassword()
	if err != nil {
		return nil, err
	}
	if !r.site.signups.Allow() {
		return nil, errSignupRush
	}
	// Both hashes take one turn of the queue, so that a browser that gives up leaves no half of it done.
	var session *accounts.Session
	err = r.site.hashing.run(r.Context(), func() (err error) {
		if err := store.Create(r.name(), password); err != nil {
			return err
		}
		session, err = store.SignInFrom(r.Address(), r.name(), password)
		return err
	})
	if err != nil {
		return nil, err
	}
	return r.enter(session, true, r.site.Engine.RemarkOn(password, r.name()))
}

// newPassword returns the form's new password, without the space that a phone adds after a word.
func (r *request) newPassword() (string, error) {
	password := strings.TrimRight(r.Field("password"), " ")
	if err := r.site.Store.PasswordRule("").Check(password); err != nil {
		return "", err
	}
	return password, play.CheckRepeat(password, strings.TrimRight(r.Field("repeat"), " "))
}

func (r *request) enterAsGuest() (httpx.Answer, error) {
	if r.settings.NoGuests {
		return nil, errNoGuests
	}
	if r.session != nil && r.IsForSomeoneElse() {
		return nil, errOtherViewer
	}
	menu := httpx.Redirect{To: "/"}
	if r.visitor != nil {
		return menu, nil
	}
	return menu.WithCookie(r.site.visitors.newGuestCookie(r.Address())), nil
}

// logout removes the cookie even if the store fails, so that the next person at the
// browser is not let in. A player's game waits for them, but a guest's is lost.
func (r *request) logout() (httpx.Answer, error) {
	if game, isRunning := r.visitor.guestGame(); isRunning && !r.IsConfirmed() {
		return r.Ask(httpx.Question{
			Title: "Log out?",
			Text:  "You are in the middle of a game. Logging out gives it up.",
			Yes:   "Give it up and log out",
			No:    httpx.Link{Label: "Go on with your game", Path: game.Path()},
		}), nil
	}
	if err := r.forgetCookie(); err != nil {
		r.site.OnFailure(err)
	}
	return httpx.Tell("/", "You have logged out.").WithCookie(""), nil
}

// forgetCookie makes the cookie that came with the request worthless.
func (r *request) forgetCookie() error {
	if r.session != nil {
		return r.session.SignOut()
	}
	if r.visitor != nil {
		r.site.visitors.removeGuest(r.Cookie())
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
		return "You were logged out after half an hour away, or because the time for one sign-in was up. Sign in again."
	case errors.Is(err, accounts.ErrOtherAddress):
		return "You were logged out because this device has changed networks. Sign in again."
	}
	return "Your sign-in has ended, as it does when your teacher switches classes. Sign in again."
}

func (r *request) passwordForm() (httpx.Answer, error) {
	return r.showForm("password", play.ChangePassword.Label)
}

func (r *request) changePassword() (httpx.Answer, error) {
	if r.Field("current") == "" {
		return nil, accounts.Denial("type your current password too")
	}
	password, err := r.newPassword()
	if err != nil {
		return nil, err
	}
	current := r.Field("current")
	if r.site.Store.PasswordRule("").Alphanumeric {
		current = strings.TrimRight(current, " ")
	}
	err = r.tryPassword(r.session.Name(), func() error {
		return r.site.Store.Form(r.FormID()).ChangePassword(r.session.Name(), current, password, r.session.Token())
	})
	if errors.Is(err, accounts.ErrPasswordChanged) {
		return httpx.Tell("/", "Password changed already. That form was sent before, so it did nothing more."), nil
	}
	if err != nil {
		return nil, play.AddBlockedHint(err)
	}
	return httpx.Tell("/", "Password changed. "+r.site.Engine.RemarkOn(password, r.session.Name())), nil
}
