package prose

import "errors"

type hinted struct {
	error
	hint string
}

func (h hinted) Unwrap() error { return h.error }

// WithHint adds to an error, which must not be nil, a line that says what to do next.
func WithHint(err error, hint string) error { return hinted{err, hint} }

// HintOf returns the outermost hint of err, or "".
func HintOf(err error) string {
	found, _ := errors.AsType[hinted](err)
	return found.hint
}
