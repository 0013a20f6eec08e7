package pupil

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/breaker/breaker/internal/game/leak"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/web/httpx"
)

type leakPage struct {
	play.LeakView
	Form  turnForm
	Plan  play.Plan
	Steps []play.AttackStep
}

// attackFields are the choices of the attack's form, which the page's address keeps.
// The player's own word is not among them, since it might be a real password.
var attackFields = []string{"try", "change", "ending", "who"}

// backToAttack is where a refused attack leads.
const backToAttack = "/game/$id?try=$try&change=$change&ending=$ending&who=$who"

// someWord stands for the player's own word in a price, which is the same for any.
const someWord = "word"

func (r *request) startLeak() (httpx.Answer, error) {
	return start(r, func() (*play.Leak, error) { return r.visitor.user.StartLeak(r.Field("level")) })
}

func (r *request) chooseLeak() (httpx.Answer, error) {
	page := choicePage{Question: "How well did the site keep its passwords?", Path: "/play/leak", Field: "level"}
	page.Choices = play.LeakLevels()
	return httpx.Show("choice", play.ChooseLeak.Label(), page), nil
}

func (r *request) showLeak(game *play.Leak, form turnForm) (httpx.Answer, error) {
	form.QuitCost = "The game ends with the accounts that you have opened, and you see the answers."
	page := leakPage{LeakView: game.View(), Form: form, Steps: play.AttackSteps()}
	if page.Ending != nil {
		return httpx.Show("leak_ending", play.FindGame(play.LeakGame).Title, page), nil
	}
	plan, err := planChosen(game, r.Query, someWord)
	if prose.IsRefusal(err) { // the address names no attack of the form
		return httpx.Redirect{To: form.Path}, nil
	}
	if plan.Source == leak.Own && plan.Cost.Total() <= page.Left {
		plan.Refusal = "" // whether it was tried before depends on the word
	}
	page.Plan = plan
	return httpx.Show("leak", play.FindGame(play.LeakGame).Title, page), err
}

// planChosen returns the attack that the form's choices make up. An aim at an account that has fallen is dropped.
func planChosen(game *play.Leak, chosen func(name string) string, word string) (play.Plan, error) {
	attack := leak.Attack{
		Source: leak.Source(cmp.Or(chosen("try"), string(leak.Profiles))),
		Change: leak.Change(chosen("change")),
		Ending: leak.Ending(chosen("ending")),
	}
	if attack.Source == leak.Own {
		attack.Word = word
	}
	isChosen := func(a leak.Account) bool { return a.Handle() == chosen("who") && a.Opening == nil }
	if slices.ContainsFunc(game.View().Accounts, isChosen) {
		attack.Target = chosen("who")
	}
	return game.Plan(attack.String(), "")
}

// backToChoices leads to the game's page, with the form's choices and their price.
func (r *request) backToChoices(game shownGame, note httpx.Note) httpx.Answer {
	choices := url.Values{}
	for _, name := range attackFields {
		choices.Set(name, r.Field(name))
	}
	return httpx.Redirect{To: game.Path() + "?" + choices.Encode(), Note: note}
}

func (r *request) showCost(game shownGame) (httpx.Answer, error) {
	return r.backToChoices(game, httpx.Note{Typed: r.Field("word")}), nil
}

// attack runs the chosen attack if it is cheap, or no dearer than the price that the page showed.
func (r *request) attack(shown shownGame) (httpx.Answer, error) {
	game, isLeak := shown.Running.(*play.Leak)
	if !isLeak {
		return nil, httpx.ErrBadForm
	}
	word := strings.Fields(r.Field("word"))
	if r.Field("try") == string(leak.Own) && len(word) != 1 {
		return nil, prose.Refusef("Type one word of your own, with no spaces. That cost nothing.")
	}
	plan, err := planChosen(game, r.Field, strings.Join(word, ""))
	if err != nil {
		return nil, err
	}
	price, _ := strconv.Atoi(r.Field("price")) // anything else agrees to nothing
	if plan.Refusal == "" && !plan.IsCheap && plan.Cost.Total() > price {
		return nil, prose.Refusef("Here is the price of that attack. Press Run if you agree to it.")
	}
	if _, err := game.Do(play.Command{Verb: play.Guess, Text: plan.String()}); err != nil {
		return nil, err
	}
	return r.backToChoices(shown, httpx.Note{}), nil
}
