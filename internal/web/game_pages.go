package web

import (
	"cmp"
	"errors"
	"fmt"
	"html/template"
	"net/http"

	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/pkg/accounts"
)

// A turnForm is what every form of a game needs.
type turnForm struct {
	Path     string
	Turn     int
	Typed    string // for the field
	Asking   string // the command whose question is open
	QuitCost string
}

// Pips is one for each guess of a limit, and says whether it is left.
func (f turnForm) Pips(limit int) []bool {
	const most = 12
	if limit > most {
		return nil
	}
	pips := make([]bool, limit)
	for i := range pips {
		pips[i] = i < limit-f.Turn
	}
	return pips
}

type numberPage struct {
	play.NumberView
	Form turnForm
}

type wordPage struct {
	play.WordView
	Form        turnForm
	Tiles       template.HTML
	FocusField  bool
	Hint        []string
	HintCosts   bool
	Review      play.Review
	Leaderboard string
	Counted     string // what counts of a closed challenge
}

// showGame shows no ending that is not saved, so that what was seen survives a crash.
func (r *request) showGame() error {
	held, err := r.game()
	if err != nil {
		return err
	}
	form := turnForm{Path: gamePath(held.id), Turn: held.Guesses(), Typed: r.note.typed, Asking: r.Form.Get("ask")}
	if err := held.Unsaved(); err != nil {
		r.site.onFailure(err)
		r.note = note{status: http.StatusServiceUnavailable}
		return render(r.exchange, "unsaved", "The result is not saved yet", form)
	}
	switch game := held.Running.(type) {
	case *play.Number:
		form.QuitCost = "The trials that are left will count as misses."
		return render(r.exchange, "number", play.FindGame(accounts.NumberGame).Title, numberPage{game.View(), form})
	case *play.Word:
		return r.showWord(game, form)
	case *play.Leak:
		return r.showLeak(game, form)
	}
	return errors.New("a game of an unknown kind")
}

func (r *request) showWord(game *play.Word, form turnForm) error {
	view := game.View()
	page := wordPage{WordView: view, Form: form, Leaderboard: leaderboardPath(view.Challenge)}
	title := play.FindGame(accounts.WordGame).Title
	if view.Ending != nil {
		page.Review = game.Review()
		return render(r.exchange, "word_ending", title, page)
	}
	if view.Closed {
		return r.showClosed(page)
	}
	page.Form.QuitCost = quitCost(view.Setup)
	page.HintCosts = game.HintCosts()
	if hint := r.visitor.hint; hint.gameID == r.PathValue("id") && hint.turn == form.Turn {
		page.Hint = hint.lines
	}
	board := drawBoard(view.Board, r.Form.Get("pick"), r.Form.Get("at"))
	page.Tiles = board.HTML
	page.Form.Typed = cmp.Or(board.picked, form.Typed)
	hasGuessed := form.Turn > 0 || form.Typed != ""
	page.FocusField = hasGuessed && !board.hasFocus && form.Asking == ""
	return render(r.exchange, "word", title, page)
}

func quitCost(setup play.Setup) string {
	switch {
	case setup.Challenge != "":
		return "This round will count as not won, and you cannot play it again."
	case setup.DailyDate != "" && setup.SaveMode == play.Saved:
		return "This is your one try at today's puzzle."
	}
	return "The game ends, and you see the password."
}

// showClosed keeps the password back, since the teacher may open the challenge again.
func (r *request) showClosed(page wordPage) error {
	board, err := r.session.ChallengeLeaderboard(page.Challenge)
	if err != nil {
		return err
	}
	standings, err := board.Standings(false)
	if err != nil {
		return err
	}
	for _, standing := range standings {
		if standing.Player == r.session.Name() {
			page.Counted = fmt.Sprintf("You won %d of its %s.", standing.Won, rounds(standing.Rounds))
		}
	}
	r.note.Problem = "" // the page says why the move was refused
	return render(r.exchange, "closed", "The challenge is closed", page)
}

func rounds(n int) string { return english.Plural(n, "round", "rounds") }
