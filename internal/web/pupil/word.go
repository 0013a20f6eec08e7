package pupil

import (
	"cmp"
	"slices"
	"strings"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/game/word"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/web/httpx"
)

// What a tap on the board does next to its word. None of them spends a guess.
const (
	markPick  = "pick"
	markCross = "cross"
	markClear = "clear"
)

var errCrossedOut = prose.Refusef("You crossed that word out, so it was not guessed. Tap it to bring it back first.")

func wordBoard() board {
	return board{show: typed((*request).showWord), guess: typed((*request).guessWord), routes: []route{
		{httpx.Post("/game/{id}/mark", backToGame), guestsToo, onGame(typed((*request).markWord))},
		{httpx.Post("/game/{id}/hint", backToGame), guestsToo, onTurn(typed((*request).hint))},
	}}
}

type wordPage struct {
	word.View
	Form       gameForm
	Welcome    string
	Tiles      []tile
	FocusField bool
	Hint       []string
	HintCosts  bool
}

// A tile is a word of the board as a button.
type tile struct {
	word.BoardWord
	Class    string
	Mark     string // what the next tap does to it
	Spoken   string // what a screen reader adds
	HasFocus bool
}

func (r *request) showWord(shown shownGame, g *word.Game) (httpx.Answer, error) {
	page := wordPage{View: g.View(), Form: r.gameForm(shown), Welcome: word.Welcome, HintCosts: g.HintCosts()}
	if page.Closed {
		return r.showClosed(page)
	}
	if r.visitor.closedRound == shown.Path() {
		r.Note.Notice = "The challenge is open again."
	}
	r.visitor.closedRound = ""
	if hint := r.visitor.hint; hint.path == shown.Path() && hint.turn == shown.Guesses() {
		page.Hint = hint.lines
	}
	picked := ""
	for _, w := range page.Board {
		t := newTile(w, r.Query("pick"), r.Query("at"))
		if t.Mark == markCross {
			picked = w.Text
		}
		page.Tiles = append(page.Tiles, t)
	}
	page.Form.Typed = cmp.Or(picked, page.Form.Typed)
	hasGuessed := shown.Guesses() > 0 || r.Note.Typed != ""
	tileHasFocus := slices.ContainsFunc(page.Tiles, func(t tile) bool { return t.HasFocus })
	page.FocusField = hasGuessed && !tileHasFocus && page.Form.Asking == ""
	return httpx.Show("word", shown.Title, page), nil
}

// newTile takes the words of the last tap, which picked one, or touched one to cross it out or bring it back.
func newTile(w word.BoardWord, picked, touched string) tile {
	t := tile{BoardWord: w, Mark: markPick}
	switch {
	case w.Guessed:
		return t
	case w.Crossed:
		t = tile{BoardWord: w, Class: "crossed", Mark: markClear, Spoken: ", crossed out"}
	case w.Text == picked:
		t = tile{BoardWord: w, Class: "picked", Mark: markCross, Spoken: ", picked"}
	}
	t.HasFocus = w.Text == picked || w.Text == touched
	return t
}

type closedPage struct {
	word.Setup
	WonLine, Leaderboard string
}

// showClosed draws a round of a closed challenge. It keeps the password back, since the
// teacher may open the challenge again.
func (r *request) showClosed(round wordPage) (httpx.Answer, error) {
	note := httpx.Note{Status: r.Note.Status} // without its text, since the page says why the move was refused
	r.visitor.closedRound = round.Form.Path
	won, err := word.WonLine(r.visitor.user.Player, round.ChallengeID)
	leaderboard := game.ChallengeLeaderboard(game.ChallengeChoice(round.ChallengeID))
	page := closedPage{round.Setup, won, leaderboardPath(leaderboard)}
	return httpx.Show("closed", "The challenge is closed", page).WithNote(note), err
}

// guessWord takes what was typed, which may be one of the terminal's commands.
func (r *request) guessWord(shown shownGame, g *word.Game) (httpx.Answer, error) {
	command := game.Parse(r.Field("guess"))
	switch {
	case command.Verb == game.Quit, command.Verb == game.Hint && g.HintCosts():
		return askFirst(shown, command.Verb), nil
	case command.Verb == game.Hint:
		return r.hint(shown, g)
	case g.IsCrossed(command.Text):
		return nil, errCrossedOut
	}
	verb, err := g.Do(command)
	if verb == game.Help {
		return httpx.Tell(shown.Path(), "Tap a word to pick it, then press Guess. A second tap crosses it out."), nil
	}
	return httpx.Redirect{To: shown.Path()}, err
}

func (r *request) hint(shown shownGame, g *word.Game) (httpx.Answer, error) {
	if _, err := g.Do(game.Command{Verb: game.Hint}); err != nil {
		return nil, err
	}
	r.visitor.hint = shownHint{path: shown.Path(), turn: g.Guesses(), lines: g.Advice.Lines()}
	return httpx.Redirect{To: shown.Path()}, nil
}

// markWord takes a tap on the board. The form says what the word is to become, so
// sending it twice does no more than sending it once.
func (r *request) markWord(shown shownGame, g *word.Game) (httpx.Answer, error) {
	mark, text, _ := strings.Cut(r.Field("mark"), " ")
	if mark == markPick {
		return httpx.Redirect{To: httpx.WithQuery(shown.Path(), "pick", text)}, nil
	}
	err := g.CrossOut(text, mark == markCross)
	return httpx.Redirect{To: httpx.WithQuery(shown.Path(), "at", text)}, err
}
