package pupil

import (
	"strconv"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/web/httpx"
)

// backToGame is where a refused move leads.
const backToGame = "/game/$id"

// A move handles a request about a running game.
type move func(*request, shownGame) (httpx.Answer, error)

// typed makes a move of a handler for one type of game. It refuses a game of any other.
func typed[Game game.Running](handle func(*request, shownGame, Game) (httpx.Answer, error)) move {
	return func(r *request, shown shownGame) (httpx.Answer, error) {
		g, isOfType := shown.Running.(Game)
		if !isOfType {
			return nil, httpx.ErrBadForm
		}
		return handle(r, shown, g)
	}
}

// onGame finds the game that the path names, and makes the move unless the game is over.
func onGame(handle move) handler {
	return func(r *request) (httpx.Answer, error) {
		shown, err := r.game()
		if err != nil {
			return nil, err
		}
		if shown.Over() {
			return httpx.Redirect{To: shown.Path()}, nil
		}
		return handle(r, shown)
	}
}

// onTurn is [onGame] for a move that spends something. It ignores a form from an
// earlier turn, so that Back or a second tab costs nothing.
func onTurn(handle move) handler {
	const outOfDate = "That page was out of date, so it cost nothing. This is the game as it stands."
	return onGame(func(r *request, shown shownGame) (httpx.Answer, error) {
		if r.Field("turn") != strconv.Itoa(shown.Guesses()) {
			return httpx.Tell(shown.Path(), outOfDate), nil
		}
		return handle(r, shown)
	})
}

func (r *request) guess(shown shownGame) (httpx.Answer, error) {
	return r.site.boardOf(shown).guess(r, shown)
}

func (r *request) guessPlain(shown shownGame) (httpx.Answer, error) {
	command := game.Parse(r.Field("guess"))
	if command.Verb == game.Quit {
		return askFirst(shown, game.Quit), nil
	}
	_, err := shown.Do(command)
	return httpx.Redirect{To: shown.Path()}, err
}

// askFirst answers a typed command that cannot be undone: it only opens that command's question.
func askFirst(shown shownGame, verb game.Verb) httpx.Answer {
	return httpx.Redirect{To: httpx.WithQuery(shown.Path(), "ask", string(verb))}
}

func (r *request) quit(shown shownGame) (httpx.Answer, error) {
	return httpx.Redirect{To: shown.Path()}, shown.Quit()
}
