package dialog

import (
	"errors"
	"fmt"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/internal/term/report"
	"github.com/breaker/breaker/internal/textfile"
)

// Games plays the games with one person.
type Games struct {
	Console *console.Console
	User    *play.User
	Player  *game.Player
	// InMenu says that the player came from a menu, to which an ending can lead back.
	InMenu bool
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

// takeTurns hands each line to move until the game is over. If the player leaves, the error is the console's.
func (g Games) takeTurns(game play.Running, turn string, move func(play.Command) error) error {
	for !game.Over() {
		answer, err := g.Console.Ask(fmt.Sprintf("%s %d:", turn, game.Guesses()+1))
		if err == nil {
			err = move(play.Parse(answer))
		}
		if prose.IsRefusal(err) {
			g.Console.Warnf("%s", err)
		} else if err != nil {
			return err
		}
	}
	return nil
}

// settle takes what stopped a game's turns, and ends the game of a player who has gone.
// It returns why they left, and apart from that any failure.
func (g Games) settle(game play.Running, stopped error) (left, err error) {
	isGone := errors.Is(stopped, g.Console.Err()) || errors.Is(stopped, textfile.ErrLongLine) ||
		errors.Is(stopped, textfile.ErrEncoding)
	switch {
	case stopped == nil:
		return nil, nil
	case errors.Is(stopped, console.ErrNoAnswer):
		return ErrLeft, game.Quit()
	case isGone:
		return stopped, play.Leave(game)
	}
	return nil, stopped
}

func (g Games) showUsages(usages []play.Usage) {
	for _, usage := range usages {
		g.Console.Notef("%s", usage.Line())
	}
}
