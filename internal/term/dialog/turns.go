package dialog

import (
	"errors"
	"fmt"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/internal/term/screen"
	"github.com/breaker/breaker/internal/textfile"
)

// playToEnd plays one game. Its ending is always lines, which stay in the scrollback.
// If the player leaves, the error says how.
func (g Games) playToEnd(running game.Running) (game.Ending, error) {
	var stopped error
	hadBoard := screen.CanShow(g.Console, running)
	switch {
	case running.Over(): // a daily try that is opened again
	case hadBoard:
		stopped = screen.Play(g.Console, running)
	default:
		stopped = g.playInLines(running)
	}
	left, err := g.endIfLeft(running, stopped)
	if err != nil {
		return game.Ending{}, err
	}
	if !running.Over() {
		if running.AsMatch().Try != nil {
			g.Console.Notef("Your try is kept. Open it again to go on.")
		}
		return game.Ending{}, left
	}
	ending := g.User.Ending(running, g.printer().Display())
	if ending.Advice != nil && !g.InMenu {
		ending.Advice = append(ending.Advice, "Make a password that holds: `breaker pwgen -p`.")
	}
	if hadBoard {
		g.printer().Text(ending.LastMove...)
	}
	g.printer().Ending(ending)
	return ending, left
}

// endIfLeft takes the error that stopped a game's turns, and ends the game if the player has left.
// It returns how they left, or else a failure.
func (g Games) endIfLeft(running game.Running, stopped error) (left, err error) {
	isGone := errors.Is(stopped, g.Console.Err()) || errors.Is(stopped, textfile.ErrLongLine) ||
		errors.Is(stopped, textfile.ErrEncoding)
	switch {
	case stopped == nil:
		return nil, nil
	case errors.Is(stopped, console.ErrNoAnswer):
		return ErrLeft, running.Quit()
	case isGone && running.AsMatch().HasOneTry: // it stays open, and keeps its secret
		return stopped, nil
	case isGone:
		return stopped, running.Quit()
	}
	return nil, AddHint(stopped)
}

// playInLines asks for moves until the game is over. If the player leaves, the error is the console's.
func (g Games) playInLines(running game.Running) error {
	g.printer().Text(running.Intro(g.printer().Display())...)
	for !running.Over() {
		answer, err := g.Console.Ask(fmt.Sprintf("%s %d:", running.Labels().Move, running.Guesses()+1))
		if err == nil {
			err = g.move(running, game.Parse(answer))
		}
		if prose.IsRefusal(err) {
			g.Console.Warnf("%s", err)
		} else if err != nil {
			return err
		}
	}
	return nil
}

func (g Games) move(running game.Running, command game.Command) error {
	if agreed, err := g.agreeTo(running.Quote(command)); !agreed {
		return err
	}
	verb, err := running.Do(command)
	g.printer().Text(running.Reply(verb, g.printer().Display())...)
	return err
}

// agreeTo shows a price, and asks a person before much is spent. A script is not asked.
func (g Games) agreeTo(quote game.Quote) (bool, error) {
	g.printer().Text(quote.Price...)
	if quote.Question == "" || !g.Console.Interactive() {
		return true, nil
	}
	g.printer().Text(quote.Details...)
	return g.Console.Confirm(quote.Question)
}
