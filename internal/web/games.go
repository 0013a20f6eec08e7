package web

import (
	"crypto/rand"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/breaker/breaker/internal/play"
	"github.com/breaker/breaker/pkg/accounts"
)

// tryPrefix starts the ID of a game that the store keeps. Any other is its visitor's.
const tryPrefix = "try-"

func gamePath(id string) string { return "/game/" + id }

func (r *request) startNumber() error {
	return start(r, func() (*play.Number, error) { return r.visitor.seat.StartNumber("") })
}

func (r *request) startWord() error {
	opts := play.WordOptions{Mode: r.field("mode"), Variant: r.field("variant")}
	return start(r, func() (*play.Word, error) { return r.visitor.seat.StartWord(opts) })
}

func (r *request) startDaily() error {
	return start(r, func() (*play.Word, error) { return r.visitor.seat.StartDaily(play.BoardOptions{}) })
}

func (r *request) startChallenge() error {
	err := start(r, func() (*play.Word, error) { return r.visitor.seat.StartChallenge(r.field("challenge")) })
	if errors.Is(err, accounts.ErrChallengePlayed) {
		return r.redirect(leaderboardPath(r.field("challenge")))
	}
	return err
}

func start[Game play.Running](r *request, begin func() (Game, error)) error {
	game, err := begin()
	if err != nil {
		return err
	}
	if err := r.visitor.leaveGame(); err != nil {
		return err
	}
	if game.TryID() != 0 {
		return r.redirect(gamePath(tryPrefix + strconv.FormatInt(game.TryID(), 10)))
	}
	r.visitor.game, r.visitor.gameID = game, rand.Text()
	return r.redirect(gamePath(r.visitor.gameID))
}

// game returns the one that the path names.
func (r *request) game() (play.Running, error) {
	id := r.PathValue("id")
	if id == r.visitor.gameID {
		return r.visitor.game, nil
	}
	tryID, err := strconv.ParseInt(strings.TrimPrefix(id, tryPrefix), 10, 64)
	if err != nil {
		return nil, errNoGame
	}
	return r.visitor.seat.Resume(tryID)
}

// move makes the one that a form asks for, unless the form is of an earlier turn:
// so a double click, Back or a second tab spends nothing.
func (r *request) move() error {
	game, err := r.game()
	if err != nil {
		return err
	}
	path := gamePath(r.PathValue("id"))
	switch isStale := r.PostForm.Has("turn") && r.field("turn") != strconv.Itoa(game.Guesses()); {
	case game.Over():
		game.Save()
	case r.field("tap") == "cross":
		var place int
		place, err = r.crossOut(game)
		path += "?crossing=" + strconv.Itoa(place)
	case isStale:
		path += "?stale"
	default:
		err = r.obey(game)
	}
	if err == nil {
		return r.redirect(path)
	}
	f, err := frame{}.refused(err)
	if err != nil {
		return err
	}
	return r.draw(game, f)
}

// obey takes the same commands as the terminal, typed or from a button.
func (r *request) obey(game play.Running) error {
	reply, err := game.Do(play.Parse(r.field("guess") + r.field("command")))
	if reply.Verb == play.Hint {
		lines := append([]string{reply.Advice.Line()}, reply.Advice.Notes()...)
		r.visitor.hint = shownHint{r.PathValue("id"), game.Guesses(), lines}
	}
	return err
}

// crossOut crosses the tapped word out, or brings it back. It returns the word's
// place on the board, or -1, so that the next page keeps the keyboard's focus there.
func (r *request) crossOut(game play.Running) (place int, err error) {
	w, isWord := game.(*play.Word)
	if !isWord {
		return -1, errBadForm
	}
	board, tapped := w.View().Board, r.field("guess")
	place = slices.IndexFunc(board, func(word play.BoardWord) bool { return word.Text == tapped })
	return place, w.CrossOut(tapped, place < 0 || !board[place].Crossed)
}
