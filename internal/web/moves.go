package web

import (
	"errors"
	"strconv"
	"strings"

	"github.com/breaker/breaker/internal/game/leak"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
)

// What a tap on the board does next to its word. None spends anything.
const (
	markPick  = "pick"
	markCross = "cross"
	markClear = "clear"
)

// move makes the one that a form asks for, unless the form is of an earlier turn:
// so Back or a second tab spends nothing.
func (r *request) move() error {
	game, err := r.game()
	if err != nil {
		return err
	}
	game.device = r.visitor.token
	r.back = gamePath(game.id)
	isStale := r.PostForm.Has("turn") && r.field("turn") != strconv.Itoa(game.Guesses())
	switch {
	case game.Over():
		game.Save()
		return r.redirect(r.back)
	case r.PostForm.Has("mark"), r.field("tap") == markCross:
		return r.markWord(game)
	case isStale:
		return r.tell(r.back, "That page was out of date, so it cost nothing. This is the game as it stands.")
	case r.PostForm.Has("try"):
		return r.attack(game)
	}
	return r.doCommand(game)
}

// markWord takes a tap, which says what the word is to become, so that sending it
// twice does no more than once. A script's tap=cross turns the word over.
func (r *request) markWord(game *heldGame) error {
	word, isWord := game.Running.(*play.Word)
	if !isWord {
		return errBadForm
	}
	mark, text, _ := strings.Cut(r.field("mark"), " ")
	crossed := mark == markCross
	if !r.PostForm.Has("mark") {
		text = r.field("guess")
		crossed = !word.IsCrossed(text)
	}
	if mark == markPick {
		return r.redirect(withQuery(r.back, "pick", text))
	}
	if err := word.CrossOut(text, crossed); err != nil {
		return err
	}
	return r.redirect(withQuery(r.back, "at", text))
}

// doCommand takes the same commands as the terminal, typed or from a button.
func (r *request) doCommand(game *heldGame) error {
	r.typed = r.field("guess")
	command := play.Parse(r.field("guess") + r.field("command"))
	if r.PostForm.Has("own") { // which must never be taken for a whole attack
		command = play.Command{Verb: play.Guess, Text: leak.Attack{Guess: strings.TrimSpace(r.field("own"))}.String()}
	}
	wasTyped := r.isFromPage() && !r.PostForm.Has("command")
	if wasTyped && asksFirst(game.Running, command.Verb) {
		return r.redirect(withQuery(r.back, "ask", string(command.Verb)))
	}
	if word, isWord := game.Running.(*play.Word); isWord && wasTyped && word.IsCrossed(command.Text) {
		return prose.Refusef("You crossed that word out, so it was not guessed. Tap it to bring it back first.")
	}
	reply, err := game.Do(command)
	if command.Verb == play.Quit && errors.Is(err, accounts.ErrChallengeClosed) { // its page says so
		err = nil
	}
	if err != nil {
		return err
	}
	switch reply.Verb {
	case play.Hint:
		lines := append([]string{reply.Advice.Line()}, reply.Advice.Notes()...)
		r.visitor.hint = shownHint{gameID: game.id, turn: game.Guesses(), lines: lines}
	case play.Help:
		if _, isWord := game.Running.(*play.Word); isWord {
			return r.tell(r.back, "Tap a word to pick it, then press Guess. A second tap crosses it out.")
		}
	}
	return r.redirect(r.back)
}

// asksFirst reports whether a command costs what cannot be had back.
func asksFirst(game play.Running, verb play.Verb) bool {
	word, isWord := game.(*play.Word)
	return verb == play.Quit || verb == play.Hint && isWord && word.HintCosts()
}
