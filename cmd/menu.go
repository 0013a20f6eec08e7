package cmd

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/term/dialog"
	"github.com/breaker/breaker/pkg/accounts"
)

func newMenu(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "menu",
		Short: "Open the whole program as menus, safe to host",
		Long: `This menu never reads or writes the remembered sign-in, asks for no file and
cannot set up the admin. So a whole class can share it under one Unix user, as
the ForceCommand of an SSH server.`,
		Example: `  breaker menu
  breaker menu --no-signup --no-admin`,
		Args: noArguments,
	}
	noSignup := command.Flags().Bool("no-signup", false, "leave out Create account")
	noAdmin := command.Flags().Bool("no-admin", false, "refuse the name admin, without counting a try")
	command.RunE = a.needsStore(func([]string) error {
		menu := a.menu()
		menu.NoSignup = *noSignup
		menu.NoAdmin = *noAdmin
		return menu.Start()
	})
	return command
}

func (a *app) menu() dialog.Menu {
	a.lockWait.limit = playerPatience
	return dialog.Menu{Accounts: a.accounts}
}

// openMenu opens the menu of the remembered sign-in, or else the first one.
func (a *app) openMenu([]string) error {
	session, err := a.optionalSession()
	if err != nil {
		return err
	}
	if session != nil {
		return a.resume(session)
	}
	menu := a.menu()
	menu.Teach = a.teachFromMenu
	return menu.Start()
}

// resume shows a remembered sign-in's menu, and forgets the sign-in if it ends there.
func (a *app) resume(session *accounts.Session) error {
	err := a.menu().Resume(session)
	if !errors.Is(session.Check(), accounts.ErrSignedOut) {
		return err
	}
	forgetErr := a.signInFile().forget(session.Token())
	if err != nil {
		return err
	}
	return forgetErr
}
