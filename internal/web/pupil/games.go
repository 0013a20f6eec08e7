package pupil

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/web/httpx"
	"github.com/breaker/breaker/pkg/accounts"
)

var (
	errNoGame = prose.NewError(prose.NotFound, "That game is gone",
		"It is an older game or someone else's. The menu has new ones.")
	errRemoved = prose.NewError(prose.NotFound, "That challenge is gone",
		"Your teacher has removed or renamed it. The games that you played stay in your statistics.")
)

func (r *request) startNumber() (httpx.Answer, error) {
	return start(r, func() (*play.Number, error) { return r.visitor.user.StartNumber("") })
}

func (r *request) startWord() (httpx.Answer, error) {
	opts := play.WordOptions{Mode: r.Field("mode"), Variant: r.Field("variant")}
	return start(r, func() (*play.Word, error) { return r.visitor.user.StartWord(opts) })
}

// startDaily leaves a running game alone, unless the daily puzzle is only practice by now.
func (r *request) startDaily() (httpx.Answer, error) {
	begin := func() (*play.Word, error) { return r.visitor.user.StartDaily(play.BoardOptions{}) }
	isPractice, err := r.visitor.user.HasPlayedDaily()
	if err != nil {
		return nil, err
	}
	if isPractice {
		return start(r, begin)
	}
	game, err := begin()
	if err != nil {
		return nil, err
	}
	return httpx.Redirect{To: stored(game).Path()}, nil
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
	return httpx.Redirect{To: stored(game).Path()}, nil
}

// start begins a game in place of those that are running, once the visitor has agreed to that.
func start[Game play.Running](r *request, begin func() (Game, error)) (httpx.Answer, error) {
	running, err := r.visitor.running()
	if err != nil {
		return nil, err
	}
	if len(running) > 0 && !r.IsConfirmed() {
		return r.Ask(httpx.Question{
			Title: "Start a new game?",
			Text:  "You are in the middle of another game. A new one gives that up.",
			Yes:   "Give it up and start",
			No:    httpx.Link{Label: "Go on with your game", Path: running[0].Path()},
		}), nil
	}
	game, err := begin()
	if err != nil {
		return nil, err
	}
	for _, earlier := range running {
		if err := earlier.Quit(); err != nil {
			return nil, err
		}
	}
	return httpx.Redirect{To: r.visitor.add(game).Path()}, nil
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
	if id == v.lastEnded.id {
		return v.lastEnded, nil
	}
	tryID, err := strconv.ParseInt(id, 10, 64)
	if err != nil {
		return shownGame{}, errNoGame
	}
	game, err := v.user.Resume(tryID)
	wasRound := slices.Contains(v.rounds, id)
	switch {
	case errors.Is(err, accounts.ErrNoTry) && wasRound:
		return shownGame{}, errRemoved
	case errors.Is(err, accounts.ErrNoTry):
		return shownGame{}, errNoGame
	case err != nil:
		return shownGame{}, err
	}
	if word, isWord := game.(*play.Word); isWord && word.IsRound() && !wasRound {
		v.rounds = append(v.rounds, id)
	}
	if game.Over() {
		v.lastEnded = stored(game)
	}
	return stored(game), nil
}

// adoptGame gives the game that a guest is in the middle of to the player whom they have
// just become. It returns the page to go on at, which without such a game is the menu.
func (r *request) adoptGame(session *accounts.Session) (path string, err error) {
	if r.visitor == nil || r.session != nil {
		return "/", nil
	}
	leave, err := r.site.Lanes.Enter(context.WithoutCancel(r.Context()), r.visitor.id)
	if err != nil {
		return "", err
	}
	defer leave()
	game, isRunning := r.visitor.guestGame()
	if !isRunning {
		return "/", nil
	}
	adopted, err := r.site.engine.NewUser(session).Adopt(game.Running)
	if err != nil {
		return "", err
	}
	r.visitor.guestGames = nil
	r.site.visitors.adopted.Add(game.id, stored(adopted).id)
	return stored(adopted).Path(), nil
}
