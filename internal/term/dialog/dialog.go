// Package dialog is the terminal's front end: it asks and draws the games,
// signing in, the admin's tasks and the menus. Commands and menus share it, so
// both behave alike.
package dialog

import (
	"errors"
	"strings"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/pkg/accounts"
)

// ErrLeft means that the input ended in a game or at a menu. It ends the
// program, but is no failure.
var ErrLeft = errors.New("the player left")

// mayLeave is for questions at which the end of input is a way to leave.
func mayLeave(err error) error {
	if errors.Is(err, console.ErrNoAnswer) {
		return ErrLeft
	}
	return err
}

// AddHint says what to do about the refusals that a person cannot simply try again.
func AddHint(err error) error {
	switch {
	case errors.Is(err, accounts.ErrNoAdmin):
		return prose.WithHint(err, "Run `breaker admin init` to set the admin's password.")
	case errors.Is(err, accounts.ErrDayOver):
		return prose.WithHint(err, "Open the daily again for the new one.")
	case errors.Is(err, accounts.ErrAdminExists):
		return prose.WithHint(err,
			"`breaker account passwd admin` changes the password, and --reset replaces a forgotten one.")
	}
	return play.AddBlockedHint(err)
}

// canTryAgain reports whether an error is a refusal or a change of mind, which a conversation outlives.
func canTryAgain(err error) bool {
	kind := prose.KindOf(err)
	return kind == prose.Denied || kind == prose.Invalid || errors.Is(err, errCancelled)
}

// explain tells of a refusal that the conversation outlives.
func explain(c *console.Console, refusal error) {
	c.Warnf("%s", prose.Sentence(refusal))
	if next := prose.HintOf(refusal); next != "" {
		c.Notef("%s", next)
	}
}

// An asker is one of the console's ways to ask for a line.
type asker func(prompt string) (string, error)

// askUntil asks until check accepts the answer.
func askUntil(c *console.Console, ask asker, prompt string, check func(string) error) (string, error) {
	for {
		answer, err := ask(prompt)
		if err != nil {
			return "", err
		}
		refusal := check(answer)
		if refusal == nil {
			return answer, nil
		}
		explain(c, refusal)
	}
}

func joined(names []string) string { return strings.Join(names, ", ") }
