package dialog

import (
	"time"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
)

// offerAccount asks a guest who has played the daily puzzle whether an account is to keep the result.
func (g Games) offerAccount(running game.Running) error {
	match := running.AsMatch()
	hasGuestPlayed := g.User.Player.Session == nil && match.Guesses() > 0
	isDailyOnItsDay := match.MovedAt.Format(time.DateOnly) == match.DailyDate
	if !hasGuestPlayed || !isDailyOnItsDay || g.SignIn == nil || !g.Console.Interactive() {
		return nil
	}
	session, left := g.askForAccount()
	if session == nil {
		return left
	}
	user := g.User.NewUser(session)
	kept, err := user.Adopt(running)
	if canTryAgain(err) {
		g.Console.Warnf("You are signed in, but this result is not kept. %s", prose.Sentence(err))
		return left
	}
	if err != nil {
		return err
	}
	g.Console.Sayf("This result is now saved.")
	g.printer().Text(user.Streak(kept.AsMatch())...)
	return left
}

// askForAccount asks until the guest is signed in, so that a slip of the finger loses no result.
// The session is nil if they want no account. It may come with an error, if they left after signing in.
func (g Games) askForAccount() (*accounts.Session, error) {
	const create, signIn, decline = "Create account", "Sign in", "No, thanks"
	choices := []string{create, signIn, decline}
	for {
		g.Console.Printf("")
		i, err := g.Console.Choose("Keep this result in an account?", choices, 0)
		if err != nil || choices[i] == decline {
			return nil, mayLeave(err)
		}
		session, err := g.SignIn(choices[i] == create)
		if !canTryAgain(err) {
			return session, err
		}
		explain(g.Console, err)
	}
}
