package dialog

import (
	"errors"
	"fmt"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/internal/term/report"
)

// Games plays the games with one person.
type Games struct {
	Console *console.Console
	User    *play.User
	// GuestNote tells a guest that nothing is saved, and how to sign in.
	GuestNote string
}

func (g Games) printer() report.Printer { return report.Printer{Console: g.Console} }

// announce says so if the games to come will not be saved.
func (g Games) announce(mode play.SaveMode) {
	switch mode {
	case play.Practice:
		g.Console.Notef(play.PracticeNote)
	case play.Guest:
		g.Console.Notef("%s", g.GuestNote)
	}
}

// replay plays until the player has had enough.
func (g Games) replay(playOne func() error) error {
	for {
		if err := playOne(); err != nil {
			return err
		}
		g.Console.Printf("")
		again, err := g.Console.Confirm(play.PlayAgain)
		if !again {
			return mayLeave(err)
		}
	}
}

// takeTurns hands each command to move until the game is over or the player
// goes, which they may do at a question of move's too. It returns why they left,
// and apart from that any failure.
func (g Games) takeTurns(game play.Running, turn string, move func(play.Command) error) (left, err error) {
	for !game.Over() {
		answer, err := g.Console.Ask(fmt.Sprintf("%s %d:", turn, game.Guesses()+1))
		isGone := err != nil
		if !isGone {
			err = move(play.Parse(answer))
			isGone = err != nil && errors.Is(err, g.Console.Err())
		}
		switch {
		case errors.Is(err, console.ErrNoAnswer):
			return ErrLeft, game.Quit()
		case isGone:
			return err, play.Leave(game)
		case prose.IsRefusal(err):
			g.Console.Warnf("%s", err)
		case err != nil:
			return nil, err
		}
	}
	return nil, nil
}

func (g Games) showUsages(usages []play.Usage) {
	for _, usage := range usages {
		g.Console.Notef("  %-10s %s", usage.Typed, usage.Does)
	}
}
