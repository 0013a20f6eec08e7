package dialog

import (
	"cmp"
	"errors"

	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/pkg/accounts"
)

// InitAdmin sets the admin's first password, and returns it.
func (a Accounts) InitAdmin() (string, error) {
	err := a.Store.CheckSignIn(accounts.AdminName)
	if err == nil || errors.Is(err, accounts.ErrLocked) {
		return "", AddHint(accounts.ErrAdminExists)
	}
	if !errors.Is(err, accounts.ErrNoAdmin) {
		return "", err
	}
	password, err := a.newPassword(accounts.AdminName, "")
	if err != nil {
		return "", err
	}
	return password, AddHint(a.Store.InitAdmin(password))
}

// ResetAdmin replaces a forgotten password. No menu leads here, since a hosted one is open to strangers.
func (a Accounts) ResetAdmin() error {
	if err := a.Store.CheckSignIn(accounts.AdminName); err != nil && !errors.Is(err, accounts.ErrLocked) {
		return AddHint(err)
	}
	password, err := a.newPassword(accounts.AdminName, "")
	if err != nil {
		return err
	}
	if err := a.Store.ResetAdmin(password); err != nil {
		return err
	}
	a.Console.Sayf("The admin has a new password in the store %s", a.Store.Path())
	return nil
}

// SignInAdmin asks for the admin's password. On a terminal it offers to set one
// if the store has none.
func (a Accounts) SignInAdmin() (*accounts.Session, error) {
	if a.Scripted || !errors.Is(a.Store.CheckSignIn(accounts.AdminName), accounts.ErrNoAdmin) {
		return a.SignIn(accounts.AdminName)
	}
	a.Console.Warnf("No admin is set up in the store %s", a.Store.Path())
	a.Console.Notef("If you meant another store, name it with --store.")
	password, err := a.offerInitAdmin()
	if errors.Is(err, console.ErrNoAnswer) || errors.Is(err, errCancelled) {
		return nil, AddHint(accounts.ErrNoAdmin)
	}
	if err != nil {
		return nil, err
	}
	a.Console.Notef("The admin's password is set.")
	return a.Store.SignIn(accounts.AdminName, password)
}

func (a Accounts) offerInitAdmin() (password string, err error) {
	agreed, err := a.Console.Confirm("Set the admin's password now?")
	if !agreed {
		return "", cmp.Or(err, errCancelled)
	}
	return a.InitAdmin()
}
