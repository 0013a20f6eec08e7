package pupil

import (
	"fmt"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/password/verdict"
	"github.com/breaker/breaker/internal/web/httpx"
	"github.com/breaker/breaker/pkg/strength"
)

// The server keeps no password that was checked or made. Each answer is a page, whose forms
// send back what the next page is to show again.

const (
	checkPath = "/check"
	makePath  = "/make"
)

type checkPage struct {
	Attempt     string
	Explanation *verdict.Explanation // nil before a password is given
}

func (r *request) checkForm() (httpx.Answer, error) {
	return httpx.Show("check", play.CheckPassword.Label, checkPage{}), nil
}

func (r *request) check() (httpx.Answer, error) {
	return httpx.Show("check", play.CheckPassword.Label, r.explain(r.Field("password"))), nil
}

func (r *request) explain(password string) checkPage {
	const mostShown = 4 * strength.MaxExamined // enough to be cut there, however its accents are typed
	password = fmt.Sprintf("%.*s", mostShown, password)
	return checkPage{Attempt: password, Explanation: new(r.visitor.user.Check(password))}
}

type makePage struct {
	checkPage
	Suggestions []play.Suggestion // none until they are asked for, since only a post's answer can be sealed
}

func (r *request) makeForm() (httpx.Answer, error) {
	return httpx.Show("make", play.MakePassword.Label, makePage{}), nil
}

// makePasswords makes new ones, unless the form asks for one of those that it holds to be checked.
func (r *request) makePasswords() (httpx.Answer, error) {
	if r.PostForm.Has("check") {
		page := makePage{checkPage: r.explain(r.Field("check"))}
		page.Suggestions = r.site.Engine.Suggest(r.Field("phrase"), r.Field("jumble"))
		return httpx.Show("make", play.MakePassword.Label, page), nil
	}
	suggestions, err := r.site.Engine.Suggestions()
	return httpx.Show("make", play.MakePassword.Label, makePage{Suggestions: suggestions}), err
}
