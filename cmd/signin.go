package cmd

import (
	"cmp"
	"errors"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/term/dialog"
	"github.com/breaker/breaker/pkg/accounts"
)

const (
	errNobody  = accounts.Denial("nobody is signed in")
	signInHint = "Sign in with `breaker account login`."
)

// rememberedSession returns the remembered sign-in, or an [accounts.ErrDenied]. With none
// remembered it leaves the store alone.
func rememberedSession(e *env) (*accounts.Session, error) {
	if e.passingSession != nil {
		return e.passingSession, nil
	}
	token := signInFileFor(e.engine.Config.Storage.Path).token()
	if token == "" {
		return nil, suggestSignIn(errNobody)
	}
	store, err := e.openStore()
	if err != nil {
		return nil, err
	}
	session, err := store.Resume(token)
	return session, suggestSignIn(err)
}

// remember keeps a sign-in to the open store for later runs.
func remember(e *env, session *accounts.Session) error {
	return signInFileFor(e.store.Path()).remember(session.Token())
}

func suggestSignIn(err error) error {
	if errors.Is(err, accounts.ErrDenied) {
		return prose.WithHint(err, signInHint)
	}
	return err
}

// optionalSession is [rememberedSession] for commands that can do without: it returns
// nil if nobody is signed in.
func optionalSession(e *env) (*accounts.Session, error) {
	session, err := rememberedSession(e)
	if errors.Is(err, accounts.ErrDenied) {
		return nil, nil
	}
	return session, err
}

// asAdmin calls run with the remembered sign-in if that is the admin's. Otherwise it
// asks for the password, which is good for that one run.
func asAdmin(e *env, a dialog.Accounts, run func(*accounts.Session) error) error {
	if !a.Scripted {
		session, err := optionalSession(e)
		switch {
		case err != nil:
			return err
		case session != nil && session.Admin() != nil:
			return run(session)
		case !e.console.Interactive():
			return refuseScript(a.Store)
		}
	}
	session, err := a.SignInAdmin()
	if err != nil {
		return err
	}
	e.console.Release()
	e.signals.stop()
	err = run(session)
	return cmp.Or(err, session.SignOut())
}

// refuseScript says how a script can get in as the admin.
func refuseScript(store *accounts.Store) error {
	err := store.CheckSignIn(accounts.AdminName)
	switch {
	case errors.Is(err, accounts.ErrNoAdmin):
		return dialog.AddHint(err)
	case err != nil && !errors.Is(err, accounts.ErrLocked):
		return err
	}
	return prose.WithHint(accounts.Denial("only the admin may do this"),
		"Run `breaker account login admin` first, or use --password-stdin.")
}
