package play

import (
	"errors"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
)

// The refusals of a front end that strangers can reach.
const (
	errAdminKeptOut = accounts.Denial("the admin cannot sign in here")
	errMismatch     = accounts.Denial("the two passwords do not match")
)

// CheckNotAdmin refuses the admin's name before it can cost the admin a try.
func CheckNotAdmin(name string) error {
	if accounts.IsAdmin(name) {
		return errAdminKeptOut
	}
	return nil
}

// CheckRepeat guards a new password against a slip of the finger.
func CheckRepeat(password, repeated string) error {
	if password != repeated {
		return errMismatch
	}
	return nil
}

// AddBlockedHint adds to the error of a blocked account what the player can do. It
// leaves other errors as they are.
func AddBlockedHint(err error) error {
	if errors.Is(err, accounts.ErrBlocked) {
		return prose.WithHint(err, "Ask your teacher or the admin to unblock it.")
	}
	return err
}
