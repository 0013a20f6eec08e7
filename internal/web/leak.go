package web

import (
	"cmp"
	"strings"

	"github.com/breaker/breaker/internal/game/leak"
	"github.com/breaker/breaker/internal/game/play"
)

type leakPage struct {
	play.LeakView
	Form    turnForm
	Plan    play.Plan
	Budget  int
	Sources []leak.Source
	Changes []leak.Change
	Endings []leak.Ending
	Usages  []play.Usage
}

func (r *request) startLeak() error { return start(r, r.visitor.user.StartLeak) }

func (r *request) showLeak(game *play.Leak, form turnForm) error {
	form.QuitCost = "The game ends with the accounts that you have opened, and you see the answers."
	page := leakPage{
		LeakView: game.View(),
		Form:     form,
		Budget:   leak.Budget,
		Sources:  leak.Sources(),
		Changes:  leak.Changes(),
		Endings:  leak.Endings(),
		Usages:   play.AttackUsages(),
	}
	if page.Ending != nil {
		return render(r.exchange, "leak_ending", play.FindGame(play.LeakGame).Title, page)
	}
	plan, err := game.Plan(cmp.Or(r.Form.Get("plan"), string(leak.Common)))
	if err != nil || plan.Guess != "" {
		return r.redirect(form.Path)
	}
	page.Plan = plan
	return render(r.exchange, "leak", play.FindGame(play.LeakGame).Title, page)
}

// attack runs the one that is chosen only if it is the one whose cost was shown.
func (r *request) attack(game *heldGame) error {
	chosen := strings.Join(strings.Fields(r.field("try")+" "+r.field("change")+" "+r.field("ending")), " ")
	r.back = withQuery(r.back, "plan", chosen)
	if r.field("run") != chosen {
		return r.redirect(r.back)
	}
	if _, err := game.Do(play.Command{Verb: play.Guess, Text: chosen}); err != nil {
		return err
	}
	return r.redirect(r.back)
}
