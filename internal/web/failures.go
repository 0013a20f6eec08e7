package web

import (
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
)

// A failure is an error with a page of its own.
type failure struct {
	status      int
	title, text string
}

func (f failure) Error() string { return f.text }

var (
	errBadForm = failure{http.StatusBadRequest, "That did not arrive",
		"The form was broken off or garbled. Go back and try again."}
	errForeignHost = failure{http.StatusForbidden, "Wrong address",
		"These pages open only on the computer that runs breaker, as localhost."}
	errCrossOrigin = failure{http.StatusForbidden, "Refused",
		"That form came from another site, so nothing was done."}
	errNoSignup = failure{http.StatusForbidden, "No new accounts", "Your teacher makes the accounts here."}
	errNoGuests = failure{http.StatusForbidden, "No guests", "Sign in to play here."}
	errNoPage   = failure{http.StatusNotFound, "No such page", "There is nothing at this address."}
	errNoGame   = failure{http.StatusNotFound, "That game is gone",
		"It is an older game or someone else's, or breaker was restarted. The menu has new ones."}
	errReplaced = failure{http.StatusNotFound, "That game is gone",
		"You ended it when you started another or logged out. The menu leads to the one that is running."}
	errOtherOwner = failure{http.StatusConflict, "Someone else is signed in",
		"That page was opened for someone who has since logged out of this browser, so nothing was done."}
	errRemoved = failure{http.StatusUnprocessableEntity, "That challenge is gone",
		"Your teacher has removed it. The games that you played stay in your statistics."}
	errSignupRush = failure{http.StatusTooManyRequests, "Too many new accounts", "Wait a little, and try again."}
	errTooFast    = failure{http.StatusTooManyRequests, "Too fast", "Nothing was done. Wait a little, and try again."}
	errCrowded    = failure{http.StatusServiceUnavailable, "Too many at once",
		"Nothing was done. Wait a little, and try again."}
	errLocked = failure{http.StatusServiceUnavailable, "breaker is busy",
		"Another program is using the class's file, so that was not saved. Go back and try again."}
	errBroken = failure{http.StatusServiceUnavailable, "That was not saved",
		"The class's file or a word list cannot be used just now. The window in which your teacher " +
			"started breaker shows why. Once that is mended, go back and try again."}
)

func tooLarge(bytes int64) error {
	limit := fmt.Sprintf("%d KiB", bytes>>10)
	if bytes >= 1<<20 {
		limit = fmt.Sprintf("%d MiB", bytes>>20)
	}
	return failure{http.StatusRequestEntityTooLarge, "Too much", "A form holds at most " + limit + "."}
}

// asRefusal returns the failure for an error that a person can mend.
func asRefusal(err error) (f failure, isRefusal bool) {
	f = failure{status: http.StatusUnprocessableEntity, title: "That cannot be done"}
	switch {
	case prose.IsRefusal(err):
	case errors.Is(err, accounts.ErrDenied):
		f.status = http.StatusForbidden
	case !errors.Is(err, accounts.ErrInvalid):
		return f, false
	}
	f.text = strings.TrimSpace(prose.Sentence(err) + " " + prose.HintOf(play.AddBlockedHint(err)))
	return f, true
}

// explain keeps the server's own errors, which name its files, for the teacher.
func (b *base) explain(err error) (f failure, isRefusal bool) {
	if f, known := errors.AsType[failure](err); known {
		return f, false
	}
	if f, isRefusal := asRefusal(err); isRefusal {
		return f, true
	}
	b.onFailure(err)
	if errors.Is(err, accounts.ErrBusy) {
		return errLocked, false
	}
	return errBroken, false
}

// fail shows a refused post on the page that it came from, and anything else on
// a page of its own.
func (x *exchange) fail(err error) {
	f, isRefusal := x.base.explain(err)
	switch {
	case !x.isPost():
		x.showFailure(f)
	case isRefusal && x.back != "":
		const mostTyped = 200
		typed := fmt.Sprintf("%.*s", mostTyped, x.typed)
		_ = x.redirectWith(x.back, note{status: f.status, Problem: f.text, typed: typed})
	default:
		_ = x.redirectWith(notePath, f.note())
	}
}

func (f failure) note() note { return note{status: f.status, Title: f.title, Problem: f.text} }

func (x *exchange) showFailure(f failure) {
	x.note = f.note()
	if err := x.showNote(); err != nil {
		http.Error(x.w, f.text, f.status)
	}
}
