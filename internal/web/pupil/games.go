package pupil

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/internal/web/httpx"
	"github.com/breaker/breaker/pkg/accounts"
)

var (
	errNoGame = prose.NewError(prose.NotFound, "That game is gone",
		"It is an older game or someone else's. The menu has new ones.")
	errRemoved = prose.NewError(prose.NotFound, "That challenge is gone",
		"Your teacher has removed it. The games that you played stay in your statistics.")
)

// start begins a game of an entry in place of those that are running, once the visitor has agreed to that.
func (r *request) start(entry game.Entry) (httpx.Answer, error) {
	replaced, err := r.replacedBy(entry)
	if err != nil {
		return nil, err
	}
	ids := strings.Join(slicex.Map(replaced, func(g shownGame) string { return g.id }), " ")
	if len(replaced) > 0 && !r.Confirms(ids) {
		return r.Ask(httpx.Question{
			State: ids,
			Title: "Start a new game?",
			Text:  "You are in the middle of another game. A new one gives that up.",
			Yes:   "Give it up and start",
			No:    httpx.Link{Label: "Go on with your game", Path: replaced[0].Path()},
		}), nil
	}
	running, err := entry.Start(r.visitor.user.Player, r.Field("choice"))
	if err != nil {
		return r.explainNoStart(err)
	}
	for _, earlier := range replaced {
		if err := earlier.Quit(); err != nil {
			return nil, err
		}
	}
	return httpx.Redirect{To: r.visitor.add(running).Path()}, nil
}

// replacedBy returns the running games that a new one of an entry would end.
func (r *request) replacedBy(entry game.Entry) ([]shownGame, error) {
	if entry.Offer != nil {
		offer, err := entry.Offer(r.visitor.user.Player, r.Field("choice"))
		if err != nil || offer.HasOneTry {
			return nil, err
		}
	}
	return r.visitor.running()
}

// explainNoStart leads to the leaderboard of a challenge that the player can no longer play.
func (r *request) explainNoStart(err error) (httpx.Answer, error) {
	leaderboard := leaderboardPath(game.ChallengeLeaderboard(r.Field("choice")))
	switch {
	case errors.Is(err, accounts.ErrChallengePlayed):
		return httpx.Tell(leaderboard, "You have finished every round of this challenge."), nil
	case errors.Is(err, accounts.ErrChallengeClosed):
		const closed = "Your teacher has closed this challenge. The rounds that you finished count."
		return httpx.Redirect{To: leaderboard, Note: httpx.Note{Problem: closed}}, nil
	case errors.Is(err, accounts.ErrNoChallenge):
		return nil, errRemoved
	}
	return nil, err
}

// game returns the game that the path names.
func (r *request) game() (shownGame, error) {
	v := r.visitor
	id := r.PathValue("id")
	if i := slices.IndexFunc(v.guestGames, func(g shownGame) bool { return g.id == id }); i >= 0 {
		return v.guestGames[i], nil
	}
	if storedID, isAdopted := r.site.visitors.adopted.Peek(id); isAdopted {
		id = storedID
	}
	tryID, err := strconv.ParseInt(id, 10, 64)
	if err != nil {
		return shownGame{}, errNoGame
	}
	running, err := v.user.Resume(tryID)
	wasRound := slices.Contains(v.rounds, id)
	switch {
	case errors.Is(err, accounts.ErrNoTry) && wasRound:
		return shownGame{}, errRemoved
	case errors.Is(err, accounts.ErrNoTry):
		return shownGame{}, errNoGame
	case err != nil:
		return shownGame{}, err
	}
	if running.AsMatch().Try.Challenge != "" && !wasRound {
		v.rounds = append(v.rounds, id)
	}
	return showStored(v.user, running), nil
}
