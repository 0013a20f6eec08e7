package pupil

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/game/leak"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/web/httpx"
)

func leakBoard() board {
	return board{show: typed((*request).showLeak), guess: (*request).guessPlain, routes: []route{
		{httpx.Post("/game/{id}/cost", backToAttack), guestsToo, onGame(typed((*request).showCost))},
		{httpx.Post("/game/{id}/attack", backToAttack).Keeping("word"), guestsToo, onTurn(typed((*request).attack))},
	}}
}

type leakPage struct {
	leak.View
	Form                                          gameForm
	Plan                                          leak.Plan
	Steps                                         []leak.AttackStep
	WhatAHashIs, LowerCase, FalseTrails, Hopeless string
}

// ShowsParts reports whether the attack has more to it than one word, so that the panel must be open.
func (p leakPage) ShowsParts() bool {
	return p.Plan.Source != leak.Own || p.Plan.Change != leak.NoChange || p.Plan.Ending != leak.NoEnding
}

// backToAttack is the game's page, with the choices of the attack's form and their price.
// The player's own word is not in the address, since it might be a real password.
const backToAttack = backToGame + "?try=$try&change=$change&ending=$ending&who=$who"

// someWord stands for the player's own word in a price, which is the same for any.
const someWord = "word"

func (r *request) showLeak(shown shownGame, g *leak.Game) (httpx.Answer, error) {
	plan, err := planChosen(g, r.Query, someWord)
	if prose.IsRefusal(err) { // the address names no attack of the form
		return httpx.Redirect{To: shown.Path()}, nil
	}
	view := g.View()
	if plan.Source == leak.Own && plan.Cost.Total() <= view.Left && !hasFallen(view, plan.Target) {
		plan.Refusal = "" // whether it was tried before depends on the word
	}
	return httpx.Show("leak", shown.Title, leakPage{
		View:        view,
		Form:        r.gameForm(shown),
		Plan:        plan,
		Steps:       leak.Steps(),
		WhatAHashIs: leak.WhatAHashIs,
		LowerCase:   leak.LowerCase,
		FalseTrails: leak.FalseTrails,
		Hopeless:    leak.Hopeless,
	}), err
}

func hasFallen(view leak.View, handle string) bool {
	isIt := func(a leak.Account) bool { return a.Handle() == handle && a.Opening != nil }
	return slices.ContainsFunc(view.Accounts, isIt)
}

// planChosen returns the attack that the form's choices make up.
func planChosen(g *leak.Game, chosen func(name string) string, word string) (leak.Plan, error) {
	attack := leak.Attack{
		Source: leak.Source(cmp.Or(chosen("try"), string(leak.Own))),
		Change: leak.Change(chosen("change")),
		Ending: leak.Ending(chosen("ending")),
		Target: chosen("who"),
	}
	if attack.Source == leak.Own {
		attack.Word = word
	}
	return g.Plan(attack.String(), "")
}

// showCost drops an aim at an account that has fallen. Until then the form keeps that aim, so
// that a second tap on Run cannot turn the attack on everyone.
func (r *request) showCost(_ shownGame, g *leak.Game) (httpx.Answer, error) {
	if hasFallen(g.View(), r.Field("who")) {
		r.PostForm.Del("who")
	}
	return r.Back(httpx.Note{Typed: r.Field("word")}), nil
}

// attack runs the chosen attack if it is no dearer than the price that the page showed.
func (r *request) attack(_ shownGame, g *leak.Game) (httpx.Answer, error) {
	word := strings.Fields(r.Field("word"))
	if r.Field("try") == string(leak.Own) && len(word) != 1 {
		return nil, prose.Refusef("Type one word of your own. Endings are in the list. That cost nothing.")
	}
	plan, err := planChosen(g, r.Field, strings.Join(word, ""))
	if err != nil {
		return nil, err
	}
	price, _ := strconv.Atoi(r.Field("price")) // anything else agrees to nothing
	if plan.Refusal == "" && plan.Cost.Total() > price {
		return nil, prose.Refusef("Here is the price of that attack. Press Run if you agree to it.")
	}
	if _, err := g.Do(game.Command{Verb: game.Guess, Text: plan.String()}); err != nil {
		return nil, err
	}
	return r.Back(httpx.Note{}), nil
}
