package dialog

import (
	"cmp"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/term/screen"
)

// PlayLeak plays the leak at a level, or for "" at the default, for as long as the player likes.
func (g Games) PlayLeak(level string) error {
	g.announce(g.User.SaveMode(play.BoardOptions{}))
	return g.replay(func() error {
		ending, err := g.leakGame(level)
		if err != nil {
			return err
		}
		g.Console.Sayf("Make a password that holds: `breaker pwgen -p`.")
		if ending.Next != "" {
			g.Console.Sayf("%s Play it with `breaker play leak --level %s`.", ending.NextLine(), ending.Next)
		}
		return nil
	})
}

func (g Games) chooseLeak() error {
	level, err := choose(g.Console, "Level:", play.LeakLevels(), "")
	if err != nil {
		return err
	}
	return g.playLeakFromMenu(level)
}

// playLeakFromMenu leads on to Make a password, and after a win to the next level.
func (g Games) playLeakFromMenu(level string) error {
	const nextLevel = "The next level"
	g.announce(g.User.SaveMode(play.BoardOptions{}))
	for {
		ending, err := g.leakGame(level)
		if err != nil {
			return err
		}
		steps := []string{play.MakePassword.Label(), play.PlayAgain}
		if ending.Next != "" {
			g.Console.Sayf("%s", ending.NextLine())
			steps = append(steps, nextLevel)
		}
		step, err := g.offer(steps...)
		switch {
		case err != nil || step == backToMenu:
			return err
		case step == nextLevel:
			level = ending.Next
		case step != play.PlayAgain:
			return g.makePassword()
		}
	}
}

// leakGame plays one game, on a screen of its own if there is one. Its ending is always lines, which stay.
func (g Games) leakGame(level string) (*play.LeakEnding, error) {
	game, err := g.User.StartLeak(level)
	if err != nil {
		return nil, err
	}
	if screen.Fits(g.Console) {
		err = screen.PlayLeak(g.Console, game)
	} else {
		err = leakLines{g, game}.play()
	}
	left, err := g.settle(game, err)
	view := game.View()
	if err == nil {
		g.showLeakEnding(view)
	}
	return view.Ending, cmp.Or(err, left)
}

func (g Games) showLeakEnding(view play.LeakView) {
	c := g.Console
	paint := c.Style().Bold
	if view.Ending.Won {
		paint = c.Style().Good
	}
	c.Printf("\n%s", paint(c.Wrap(view.ScoreLine(), "")))
	c.Sayf("%s", view.Ending.ParLine())
	if view.Ending.PersonalBest {
		c.Printf("%s", c.Style().Good(c.Wrap(play.Praise(view.Ending.Lost), "")))
	}
	c.Printf("%s", c.Style().Bold("For your own passwords:"))
	for _, advice := range view.Ending.Advice {
		c.Printf("%s", c.Wrap("* "+advice, "  "))
	}
	g.printer().Answers(view.Ending.Answers)
	c.Sayf("%s", view.Level.Lesson)
}
