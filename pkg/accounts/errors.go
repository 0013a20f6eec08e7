package accounts

import (
	"errors"
	"fmt"

	"github.com/breaker/breaker/internal/prose"
)

// ErrDenied matches, through [errors.Is], every refusal to let someone in or
// to let them act.
var ErrDenied = prose.NewError(prose.Denied, "not allowed", "")

// The refusals. Each of them is also an [ErrDenied].
var (
	ErrUnknown       error = Denial("unknown name")
	ErrWrongPassword error = Denial("wrong password")
	ErrBlocked       error = Denial("the account is blocked")
	ErrLocked        error = Denial("the admin is locked")
	ErrNoAdmin       error = Denial("no admin is set up")
	ErrSignedOut     error = Denial("the sign-in has ended")
)

// Why a sign-in has ended. An [ErrSignedOut] may be one of these too, or an [ErrBlocked].
var (
	ErrExpired         error = Denial("its time was up")
	ErrReset           error = Denial("the admin has set a new password")
	ErrPasswordChanged error = Denial("the password was changed")
	ErrOtherAddress    error = Denial("it was made from another address")
	ErrDeleted         error = Denial("the account was deleted")
)

// ErrInvalid matches a name, a password or a request that breaks a rule. The
// message says which, and nothing has been changed.
var ErrInvalid = prose.NewError(prose.Invalid, "invalid request", "")

// ErrAdminExists is the [ErrInvalid] of a second [Store.InitAdmin].
var ErrAdminExists error = invalid("the admin is already set up")

// ErrDailyPlayed is the [ErrInvalid] of a move in a daily try that is over.
var ErrDailyPlayed error = invalid("that day's puzzle was already played")

// ErrDayOver is the [ErrInvalid] of a move in a daily try after its day, when anyone can look up the answer.
var ErrDayOver error = invalid("that puzzle's day is over, so it takes no more guesses")

// ErrBusy means that [Options.KeepWaiting] gave up, and nothing was changed.
var ErrBusy = prose.NewError(prose.Busy, "another program keeps it locked", "")

// ErrDamaged means that SQLite cannot read the store. [Recover] can replace it.
var ErrDamaged = errors.New("the file is damaged or is not a breaker store")

// ErrNotErased means that [Admin.Delete] removed the players, but could not clear the store's files.
var ErrNotErased = errors.New("the players were deleted, but their names may still be found in the store's files")

// A Denial is the reason for a refusal. It matches [ErrDenied].
type Denial string

func (d Denial) Error() string { return string(d) }

// Is implements the matching of [errors.Is].
func (Denial) Is(target error) bool { return target == ErrDenied }

// Unwrap returns [ErrDenied].
func (Denial) Unwrap() error { return ErrDenied }

type invalid string

func (i invalid) Error() string { return string(i) }
func (invalid) Unwrap() error   { return ErrInvalid }

func invalidf(format string, args ...any) error { return invalid(fmt.Sprintf(format, args...)) }
