package dialog

import (
	"cmp"
	"errors"
	"runtime/debug"
	"time"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/pkg/accounts"
)

// errCancelled is an empty answer where a name or a password was asked for.
var errCancelled = errors.New("cancelled: nothing was changed")

// Accounts holds the dialogues in which people get an account, sign in and change
// their password. Where a method takes a name, an empty one is asked for.
type Accounts struct {
	Console *console.Console
	Store   *accounts.Store
	Engine  *play.Engine
	// Scripted reads each password from one line of stdin, with no prompt, no
	// repeat and no retry.
	Scripted bool
}

// Create makes a player's account, and returns the name.
func (a Accounts) Create(name string) (string, error) {
	name, _, err := a.create(name)
	return name, err
}

// SignUp makes a player's account, and signs them in to it.
func (a Accounts) SignUp() (*accounts.Session, error) {
	name, password, err := a.create("")
	if err != nil {
		return nil, err
	}
	defer releaseHashMemory()
	return a.Store.SignIn(name, password)
}

func (a Accounts) create(given string) (name, password string, err error) {
	if name, err = a.newName(given); err != nil {
		return "", "", err
	}
	if password, err = a.newPassword(name, ""); err != nil {
		return "", "", err
	}
	defer releaseHashMemory()
	if err := a.Store.Create(name, password); err != nil {
		return "", "", err
	}
	a.Console.Sayf("Account %s created.", name)
	return name, password, nil
}

// OfferToStay asks a player who has just signed in on their own terminal whether to stay
// signed in, and reports whether they do. A script and the admin are not asked.
func (a Accounts) OfferToStay(session *accounts.Session) (bool, error) {
	if a.Scripted || !a.Console.Interactive() || session.Player() == nil {
		return false, nil
	}
	stays, err := a.Console.Confirm("Stay signed in on this computer?")
	if !stays {
		return false, mayLeave(err)
	}
	if err := session.Player().StaySignedIn(); err != nil {
		return false, err
	}
	const day = 24 * time.Hour
	a.Console.Notef("You stay signed in until you log out, or %d days pass with no game.", accounts.StayLimit/day)
	return true, nil
}

// releaseHashMemory gives back what hashing took. Go would keep it for minutes,
// in each of a host's idle players.
func releaseHashMemory() { debug.FreeOSMemory() }

func (a Accounts) newName(given string) (string, error) {
	if given != "" {
		return given, a.Store.CheckNewName(given)
	}
	for {
		name, err := orCancelled(a.Console.Ask("Choose a name:"))
		if err != nil {
			return "", err
		}
		err = a.Store.CheckNewName(name)
		if !errors.Is(err, accounts.ErrInvalid) {
			return name, err
		}
		explain(a.Console, err)
	}
}

// orCancelled takes a person's empty answer as a wish to leave.
func orCancelled(answer string, err error) (string, error) {
	if answer == "" {
		return "", cmp.Or(err, errCancelled)
	}
	return answer, nil
}

func (a Accounts) nameOrAsk(name string) (string, error) {
	if name != "" {
		return name, nil
	}
	return orCancelled(a.Console.Ask("Name:"))
}

// SignIn asks for the password until it is right, the account is blocked or the
// person leaves.
func (a Accounts) SignIn(name string) (*accounts.Session, error) {
	name, err := a.nameOrAsk(name)
	if err != nil {
		return nil, err
	}
	prompt := "Password:"
	if accounts.IsAdmin(name) {
		prompt = "Admin password:"
	}
	session, _, err := a.trySignIn(name, prompt)
	return session, AddHint(err)
}

// SignInPlayer is [Accounts.SignIn] for a player. It refuses the admin's name before that can cost a try.
func (a Accounts) SignInPlayer() (*accounts.Session, error) {
	name, err := a.nameOrAsk("")
	if err != nil {
		return nil, err
	}
	if err := play.CheckNotAdmin(name); err != nil {
		return nil, err
	}
	return a.SignIn(name)
}

// trySignIn signs in, and returns the password that worked.
func (a Accounts) trySignIn(name, prompt string) (*accounts.Session, string, error) {
	if err := a.Store.CheckSignIn(name); err != nil {
		return nil, "", err
	}
	var refusal error // what leaving now amounts to, besides a missing answer
	if accounts.IsAdmin(name) {
		refusal = accounts.Denial("the admin's password was not given")
	}
	for {
		password, err := a.askPassword(prompt)
		if errors.Is(err, errCancelled) || errors.Is(err, console.ErrNoAnswer) {
			return nil, "", cmp.Or(refusal, err)
		}
		if err != nil {
			return nil, "", err
		}
		session, err := a.Store.SignIn(name, password)
		releaseHashMemory()
		if errors.Is(err, accounts.ErrWrongPassword) {
			a.Console.DiscardTypeahead() // the rest of a paste would use up every try
		}
		final := errors.Is(err, accounts.ErrBlocked) || errors.Is(err, accounts.ErrLocked)
		if a.Scripted || final || !errors.Is(err, accounts.ErrWrongPassword) {
			return session, password, err
		}
		explain(a.Console, prose.WithHint(err, "Try again, or press Enter to leave."))
		refusal = accounts.Denial("left after a wrong password")
	}
}

// ChangePassword ends every sign-in of the account but the one with the token keep.
func (a Accounts) ChangePassword(name string, keep accounts.Token) error {
	name, err := a.nameOrAsk(name)
	if err != nil {
		return err
	}
	session, current, err := a.trySignIn(name, "Current password:") // at once, so that nobody types a new one in vain
	if err != nil {
		return AddHint(err)
	}
	if err := session.SignOut(); err != nil {
		return err
	}
	next, err := a.newPassword(name, current)
	if err != nil {
		return err
	}
	defer releaseHashMemory()
	if err := a.Store.ChangePassword(name, current, next, keep); err != nil {
		return AddHint(err)
	}
	a.Console.Sayf("Password changed.")
	return nil
}

// newPassword asks until a password meets the account's rule, differs from the
// current one and is typed twice alike. A script's is left for the store to judge.
func (a Accounts) newPassword(name, current string) (string, error) {
	if a.Scripted {
		return a.askPassword("")
	}
	rule := a.Store.PasswordRule(name)
	a.Console.Notef("Choose a password of %s.", rule)
	if why := a.Engine.WhyShortWillDo(); why != "" && !accounts.IsAdmin(name) {
		a.Console.Notef("%s", why)
	}
	for {
		password, err := askUntil(a.Console, a.askPassword, "New password:", func(password string) error {
			return rule.CheckChange(current, password)
		})
		if err != nil {
			return "", err
		}
		repeated, err := a.Console.AskPassword("Repeat it:")
		if err != nil {
			return "", err
		}
		if mismatch := play.CheckRepeat(password, repeated); mismatch != nil {
			explain(a.Console, mismatch)
			continue
		}
		if remark := a.Engine.RemarkOn(password, name); remark != "" {
			a.Console.Warnf("%s", remark)
		}
		return password, nil
	}
}

func (a Accounts) askPassword(prompt string) (string, error) {
	if a.Scripted {
		return a.Console.ReadPassword()
	}
	return orCancelled(a.Console.AskPassword(prompt))
}
