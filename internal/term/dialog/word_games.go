package dialog

import (
	"cmp"
	"errors"
	"time"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/term/screen"
	"github.com/breaker/breaker/pkg/accounts"
)

// PlayWord plays the word game for as long as the player likes. With neither a
// mode nor a variant, it asks for the mode before each game.
func (g Games) PlayWord(opts play.WordOptions) error {
	if _, err := g.User.Pool(opts); err != nil {
		return err
	}
	g.welcome("")
	g.announce(g.User.SaveMode(opts.BoardOptions))
	askMode := opts.Mode == "" && opts.Variant == ""
	return g.replay(func() (err error) {
		if askMode {
			if opts.Mode, err = choose(g.Console, "Mode:", g.User.Modes(), opts.Mode); err != nil {
				return err
			}
		}
		game, err := g.User.StartWord(opts)
		if err != nil {
			return err
		}
		return g.wordGame(game)
	})
}

func (g Games) chooseVariant() error {
	variant, err := choose(g.Console, "Puzzle:", g.User.Variants(), "")
	if err != nil {
		return err
	}
	return g.PlayWord(play.WordOptions{Variant: variant})
}

// PlayDaily plays the puzzle of a calendar date, or for the zero time that of the date on which it begins.
func (g Games) PlayDaily(day time.Time, opts play.BoardOptions) error {
	game, err := g.User.StartDailyOf(cmp.Or(day, g.User.Now()), opts)
	if err != nil {
		return err
	}
	view := game.View()
	g.welcome(" This is the daily puzzle for " + view.DailyDate + ".")
	if view.Earlier != nil {
		g.Console.Sayf("%s", view.Earlier.Line())
		g.Console.Sayf("%s", view.Earlier.Share)
	}
	g.announce(view.SaveMode)
	return g.wordGame(game)
}

// PlayChallenge plays the player's rounds of a challenge, for as long as they like.
func (g Games) PlayChallenge(name string) error {
	for first := true; ; first = false {
		game, err := g.User.StartChallenge(name)
		if errors.Is(err, accounts.ErrChallengePlayed) {
			return prose.WithHint(err, "The leaderboard shows how you did.")
		}
		if err != nil {
			return err
		}
		if first {
			g.welcome("")
		}
		view := game.View()
		g.Console.Printf("\n%s", g.Console.Style().Bold(g.Console.Wrap(view.RoundLine(), "")))
		if err := g.wordGame(game); err != nil {
			return err
		}
		g.Console.Printf("")
		if !view.MoreRounds() {
			g.Console.Sayf(play.LastRound)
			return nil
		}
		next, err := g.Console.Confirm(play.NextRound)
		if !next {
			return mayLeave(err)
		}
	}
}

func (g Games) chooseChallenge() error {
	open, err := g.User.OpenChallenges()
	switch {
	case err != nil:
		return err
	case len(open) == 0:
		return accounts.ErrChallengeClosed
	case len(open) == 1:
		return g.PlayChallenge(open[0].Name)
	}
	name, err := choose(g.Console, "Challenge:", open, "")
	if err != nil {
		return err
	}
	return g.PlayChallenge(name)
}

func (g Games) welcome(more string) {
	g.Console.Printf("%s", g.Console.Wrap(g.Console.Style().Bold(play.Welcome)+more, ""))
}

// wordGame plays one game, on a screen of its own if there is one. Its ending is always lines, which stay.
func (g Games) wordGame(game *play.Word) error {
	var err error
	onScreen := screen.Fits(g.Console)
	if onScreen {
		err = screen.PlayWord(g.Console, game)
	} else {
		err = wordLines{g, game}.play()
	}
	left, err := g.settle(game, err)
	if err != nil {
		return err
	}
	view := game.View()
	switch {
	case view.Ending == nil && game.TryID() != 0:
		g.Console.Notef("Your try is kept. Open it again to go on.")
	case view.Ending != nil:
		if onScreen && view.Ending.Lost {
			g.Console.Sayf("%s", view.MissLine())
		}
		g.showWordEnding(game)
	}
	return left
}

func (g Games) showWordEnding(game *play.Word) {
	c := g.Console
	view := game.View()
	c.Printf("")
	if view.Ending.Won {
		c.Printf("%s", c.Style().Good(play.Correct))
	}
	c.Sayf("%s", view.OutcomeLine())
	c.Printf("%s", c.Style().Bold(view.Ending.SecretLine()))
	c.Printf("%s", view.UsedLine())
	if len(view.Clues) > 0 && c.Err() == nil { // nobody stays for a review after a signal
		c.Printf("")
		g.printer().Review(game.Review())
	}
	if view.Ending.Share != "" {
		c.Printf("")
		c.Sayf(play.ShareIntro)
		c.Sayf("%s", view.Ending.Share)
	}
}
