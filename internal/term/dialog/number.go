package dialog

import (
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/pkg/accounts"
)

// playNumberOnce plays one number game, as a menu does.
func (g Games) playNumberOnce() error {
	g.announce(g.User.SaveMode(play.BoardOptions{}))
	return g.numberGame("")
}

func (g Games) chooseLevel() error {
	current, err := g.User.Level()
	if err != nil {
		return err
	}
	level, err := choose(g.Console, "Difficulty:", g.User.Levels(), current)
	if err != nil {
		return err
	}
	done, err := g.User.SetLevel(level)
	if err != nil {
		return err
	}
	g.Console.Sayf("%s", done)
	return nil
}

func (g Games) numberGame(level string) error {
	game, err := g.User.StartNumber(level)
	if err != nil {
		return err
	}
	c := g.Console
	view := game.View()
	c.Printf("\n%s (%s)", c.Style().Bold(play.FindGame(accounts.NumberGame).Title), view.LevelName)
	c.Sayf("%s", view.RangeLine())
	c.Sayf("%s Type quit to give up.", view.StakeLine())
	c.Printf("")

	err = g.takeTurns(game, "Guess", func(command play.Command) error { return g.moveNumber(game, command) })
	left, err := g.settle(game, err)
	if err != nil {
		return err
	}
	g.showNumberEnding(game.View())
	return left
}

func (g Games) moveNumber(game *play.Number, command play.Command) error {
	reply, err := game.Do(command)
	misses := game.View().Misses
	if reply.Verb == play.Guess && len(misses) == game.Guesses() {
		miss := misses[len(misses)-1]
		g.Console.Printf("%s %s", g.Console.Style().Accent(miss.Direction()), miss.LeftLine())
	}
	return err
}

func (g Games) showNumberEnding(view play.NumberView) {
	c := g.Console
	style := c.Style()
	c.Printf("")
	if view.Ending.Won {
		c.Printf("%s", style.Good(play.Correct))
	}
	if view.Ending.Lost {
		c.Sayf(play.Lost)
	}
	c.Printf("%s", view.Ending.SecretLine())
	c.Printf("%s", style.Bold(view.ScoreLine()))
	if view.Ending.PersonalBest {
		c.Printf("%s", style.Good(c.Wrap(play.Praise(view.Ending.Lost), "")))
	}
}
