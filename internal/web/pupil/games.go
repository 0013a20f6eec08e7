package pupil

import (
	"crypto/rand"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/web/httpx"
	"github.com/breaker/breaker/pkg/accounts"
)

// tryPrefix starts the ID of a game that the store keeps. Any other is its visitor's.
const tryPrefix = "try-"

var (
	errNoGame = prose.NewError(prose.NotFound, "That game is gone",
		"It is an older game or someone else's, or breaker was restarted. The menu has new ones.")
	errReplaced = prose.NewError(prose.NotFound, "That game is gone",
		"You ended it when you started another or logged out. The menu leads to the one that is running.")
	errRemoved = prose.NewError(prose.NotFound, "That challenge is gone",
		"Your teacher has removed it. The games that you played stay in your statistics.")
)

// tryPath returns the page of a game that the store keeps.
func tryPath(game play.Running) string {
	return "/game/" + tryPrefix + strconv.FormatInt(game.TryID(), 10)
}

func (r *request) startNumber() (httpx.Answer, error) {
	return start(r, func() (*play.Number, error) { return r.visitor.user.StartNumber("") })
}

func (r *request) startWord() (httpx.Answer, error) {
	opts := play.WordOptions{Mode: r.Field("mode"), Variant: r.Field("variant")}
	return start(r, func() (*play.Word, error) { return r.visitor.user.StartWord(opts) })
}

// startDaily leaves a running game alone, unless the daily puzzle is only practice by now.
func (r *request) startDaily() (httpx.Answer, error) {
	game, err := r.visitor.user.StartDaily(play.BoardOptions{})
	if err != nil {
		return nil, err
	}
	if game.TryID() != 0 {
		return httpx.Redirect{To: tryPath(game)}, nil
	}
	return start(r, func() (*play.Word, error) { return game, nil })
}

func (r *request) startChallenge() (httpx.Answer, error) {
	name := r.Field("challenge")
	game, err := r.visitor.user.StartChallenge(name)
	switch {
	case errors.Is(err, accounts.ErrChallengePlayed):
		return httpx.Tell(leaderboardPath(name), "You have finished every round of this challenge."), nil
	case errors.Is(err, accounts.ErrChallengeClosed):
		const closed = "Your teacher has closed this challenge. The rounds that you finished count."
		return httpx.Redirect{To: leaderboardPath(name), Note: httpx.Note{Problem: closed}}, nil
	case errors.Is(err, accounts.ErrNoChallenge):
		return nil, errRemoved
	case err != nil:
		return nil, err
	}
	return httpx.Redirect{To: tryPath(game)}, nil
}

// start begins a game that the visitor holds, in place of the one before.
func start[Game play.Running](r *request, begin func() (Game, error)) (httpx.Answer, error) {
	v := r.visitor
	if v.isPlaying() && !r.IsConfirmed() {
		return r.Ask(httpx.Question{
			Title: "Start a new game?",
			Text:  "You are in the middle of another game. A new one gives that up.",
			Yes:   "Give it up and start",
			No:    httpx.Link{Label: "Go on with your game", Path: v.current.path()},
		}), nil
	}
	game, err := begin()
	if err != nil {
		return nil, err
	}
	if err := v.leaveGame(); err != nil {
		return nil, err
	}
	v.current = &heldGame{Running: game, id: rand.Text(), device: v.token}
	return httpx.Redirect{To: v.current.path()}, nil
}

// game returns the game that the path names.
func (r *request) game() (*heldGame, error) {
	v := r.visitor
	id := r.PathValue("id")
	if game := v.find(id); game != nil {
		return game, nil
	}
	if id == v.replaced {
		return nil, errReplaced
	}
	tryID, err := strconv.ParseInt(strings.TrimPrefix(id, tryPrefix), 10, 64)
	if err != nil {
		return nil, errNoGame
	}
	word, err := v.user.Resume(tryID)
	wasShown := slices.Contains(v.rounds, id)
	switch {
	case errors.Is(err, accounts.ErrNoTry) && wasShown:
		return nil, errRemoved
	case errors.Is(err, accounts.ErrNoTry):
		return nil, errNoGame
	case err != nil:
		return nil, err
	case !wasShown:
		v.rounds = append(v.rounds, id)
	}
	game := &heldGame{Running: word, id: id}
	if word.Over() {
		v.keepEnded(game)
	}
	return game, nil
}
