package leak

import (
	"strings"

	"github.com/breaker/breaker/internal/game"
)

// Intro implements [game.Running].
func (g *Game) Intro(game.Display) game.Text {
	v := g.View()
	text := game.Text{
		game.Strong.Say(title+".").Then(game.Plain, " "+v.StoryLine()),
		game.Say(WhatAHashIs + " " + v.Level.Defence),
		game.Blank, v.users(), game.Blank,
	}
	for _, step := range Steps() {
		text = append(text, game.Say(step.Title+": "+strings.Join(step.Names(), ", ")))
	}
	return append(text,
		game.Say("Type an attack: what to try, and then a change, an ending and @NAME if you like. ? explains."),
		game.Say(v.Level.Tip+" "+LowerCase+" "+FalseTrails),
		game.Say(v.StateLine()+" Type quit to give up."))
}

// users shows the stolen file.
func (v View) users() (cards game.Table) {
	for _, a := range v.Accounts {
		card := []game.Line{game.Strong.Say(a.Name()).Then(game.Plain, ", "+a.HashLine()+". "+a.ProfileLine())}
		if a.Opening != nil {
			card = append(card, game.Good.Say("OPEN "+a.Opening.Password))
		}
		for _, clue := range a.Clues {
			card = append(card, game.Say(clue.String()))
		}
		cards.Rows = append(cards.Rows, game.Row{Cells: card})
	}
	return cards
}

// Quote implements [game.Running]. A faulty attack has no price: [Game.Do] refuses it, and says why.
func (g *Game) Quote(command game.Command) (quote game.Quote) {
	plan, err := g.Plan(command.Text, "")
	if err != nil || !IsAttack(command) {
		return quote
	}
	quote.Price = game.Text{game.Accent.Say(plan.CostLine())}
	if !plan.IsCheap && plan.Refusal == "" {
		quote.Details = game.Text{game.Say(plan.SampleLine())}
		quote.Question = "Run it?"
	}
	return quote
}

// Reply implements [game.Running].
func (g *Game) Reply(verb game.Verb, display game.Display) (text game.Text) {
	v := g.View()
	switch verb {
	case game.Guess:
		return g.attackReply(v)
	case game.List:
		return game.Text{v.users(), game.Say(v.TriedLine()), game.Say(v.StateLine())}
	case game.Help:
		for _, line := range Help(display.Columns) {
			text = append(text, game.Say(line))
		}
	}
	return text
}

// attackReply says what the last attack came to.
func (g *Game) attackReply(v View) game.Text {
	news := game.Row{Cells: []game.Line{game.Say(v.FallLine())}}
	for _, a := range v.Fallen {
		line := game.Say(a.Name()+": ").Then(game.Good, a.Opening.Password).Then(game.Plain, " "+a.Opening.After())
		news.Cells = append(news.Cells, line)
	}
	text := game.Text{game.Table{Rows: []game.Row{news}}}
	if g.Over() {
		return text
	}
	if inbox := v.InboxLine(); inbox != "" {
		text = append(text, game.Say(inbox+" Type list to read it."))
	}
	text = append(text, game.Say(v.StateLine()))
	if v.IsHopeless {
		text = append(text, game.Say(Hopeless+" Type quit for the ending, or play on."))
	}
	return text
}
