package dialog

import (
	"strings"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/internal/term/report"
)

// A leakLines plays one leak in plain lines.
type leakLines struct {
	Games
	game *play.Leak
}

func (l leakLines) play() error {
	c := l.Console
	view := l.game.View()
	c.Printf("%s", c.Wrap(c.Style().Bold("The leak.")+" "+view.StoryLine(), ""))
	c.Sayf("%s %s", play.WhatAHashIs, view.Level.Defence)
	c.Printf("")
	l.printer().Users(view.Accounts)
	c.Printf("")
	for _, step := range play.AttackSteps() {
		c.Sayf("%s: %s", step.Title, strings.Join(step.Names(), ", "))
	}
	c.Sayf("Type an attack, as in: %s @%s", view.Level.Example, view.Accounts[0].Handle())
	c.Sayf("%s ? explains.", play.LeakTip)
	c.Sayf("%s Type quit to give up.", view.StateLine())
	return l.takeTurns(l.game, "Attack", l.move)
}

func (l leakLines) move(command play.Command) error {
	if command.IsAttack() {
		agreed, err := l.showCost(command.Text)
		if !agreed {
			return err
		}
	}
	reply, err := l.game.Do(command)
	view := l.game.View()
	switch reply.Verb {
	case play.Guess:
		l.showFall(view)
	case play.List:
		l.printer().Users(view.Accounts)
		l.Console.Sayf("%s", console.Escape(view.TriedLine()))
		l.Console.Sayf("%s", view.StateLine())
	case play.Help:
		l.Console.Printf("%s", strings.Join(report.LeakHelp(l.Console.Width()), "\n"))
	}
	return err
}

// showCost asks a person before much is spent. A script has no say.
func (l leakLines) showCost(text string) (agreed bool, err error) {
	plan, err := l.game.Plan(text, "")
	if err != nil {
		return true, nil //nolint:nilerr // the move is refused, and says why
	}
	l.Console.Printf("%s", l.Console.Style().Accent(l.Console.Wrap(plan.CostLine(), "")))
	if plan.IsCheap || plan.Refusal != "" || !l.Console.Interactive() {
		return true, nil
	}
	l.Console.Sayf("%s", console.Escape(plan.SampleLine()))
	return l.Console.Confirm("Run it?")
}

func (l leakLines) showFall(view play.LeakView) {
	c := l.Console
	c.Sayf("%s", view.FallLine())
	for _, a := range view.Fallen {
		line := "  " + a.Name() + ": " + c.Style().Good(a.Opening.Password) + " " + play.OpenedAt(a.Opening)
		c.Printf("%s", c.Wrap(line, "    "))
	}
	if view.Ending != nil {
		return
	}
	if view.InboxLine() != "" {
		c.Sayf("%s Type list to read it.", view.InboxLine())
	}
	c.Sayf("%s", view.StateLine())
	if view.IsHopeless {
		c.Sayf("%s Type quit for the ending, or play on.", play.Hopeless)
	}
}
