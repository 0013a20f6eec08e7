package web

import (
	"crypto/rand"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
)

// tryPrefix starts the ID of a game that the store keeps. Any other is its visitor's.
const tryPrefix = "try-"

func gamePath(id string) string { return "/game/" + id }

func tryPath(game play.Running) string {
	return gamePath(tryPrefix + strconv.FormatInt(game.TryID(), 10))
}

func (r *request) startNumber() error {
	return start(r, func() (*play.Number, error) { return r.visitor.user.StartNumber("") })
}

func (r *request) startWord() error {
	opts := play.WordOptions{Mode: r.field("mode"), Variant: r.field("variant")}
	return start(r, func() (*play.Word, error) { return r.visitor.user.StartWord(opts) })
}

// startDaily leaves a running game alone, unless the daily puzzle is only practice by now.
func (r *request) startDaily() error {
	game, err := r.visitor.user.StartDaily(play.BoardOptions{})
	if err != nil {
		return err
	}
	if game.TryID() != 0 {
		return r.redirect(tryPath(game))
	}
	return start(r, func() (*play.Word, error) { return game, nil })
}

func (r *request) startChallenge() error {
	name := r.field("challenge")
	game, err := r.visitor.user.StartChallenge(name)
	switch {
	case errors.Is(err, accounts.ErrChallengePlayed):
		return r.tell(leaderboardPath(name), "You have finished every round of this challenge.")
	case errors.Is(err, accounts.ErrChallengeClosed):
		r.back = leaderboardPath(name)
		return prose.Refusef("Your teacher has closed this challenge. The rounds that you finished count.")
	case errors.Is(err, accounts.ErrNoChallenge) && r.isFromPage():
		return errRemoved
	case err != nil:
		return err
	}
	return r.redirect(tryPath(game))
}

// start begins a game that the visitor holds, in place of the one before.
func start[Game play.Running](r *request, begin func() (Game, error)) error {
	v := r.visitor
	if v.isPlaying() && r.mustAsk() {
		return r.askFirst("Start a new game?", confirmation{
			Question: "You are in the middle of another game. A new one gives that up.",
			Yes:      "Give it up and start",
			No:       link{"Go on with your game", gamePath(v.current.id)},
		})
	}
	game, err := begin()
	if err != nil {
		return err
	}
	if err := v.leaveGame(); err != nil {
		return err
	}
	v.current = &heldGame{Running: game, id: rand.Text(), device: v.token}
	return r.redirect(gamePath(v.current.id))
}

// game returns the one that the path names.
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
	if errors.Is(err, accounts.ErrNoTry) && wasShown {
		return nil, errRemoved
	}
	if err != nil {
		return nil, prose.WithHint(err, "It is someone else's, or your teacher has removed its challenge.")
	}
	if !wasShown {
		v.rounds = append(v.rounds, id)
	}
	game := &heldGame{Running: word, id: id}
	if word.Over() {
		v.keepEnded(game)
	}
	return game, nil
}
