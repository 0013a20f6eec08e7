package pupil

import (
	"errors"
	"strconv"
	"strings"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/web/httpx"
	"github.com/breaker/breaker/pkg/accounts"
)

// What a tap on the board does next to its word. None of them spends a guess.
const (
	markPick  = "pick"
	markCross = "cross"
	markClear = "clear"
)

var errCrossedOut = prose.Refusef("You crossed that word out, so it was not guessed. Tap it to bring it back first.")

// A move handles a form on the page of a running game.
type move func(*request, shownGame) (httpx.Answer, error)

// onGame finds the game that the path names, and makes the move unless the game is over.
func onGame(handle move) handler {
	return func(r *request) (httpx.Answer, error) {
		game, err := r.game()
		if err != nil {
			return nil, err
		}
		if game.Over() {
			return httpx.Redirect{To: game.Path()}, nil
		}
		return handle(r, game)
	}
}

// onTurn is [onGame] for a move that spends something. It ignores a form from an
// earlier turn, so that Back or a second tab costs nothing.
func onTurn(handle move) handler {
	const outOfDate = "That page was out of date, so it cost nothing. This is the game as it stands."
	return onGame(func(r *request, game shownGame) (httpx.Answer, error) {
		if r.Field("turn") != strconv.Itoa(game.Guesses()) {
			return httpx.Tell(game.Path(), outOfDate), nil
		}
		return handle(r, game)
	})
}

// guess takes what was typed, which may be one of the terminal's commands. One
// that cannot be undone only opens its question.
func (r *request) guess(game shownGame) (httpx.Answer, error) {
	command := play.Parse(r.Field("guess"))
	word, isWord := game.Running.(*play.Word)
	isCostlyHint := isWord && command.Verb == play.Hint && word.HintCosts()
	if command.Verb == play.Quit || isCostlyHint {
		return httpx.Redirect{To: httpx.WithQuery(game.Path(), "ask", string(command.Verb))}, nil
	}
	if isWord && word.IsCrossed(command.Text) {
		return nil, errCrossedOut
	}
	return r.do(game, command)
}

func (r *request) hint(game shownGame) (httpx.Answer, error) {
	return r.do(game, play.Command{Verb: play.Hint})
}

// do carries out a command, and leads back to the game.
func (r *request) do(game shownGame, command play.Command) (httpx.Answer, error) {
	reply, err := game.Do(command)
	if err != nil {
		return nil, err
	}
	switch reply.Verb {
	case play.Hint:
		lines := append([]string{reply.Advice.Line()}, reply.Advice.Notes()...)
		r.visitor.hint = shownHint{path: game.Path(), turn: game.Guesses(), lines: lines}
	case play.Help:
		return httpx.Tell(game.Path(), "Tap a word to pick it, then press Guess. A second tap crosses it out."), nil
	}
	return httpx.Redirect{To: game.Path()}, nil
}

func (r *request) quit(game shownGame) (httpx.Answer, error) {
	err := game.Quit()
	if err != nil && !errors.Is(err, accounts.ErrChallengeClosed) { // the game's page says that it is closed
		return nil, err
	}
	return httpx.Redirect{To: game.Path()}, nil
}

// markWord takes a tap on the board. The form says what the word is to become, so
// sending it twice does no more than sending it once.
func (r *request) markWord(game shownGame) (httpx.Answer, error) {
	word, isWord := game.Running.(*play.Word)
	if !isWord {
		return nil, httpx.ErrBadForm
	}
	mark, text, _ := strings.Cut(r.Field("mark"), " ")
	if mark == markPick {
		return httpx.Redirect{To: httpx.WithQuery(game.Path(), "pick", text)}, nil
	}
	err := word.CrossOut(text, mark == markCross)
	return httpx.Redirect{To: httpx.WithQuery(game.Path(), "at", text)}, err
}
