package httpx

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
)

func TestTheStoresErrorsGetTheirStatusFromTheirKind(t *testing.T) {
	for _, c := range []struct {
		err       error
		status    int
		says      string
		isFailure bool
	}{
		{accounts.ErrWrongPassword, http.StatusForbidden, "Wrong password.", false},
		{prose.WithHint(accounts.Denial("no"), "Ask."), http.StatusForbidden, "No. Ask.", false},
		{accounts.ErrChallengeClosed, http.StatusUnprocessableEntity, "The challenge is closed.", false},
		{accounts.ErrNoTry, http.StatusUnprocessableEntity, "no longer in the store", false},
		{fmt.Errorf("cannot write: %w", accounts.ErrBusy), http.StatusServiceUnavailable, "Another program", true},
		{errors.New("no disk"), http.StatusServiceUnavailable, "cannot be used just now", true},
	} {
		isReported := false
		s := &Server{opts: Options{OnFailure: func(error) { isReported = true }}}
		if note := s.noteOf(c.err); note.Status != c.status || !strings.Contains(note.Problem, c.says) {
			t.Errorf("%v gives %+v", c.err, note)
		}
		if isReported != c.isFailure || isTemporary(c.err) != c.isFailure {
			t.Errorf("%v is reported: %t, and temporary: %t", c.err, isReported, isTemporary(c.err))
		}
		if prose.IsRefusal(c.err) {
			t.Errorf("after %v, a game would ask for the move again", c.err)
		}
	}
}
