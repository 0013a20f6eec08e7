package cmd

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
)

func newAccount(a *app) *cobra.Command {
	return group("account", "Create an account, sign in and see your scores",
		"An account keeps your results in every game, and your difficulty.",
		`  breaker account create alice
  breaker account login alice
  breaker account scores`,
		a.addPasswordStdinFlag(&cobra.Command{
			Use:   "create [NAME]",
			Short: "Create an account",
			Long: `A name has 1 to 32 letters, digits, '.', '_' or '-'. A password has exactly 6
letters or digits, unless the config says otherwise.`,
			Example: `  breaker account create
  echo abc123 | breaker account create alice --password-stdin`,
			Args: a.requireNameInScripts,
			RunE: a.needsStore(a.create),
		}),
		a.addPasswordStdinFlag(&cobra.Command{
			Use:   "login [NAME]",
			Short: "Sign in, and open your menu",
			Long: `The sign-in is remembered for 8 hours, and the admin's for 15 minutes. Three
wrong passwords in a row block an account. With --password-stdin no menu opens.`,
			Example: `  breaker account login
  echo abc123 | breaker account login alice --password-stdin`,
			Args: a.requireNameInScripts,
			RunE: a.needsStore(a.login),
		}),
		a.addPasswordStdinFlag(&cobra.Command{
			Use:   "passwd [NAME]",
			Short: "Change a password",
			Long:  "With no name, it changes that of whoever is signed in. All other sign-ins end.",
			Example: `  breaker account passwd
  printf 'abc123\nxyz789\n' | breaker account passwd alice --password-stdin`,
			Args: arguments(0, 1),
			RunE: a.needsStore(a.passwd),
		}),
		&cobra.Command{
			Use:     "logout",
			Short:   "End the remembered sign-in",
			Example: "  breaker account logout",
			Args:    noArguments,
			RunE:    a.needsConfig(a.logout),
		},
		newStatus(a), newScores(a), newLevel(a), newStats(a))
}

// requireNameInScripts keeps a password from being read, and echoed, as the name.
func (a *app) requireNameInScripts(command *cobra.Command, args []string) error {
	if a.accounts.Scripted && optionalName(args) == "" {
		return usagef("--password-stdin needs the NAME as an argument")
	}
	return arguments(0, 1)(command, args)
}

// optionalName returns the one argument, or "" if there is none.
func optionalName(args []string) string { return cmp.Or(args...) }

func (a *app) create(args []string) error {
	name, err := a.accounts.Create(optionalName(args))
	if err != nil {
		return err
	}
	if !a.accounts.Scripted {
		a.console.Notef("Sign in with `breaker account login %s`.", name)
	}
	return nil
}

func (a *app) login(args []string) error {
	previous, err := a.optionalSession()
	if err != nil {
		return err
	}
	if previous != nil && optionalName(args) == "" {
		a.console.Notef("Already signed in. To be someone else, run `breaker account login NAME`.")
		return a.resume(previous)
	}
	session, err := a.accounts.SignIn(optionalName(args))
	if errors.Is(err, accounts.ErrUnknown) {
		return prose.WithHint(err, "Check the spelling, or run `breaker account create`.")
	}
	if err != nil {
		return err
	}
	if err := a.signInFile().remember(session.Token()); err != nil {
		return err
	}
	if previous != nil {
		if err := previous.SignOut(); err != nil {
			return err
		}
	}
	if !a.accounts.Scripted {
		return a.resume(session)
	}
	a.console.Sayf("Signed in as %s.", session.Name())
	return nil
}

func (a *app) passwd(args []string) error {
	name := optionalName(args)
	session, err := a.session()
	switch {
	case err == nil:
		return a.accounts.ChangePassword(cmp.Or(name, session.Name()), session.Token())
	case !errors.Is(err, accounts.ErrDenied):
		return err
	case name == "" && a.accounts.Scripted:
		return prose.WithHint(err, "Give the NAME as an argument, or sign in first.")
	}
	return a.accounts.ChangePassword(name, "")
}

func (a *app) logout([]string) error {
	// The token goes even if the store is broken, which must not keep anyone signed in.
	file := a.signInFile()
	session, err := a.optionalSession()
	if err := file.forget(file.token()); err != nil {
		return err
	}
	if err != nil {
		return err
	}
	if session == nil {
		a.console.Sayf("Nobody is signed in.")
		return nil
	}
	if err := session.SignOut(); err != nil {
		return err
	}
	a.console.Sayf("Signed out %s.", session.Name())
	return nil
}
