package cmd

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/term/dialog"
	"github.com/breaker/breaker/pkg/accounts"
)

func newMenu(e *env) *cobra.Command {
	command := &cobra.Command{
		Use:   "menu",
		Short: "Open the whole program as menus, safe to host",
		Example: `  breaker menu
  breaker menu --no-signup --no-admin`,
		Args: noArguments,
	}
	noSignup := command.Flags().Bool("no-signup", false, "leave out Create account")
	noAdmin := command.Flags().Bool("no-admin", false, "refuse the name admin, without counting a try")
	command.RunE = withStore(e, func(e *env, a dialog.Accounts, _ []string) error {
		menu := menuFor(e, a)
		menu.NoSignup = *noSignup
		menu.NoAdmin = *noAdmin
		return menu.Start()
	})
	return command
}

func menuFor(e *env, a dialog.Accounts) dialog.Menu {
	e.lockWait.limit = playerPatience
	return dialog.Menu{Accounts: a}
}

// runOwnMenu opens the menu of the remembered sign-in, or else the first one.
func runOwnMenu(e *env, a dialog.Accounts, _ []string) error {
	session, err := optionalSession(e)
	if err != nil {
		return err
	}
	if session != nil {
		return resume(e, a, session)
	}
	menu := menuFor(e, a)
	menu.Teach = func() error { return teachFromMenu(e) }
	menu.Stay = func(session *accounts.Session) error {
		if err := remember(e, session); err != nil {
			return err
		}
		return resume(e, a, session)
	}
	return menu.Start()
}

// resume shows a remembered sign-in's menu, and forgets the sign-in if it ends there.
func resume(e *env, a dialog.Accounts, session *accounts.Session) error {
	err := menuFor(e, a).Resume(session)
	if !errors.Is(session.Check(), accounts.ErrSignedOut) {
		return err
	}
	return cmp.Or(err, signInFileFor(a.Store.Path()).forget(session.Token()))
}
