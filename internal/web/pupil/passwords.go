package pupil

import (
	"fmt"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/password/verdict"
	"github.com/breaker/breaker/internal/web/httpx"
	"github.com/breaker/breaker/pkg/strength"
)

type checkPage struct {
	Encrypted   bool
	Attempt     string
	Explanation *verdict.Explanation // nil before a password is given
	HasMade     bool                 // passwords are held for Make a password
}

func (r *request) checkForm() (httpx.Answer, error) {
	_, hasMade := r.site.made.Peek(r.Cookie())
	page := checkPage{Encrypted: r.TLS != nil, HasMade: hasMade}
	if attempt, isHeld := r.site.checked.Peek(r.Cookie()); isHeld {
		page.Attempt = attempt
		page.Explanation = new(r.visitor.user.Check(attempt))
	}
	return httpx.Show("check", play.CheckPassword.Label(), page), nil
}

func (r *request) check() (httpx.Answer, error) {
	const mostHeld = 4 * strength.MaxExamined // enough to be cut there, however its accents are typed
	r.site.checked.Add(r.Cookie(), fmt.Sprintf("%.*s", mostHeld, r.Field("password")))
	return httpx.Redirect{To: "/check"}, nil
}

type makePage struct {
	Encrypted   bool
	Suggestions []play.Suggestion
}

// showSuggestions shows the passwords that were made for this browser, or makes some.
// Each visit renews their time, so that they stay while they are being learnt.
func (r *request) showSuggestions() (httpx.Answer, error) {
	suggestions, isHeld := r.site.made.Peek(r.Cookie())
	if !isHeld {
		var err error
		if suggestions, err = r.site.engine.Suggestions(); err != nil {
			return nil, err
		}
	}
	r.site.made.Add(r.Cookie(), suggestions)
	page := makePage{Encrypted: r.TLS != nil, Suggestions: suggestions}
	return httpx.Show("make", play.MakePassword.Label(), page), nil
}

func (r *request) makeOthers() (httpx.Answer, error) {
	r.site.made.Remove(r.Cookie())
	return httpx.Redirect{To: "/make"}, nil
}
