package accounts

import (
	"errors"
	"fmt"
)

// ErrDenied matches, through [errors.Is], every refusal to let someone in or
// to let them act.
var ErrDenied = errors.New("not allowed")

// The refusals. Each of them is also an [ErrDenied].
var (
	ErrUnknown       error = denial("unknown name")
	ErrWrongPassword error = denial("wrong password")
	ErrBlocked       error = denial("the account is blocked")
	ErrLocked        error = denial("the admin is locked")
	ErrNoAdmin       error = denial("no admin is set up")
	ErrSignedOut     error = denial("the sign-in has ended")
)

// ErrInvalid matches a name, a password or a request that breaks a rule. The
// message says which, and nothing has been changed.
var ErrInvalid = errors.New("invalid request")

// ErrDailyPlayed means that the player has had their try at that date.
var ErrDailyPlayed = errors.New("that day's puzzle was already played")

type denial string

func (d denial) Error() string      { return string(d) }
func (denial) Is(target error) bool { return target == ErrDenied }

type invalid string

func (i invalid) Error() string      { return string(i) }
func (invalid) Is(target error) bool { return target == ErrInvalid }

func invalidf(format string, args ...any) error { return invalid(fmt.Sprintf(format, args...)) }
