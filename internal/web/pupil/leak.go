package pupil

import (
	"cmp"
	"strings"

	"github.com/breaker/breaker/internal/game/leak"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/web/httpx"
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

func (r *request) startLeak() (httpx.Answer, error) { return start(r, r.visitor.user.StartLeak) }

func (r *request) showLeak(game *play.Leak, form turnForm) (httpx.Answer, error) {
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
		return httpx.Show("leak_ending", play.FindGame(play.LeakGame).Title, page), nil
	}
	plan, err := game.Plan(cmp.Or(r.Query("plan"), string(leak.Common)))
	if prose.IsRefusal(err) || plan.Guess != "" { // the address names no attack of the form
		return httpx.Redirect{To: form.Path}, nil
	}
	page.Plan = plan
	return httpx.Show("leak", play.FindGame(play.LeakGame).Title, page), err
}

// chosenAttack returns the attack that the form's three lists make up.
func (r *request) chosenAttack() string {
	parts := []string{r.Field("try"), r.Field("change"), r.Field("ending")}
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

func (r *request) showCost(game shownGame) (httpx.Answer, error) {
	return httpx.Redirect{To: httpx.WithQuery(game.Path(), "plan", r.chosenAttack())}, nil
}

// attack runs the chosen attack if that is the one whose cost was shown. Otherwise it only shows the cost.
func (r *request) attack(game shownGame) (httpx.Answer, error) {
	if chosen := r.chosenAttack(); chosen == r.Field("run") {
		if _, err := game.Do(play.Command{Verb: play.Guess, Text: chosen}); err != nil {
			return nil, err
		}
	}
	return r.showCost(game)
}

// guessPassword makes one guess, even if it is spelt like a whole attack.
func (r *request) guessPassword(game shownGame) (httpx.Answer, error) {
	guess := leak.Attack{Guess: strings.TrimSpace(r.Field("own"))}
	return r.do(game, play.Command{Verb: play.Guess, Text: guess.String()})
}
