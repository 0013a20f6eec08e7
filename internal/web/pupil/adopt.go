package pupil

import (
	"context"
	"fmt"
	"net/url"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/web/httpx"
	"github.com/breaker/breaker/pkg/accounts"
)

// A guest's latest game can become that of the player who signs in after them. On a shared
// device, that may be someone else.

const adoptPath = "/adopt"

// An offer is a guest's game, and the player who was asked whether it is theirs.
type offer struct{ visitorID, gameID string }

// enter gives the browser a new sign-in, in place of whoever it was. A guest's game goes to an account
// that they have just made. Anyone else is asked first.
func (r *request) enter(session *accounts.Session, isNew bool, notice string) (httpx.Answer, error) {
	answer := httpx.Tell("/", notice)
	if r.visitor != nil && r.session == nil {
		leave, err := r.site.Lanes.Enter(context.WithoutCancel(r.Context()), r.visitor.id)
		if err != nil {
			return nil, err
		}
		defer leave()
		if answer, err = r.handOverGame(session, isNew, notice); err != nil {
			return nil, err
		}
	}
	return answer.WithCookie(string(session.Token())), r.forgetCookie()
}

// handOverGame moves a guest's game to the account, or offers it. The caller is in the guest's lane.
func (r *request) handOverGame(s *accounts.Session, isNew bool, notice string) (answer httpx.Redirect, err error) {
	guestGame, hasGame := r.visitor.gameToKeep()
	if !hasGame {
		return httpx.Tell("/", notice), nil
	}
	if isNew && !r.IsForSomeoneElse() {
		answer, err = r.adopt(s, guestGame, notice)
	} else {
		answer = r.askToAdopt(s, guestGame)
	}
	if err != nil {
		return httpx.Redirect{}, err
	}
	r.visitor.guestGames = nil // or a move that is waiting in the lane would still be made in it
	return answer, nil
}

func (r *request) askToAdopt(session *accounts.Session, guestGame shownGame) httpx.Redirect {
	r.site.visitors.offers.Add(offer{r.playerID(session), guestGame.id}, guestGame)
	state := "is not over"
	if guestGame.Over() {
		state = "was " + string(guestGame.AsMatch().Progress.Outcome)
	}
	const text = "You are signed in. A guest played %s in this browser, and made %s. The game %s. " +
		"If you keep it, it counts among your results."
	return r.Ask(httpx.Question{
		Title:  "Is this your game?",
		Text:   fmt.Sprintf(text, guestGame.Title, english.Plural(guestGame.Guesses(), "move", "moves"), state),
		Yes:    "Yes, keep it as mine",
		No:     httpx.Link{Label: "No, go to my menu", Path: "/"},
		Action: adoptPath,
		Fields: url.Values{"game": {guestGame.id}},
	})
}

func (r *request) acceptOffer() (httpx.Answer, error) {
	asked := offer{r.visitor.id, r.Field("game")}
	guestGame, isOpen := r.site.visitors.offers.Peek(asked)
	if !isOpen { // its page has the game if it was kept before, or else says that it is gone
		return httpx.Redirect{To: shownGame{id: url.PathEscape(asked.gameID)}.Path()}, nil
	}
	answer, err := r.adopt(r.session, guestGame, "")
	if err == nil {
		r.site.visitors.offers.Remove(asked)
	}
	return answer, err
}

// adopt saves a guest's game as a player's, and leads to it.
func (r *request) adopt(session *accounts.Session, guestGame shownGame, notice string) (httpx.Redirect, error) {
	user := r.site.Engine.NewUser(session)
	running, err := user.Adopt(guestGame.Running)
	if err != nil {
		return httpx.Redirect{}, err
	}
	adopted := showStored(user, running)
	r.site.visitors.adopted.Add(guestGame.id, adopted.id)
	return httpx.Tell(adopted.Path(), strings.TrimSpace("You are signed in, and this game is now saved. "+notice)), nil
}
