package web

import (
	"fmt"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/password/verdict"
	"github.com/breaker/breaker/pkg/strength"
)

type checkPage struct {
	Encrypted   bool
	Attempt     string
	Explanation *verdict.Explanation // nil before a password is given
	HasMade     bool                 // passwords are held for Make a password
}

func (r *request) checkForm() error {
	_, hasMade := r.site.made.Peek(r.cookie())
	page := checkPage{Encrypted: r.TLS != nil, HasMade: hasMade}
	if attempt, isHeld := r.site.checked.Peek(r.cookie()); isHeld {
		page.Attempt = attempt
		page.Explanation = new(r.visitor.user.Check(attempt))
	}
	return render(r.exchange, "check", play.CheckPassword.Label(), page)
}

func (r *request) check() error {
	const mostHeld = 4 * strength.MaxExamined // enough to be cut there, however its accents are typed
	r.site.checked.Add(r.cookie(), fmt.Sprintf("%.*s", mostHeld, r.field("password")))
	return r.redirect("/check")
}

type makePage struct {
	Encrypted   bool
	Suggestions []play.Suggestion
}

// showSuggestions holds them anew at each look, so that they stay while they are being learnt.
func (r *request) showSuggestions() error {
	suggestions, isHeld := r.site.made.Peek(r.cookie())
	if !isHeld {
		var err error
		if suggestions, err = r.site.engine.Suggestions(); err != nil {
			return err
		}
	}
	r.site.made.Add(r.cookie(), suggestions)
	page := makePage{Encrypted: r.TLS != nil, Suggestions: suggestions}
	return render(r.exchange, "make", play.MakePassword.Label(), page)
}

func (r *request) makeOthers() error {
	r.site.made.Remove(r.cookie())
	return r.redirect("/make")
}
