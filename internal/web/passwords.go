package web

import (
	"github.com/breaker/breaker/internal/play"
	"github.com/breaker/breaker/internal/verdict"
)

type checkPage struct {
	Encrypted bool
	Verdict   *verdict.Verdict // nil before a password is given
}

func (r *request) checkForm() error {
	return render(r, "check", frame{Title: play.CheckPassword.Label()}, checkPage{Encrypted: r.TLS != nil})
}

func (r *request) check() error {
	v := r.visitor.seat.Check(r.field("password"))
	return render(r, "check", frame{Title: play.CheckPassword.Label()}, checkPage{r.TLS != nil, &v})
}

func (r *request) suggest() error {
	suggestions, err := play.Suggestions()
	if err != nil {
		return err
	}
	return render(r, "make", frame{Title: play.MakePassword.Label()}, struct {
		Encrypted   bool
		Suggestions []play.Suggestion
	}{r.TLS != nil, suggestions})
}
