package httpx

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/breaker/breaker/internal/prose"
)

// Errors with a page of their own. The message is its title, and the hint its text.
var (
	ErrBadForm = prose.NewError(prose.Misused, "That did not arrive",
		"The form was broken off or garbled. Go back and try again.")
	ErrNoPage  = prose.NewError(prose.NotFound, "No such page", "There is nothing at this address.")
	ErrCrowded = prose.NewError(prose.Unavailable, "Too many at once", tryLater)

	errTooFast     = prose.NewError(prose.TooFast, "Too fast", tryLater)
	errForeignHost = prose.NewError(prose.Forbidden, "Wrong address",
		"These pages open only on the computer that runs breaker, as localhost.")
	errCrossOrigin = prose.NewError(prose.Forbidden, "Refused",
		"That form came from another site, so nothing was done.")
	errLocked = prose.NewError(prose.Unavailable, "breaker is busy",
		"Another program is using breaker's file, so that was not saved. Go back and try again.")
	errBroken = prose.NewError(prose.Unavailable, "That was not saved",
		"One of breaker's files cannot be used just now. The window in which breaker was started shows why. "+
			"Once that is mended, go back and try again.")
)

const tryLater = "Nothing was done. Wait a little, and try again."

func tooLarge(limit int64) error {
	return prose.NewError(prose.TooLarge, "Too much", "A form holds at most "+humanize.IBytes(uint64(limit))+".")
}

var statusOfKind = map[prose.Kind]int{
	prose.Refused:     http.StatusUnprocessableEntity,
	prose.Invalid:     http.StatusUnprocessableEntity,
	prose.Denied:      http.StatusForbidden,
	prose.Misused:     http.StatusBadRequest,
	prose.Forbidden:   http.StatusForbidden,
	prose.NotFound:    http.StatusNotFound,
	prose.Conflict:    http.StatusConflict,
	prose.TooLarge:    http.StatusRequestEntityTooLarge,
	prose.TooFast:     http.StatusTooManyRequests,
	prose.Unavailable: http.StatusServiceUnavailable,
}

// isRefusal reports whether the sender can mend err by filling in the form differently.
func isRefusal(err error) bool {
	return slices.Contains([]prose.Kind{prose.Refused, prose.Invalid, prose.Denied}, prose.KindOf(err))
}

// isTemporary reports whether err may be gone if the same request is sent again.
func isTemporary(err error) bool {
	temporary := []prose.Kind{prose.Failed, prose.Busy, prose.TooFast, prose.Unavailable}
	return err != nil && slices.Contains(temporary, prose.KindOf(err))
}

// noteOf puts an error into words for a page. The server's own errors name its
// files, so they go to [Options.OnFailure], and the page gets a general text.
func (s *Server) noteOf(err error) Note {
	kind := prose.KindOf(err)
	switch {
	case isRefusal(err):
		problem := strings.TrimSpace(prose.Sentence(err) + " " + prose.HintOf(err))
		return Note{Status: statusOfKind[kind], Title: "That cannot be done", Problem: problem}
	case kind == prose.Busy:
		s.opts.OnFailure(err)
		return s.noteOf(errLocked)
	case kind == prose.Failed:
		s.opts.OnFailure(err)
		return s.noteOf(errBroken)
	}
	return Note{Status: statusOfKind[kind], Title: err.Error(), Problem: prose.HintOf(err)}
}

// explain answers a refused form on the page that it came from, and any other error on a page of its own.
func (r *Request) explain(err error) Answer {
	const mostTyped = 200
	note := r.server.noteOf(err)
	if !r.IsPost() {
		return notePage(note)
	}
	if !isRefusal(err) || r.route.back == "" {
		return Redirect{To: NotePath, Note: note}
	}
	note.Typed = fmt.Sprintf("%.*s", mostTyped, r.Field(r.route.kept))
	return r.Back(note)
}

// Back leads to the page that the route names for a refusal: see [Post].
func (r *Request) Back(note Note) Redirect {
	fill := func(name string) string { return url.QueryEscape(cmp.Or(r.PathValue(name), r.Field(name))) }
	return Redirect{To: os.Expand(r.route.back, fill), Note: note}
}
