package prose

import (
	"errors"
	"fmt"
)

// A Kind sorts errors for the front ends, which turn it into an exit code or an HTTP status.
type Kind int

// The kinds of error.
const (
	Failed      Kind = iota // the program or the machine went wrong
	Refused                 // a request broke a rule; nothing changed, and it can be made again
	Misused                 // the command line, the config or a form is malformed
	Forbidden               // this person may not do that
	NotFound                // what was asked for does not exist, or no longer does
	Conflict                // the request was meant for someone or something else
	TooLarge                // the request is past a limit of size
	TooFast                 // the request is past a limit of rate
	Unavailable             // the request cannot be served now, but may be later

	// The kinds of the store's errors. Unlike a [Refused] move, each of them ends a game's dialogue.
	Denied  // a sign-in failed or has ended, or is the wrong person's
	Invalid // a request broke a rule of the store; nothing changed
	Busy    // another program keeps the store locked
)

// An Error is an error for people: its message says what happened, and its hint what to do next.
type Error struct {
	Kind Kind
	Err  error
	Hint string // may be empty
}

func (e *Error) Error() string { return e.Err.Error() }
func (e *Error) Unwrap() error { return e.Err }

// NewError returns an [Error] with a fixed message.
func NewError(kind Kind, message, hint string) error {
	return &Error{Kind: kind, Err: errors.New(message), Hint: hint}
}

// Refusef returns an error of the kind [Refused].
func Refusef(format string, args ...any) error { return WithKind(fmt.Errorf(format, args...), Refused) }

// WithKind returns err, which must not be nil, as an error of another kind.
func WithKind(err error, kind Kind) error { return &Error{Kind: kind, Err: err, Hint: HintOf(err)} }

// WithHint returns err, which must not be nil, with a new hint.
func WithHint(err error, hint string) error { return &Error{Kind: KindOf(err), Err: err, Hint: hint} }

// KindOf returns the kind of the outermost [Error] in err, or [Failed] if there is none.
func KindOf(err error) Kind {
	if found, ok := errors.AsType[*Error](err); ok {
		return found.Kind
	}
	return Failed
}

// HintOf returns the hint of the outermost [Error] in err, or "".
func HintOf(err error) string {
	if found, ok := errors.AsType[*Error](err); ok {
		return found.Hint
	}
	return ""
}

// IsRefusal reports whether err is of the kind [Refused].
func IsRefusal(err error) bool { return KindOf(err) == Refused }
