package dialog

import (
	"github.com/breaker/breaker/internal/game/play"
)

// PlayLeak plays the leak for as long as the player likes.
func (g Games) PlayLeak() error {
	g.announce(g.User.SaveMode(play.BoardOptions{}))
	return g.replay(func() error {
		if err := g.leakGame(); err != nil {
			return err
		}
		g.Console.Sayf("Make a password that holds: `breaker pwgen -p`, or Make a password in the menu.")
		return nil
	})
}

// playLeakFromMenu leads on to Make a password.
func (g Games) playLeakFromMenu() error {
	g.announce(g.User.SaveMode(play.BoardOptions{}))
	for {
		if err := g.leakGame(); err != nil {
			return err
		}
		next, err := g.offer(play.MakePassword.Label(), play.PlayAgain)
		if err != nil || next == backToMenu {
			return err
		}
		if next != play.PlayAgain {
			return g.makePassword()
		}
	}
}

// A leakScreen shows one leak, from the stolen file to the answers.
type leakScreen struct {
	Games
	game *play.Leak
}

func (g Games) leakGame() error {
	game, err := g.User.StartLeak()
	if err != nil {
		return err
	}
	screen := leakScreen{Games: g, game: game}
	screen.introduce(game.View())
	left, err := g.settle(game, g.takeTurns(game, "Attack", screen.move))
	if err != nil {
		return err
	}
	screen.showEnding(game.View())
	return left
}

func (l leakScreen) introduce(view play.LeakView) {
	c := l.Console
	c.Printf("%s", c.Wrap(c.Style().Bold("The leak.")+" "+view.StoryLine(), ""))
	c.Sayf(play.WhatAHashIs)
	c.Printf("")
	l.printer().Users(view.Accounts)
	c.Printf("")
	c.Sayf("Type what to try (common, words, profiles, short), then maybe a change (capital, recipe) " +
		"and an ending (digits, year, symbol), as in: profiles capital year")
	c.Sayf("%s ? explains.", play.LeakTip)
	c.Sayf("%s Type quit to give up.", view.StateLine())
}

func (l leakScreen) move(command play.Command) error {
	if command.Verb == play.Guess || command.Verb == play.Note {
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
		l.showState(view)
	case play.Help:
		l.showUsages(play.LeakUsages())
	}
	return err
}

// showCost asks a person before more than one guess is spent. A script has no say.
func (l leakScreen) showCost(text string) (agreed bool, err error) {
	plan, err := l.game.Plan(text)
	if err != nil {
		return false, err
	}
	l.Console.Printf("%s", l.Console.Style().Accent(l.Console.Wrap(plan.CostLine(), "")))
	spendsLittle := plan.Guess != "" || plan.Refusal != "" // the game says why it refuses
	if spendsLittle {
		return true, nil
	}
	l.Console.Sayf("%s", plan.SampleLine())
	if !l.Console.Interactive() {
		return true, nil
	}
	return l.Console.Confirm("Run it?")
}

// showFall ends with the latest news, which a short screen must not lose.
func (l leakScreen) showFall(view play.LeakView) {
	c := l.Console
	if c.OutputIsTerminal() && view.Ending == nil {
		c.Printf("")
		l.printer().Users(view.Accounts)
		c.Printf("")
	}
	c.Sayf("%s", view.FallLine())
	for _, a := range view.Fallen {
		line := "  " + a.Name() + ": " + c.Style().Good(a.Opening.Password) + " " + play.OpenedAt(a.Opening)
		c.Printf("%s", c.Wrap(line, "    "))
	}
	if view.Ending == nil {
		c.Sayf("%s", view.StateLine())
	}
}

func (l leakScreen) showState(view play.LeakView) {
	l.printer().Users(view.Accounts)
	var tried []string
	for _, attack := range view.Moves {
		tried = append(tried, attack.String())
	}
	if len(tried) > 0 {
		l.Console.Sayf("Tried: %s", joined(tried))
	}
	l.Console.Sayf("%s", view.StateLine())
}

func (l leakScreen) showEnding(view play.LeakView) {
	c := l.Console
	paint := c.Style().Bold
	if view.Ending.Won {
		paint = c.Style().Good
	}
	c.Printf("\n%s", paint(c.Wrap(view.ScoreLine(), "")))
	if view.Ending.PersonalBest {
		c.Printf("%s", c.Style().Good(c.Wrap(play.Congratulations, "")))
	}
	l.printer().Answers(view.Ending.Answers)
	for _, lesson := range view.Ending.Lessons {
		c.Printf("%s", c.Wrap("* "+lesson, "  "))
	}
}
