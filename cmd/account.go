package cmd

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/term/dialog"
	"github.com/breaker/breaker/pkg/accounts"
)

func newAccount(e *env) *cobra.Command {
	return group("account", "Create an account, sign in and see your scores",
		`  breaker account create alice
  breaker account login alice
  breaker account scores`,
		addPasswordStdinFlag(&cobra.Command{
			Use:   "create [NAME]",
			Short: "Create an account",
			Example: `  breaker account create
  echo abc123 | breaker account create alice --password-stdin`,
			Args: requireNameInScripts,
			RunE: withStore(e, runCreate),
		}),
		addPasswordStdinFlag(&cobra.Command{
			Use:   "login [NAME]",
			Short: "Sign in, and open your menu",
			Example: `  breaker account login
  echo abc123 | breaker account login alice --password-stdin`,
			Args: requireNameInScripts,
			RunE: withStore(e, runLogin),
		}),
		addPasswordStdinFlag(&cobra.Command{
			Use:   "passwd [NAME]",
			Short: "Change a password",
			Example: `  breaker account passwd
  printf 'abc123\nxyz789\n' | breaker account passwd bob --password-stdin`,
			Args: arguments(0, 1),
			RunE: withStore(e, runPasswd),
		}),
		&cobra.Command{
			Use:     "logout",
			Short:   "End the remembered sign-in",
			Example: "  breaker account logout",
			Args:    noArguments,
			RunE:    withEngine(e, runLogout),
		},
		newStatus(e), newScores(e), newLevel(e), newStats(e))
}

// requireNameInScripts keeps a password from being read, and echoed, as the name.
func requireNameInScripts(command *cobra.Command, args []string) error {
	if isScripted(command) && optionalName(args) == "" {
		return usagef("--password-stdin needs the NAME as an argument")
	}
	return arguments(0, 1)(command, args)
}

// optionalName returns the one argument, or "" if there is none.
func optionalName(args []string) string { return cmp.Or(args...) }

func runCreate(_ *env, a dialog.Accounts, args []string) error {
	name, err := a.Create(optionalName(args))
	if err != nil {
		return err
	}
	if !a.Scripted {
		a.Console.Notef("Sign in with `breaker account login %s`.", name)
	}
	return nil
}

func runLogin(e *env, a dialog.Accounts, args []string) error {
	name := optionalName(args)
	previous, err := optionalSession(e)
	if err != nil {
		return err
	}
	if previous != nil && name == "" {
		e.console.Notef("Already signed in. To be someone else, run `breaker account login NAME`.")
		return resume(e, a, previous)
	}
	session, err := a.SignIn(name)
	if errors.Is(err, accounts.ErrUnknown) {
		return prose.WithHint(err, "Check the spelling, or run `breaker account create`.")
	}
	if err != nil {
		return err
	}
	if err := remember(e, session); err != nil {
		return err
	}
	if previous != nil {
		if err := previous.SignOut(); err != nil {
			return err
		}
	}
	if a.Scripted {
		e.console.Sayf("Signed in as %s.", session.Name())
		return nil
	}
	stays, err := a.OfferToStay(session)
	if err != nil {
		return err
	}
	if !stays && a.Console.Interactive() {
		a.Console.Notef("This sign-in lasts until %s, or until you log out.", prose.LocalTime(session.ExpiresAt()))
	}
	return resume(e, a, session)
}

func runPasswd(e *env, a dialog.Accounts, args []string) error {
	name := optionalName(args)
	session, err := rememberedSession(e)
	switch {
	case err == nil:
		return a.ChangePassword(cmp.Or(name, session.Name()), session.Token())
	case !errors.Is(err, accounts.ErrDenied):
		return err
	case name == "" && a.Scripted:
		return prose.WithHint(err, "Give the NAME as an argument, or sign in first.")
	}
	return a.ChangePassword(name, "")
}

func runLogout(e *env, _ []string) error {
	// The token goes even if the store is broken, which must not keep anyone signed in.
	file := signInFileFor(e.engine.Config.Storage.Path)
	session, err := optionalSession(e)
	if err := cmp.Or(file.forget(file.token()), err); err != nil {
		return err
	}
	if session == nil {
		e.console.Sayf("Nobody is signed in.")
		return nil
	}
	if err := session.SignOut(); err != nil {
		return err
	}
	e.console.Sayf("Signed out %s.", session.Name())
	return nil
}
