package pupil

import (
	"cmp"
	"errors"
	"fmt"
	"html/template"

	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/web/httpx"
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

// Pips returns one value for each guess that the limit allows: whether it is still left.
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

func (r *request) showGame() (httpx.Answer, error) {
	shown, err := r.game()
	if err != nil {
		return nil, err
	}
	form := turnForm{Path: shown.Path(), Turn: shown.Guesses(), Typed: r.Note.Typed, Asking: r.Query("ask")}
	switch game := shown.Running.(type) {
	case *play.Number:
		form.QuitCost = "The trials that are left will count as misses."
		return httpx.Show("number", play.FindGame(accounts.NumberGame).Title, numberPage{game.View(), form}), nil
	case *play.Word:
		return r.showWord(game, form)
	case *play.Leak:
		return r.showLeak(game, form)
	}
	return nil, errors.New("a game of an unknown kind")
}

func (r *request) showWord(game *play.Word, form turnForm) (httpx.Answer, error) {
	view := game.View()
	page := wordPage{WordView: view, Form: form, Leaderboard: leaderboardPath(view.Challenge)}
	title := play.FindGame(accounts.WordGame).Title
	if view.Ending != nil {
		page.Review = game.Review()
		return httpx.Show("word_ending", title, page), nil
	}
	if view.Closed {
		return r.showClosed(page)
	}
	if r.visitor.closedRound == form.Path {
		r.Note.Notice = "The challenge is open again."
	}
	r.visitor.closedRound = ""
	page.Form.QuitCost = quitCost(view.Setup)
	page.HintCosts = game.HintCosts()
	if hint := r.visitor.hint; hint.path == form.Path && hint.turn == form.Turn {
		page.Hint = hint.lines
	}
	board := drawBoard(view.Board, r.Query("pick"), r.Query("at"))
	page.Tiles = board.HTML
	page.Form.Typed = cmp.Or(board.picked, form.Typed)
	hasGuessed := form.Turn > 0 || form.Typed != ""
	page.FocusField = hasGuessed && !board.hasFocus && form.Asking == ""
	return httpx.Show("word", title, page), nil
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

// showClosed draws a round of a closed challenge. It keeps the password back,
// since the teacher may open the challenge again.
func (r *request) showClosed(page wordPage) (httpx.Answer, error) {
	r.visitor.closedRound = page.Form.Path
	board, err := r.session.ChallengeLeaderboard(page.Challenge)
	if err != nil {
		return nil, err
	}
	standings, err := board.Standings(false)
	if err != nil {
		return nil, err
	}
	for _, standing := range standings {
		if standing.Player == r.session.Name() {
			rounds := english.Plural(standing.Rounds, "round", "rounds")
			page.Counted = fmt.Sprintf("You won %d of its %s.", standing.Won, rounds)
		}
	}
	note := httpx.Note{Status: r.Note.Status} // without its text, since the page says why the move was refused
	return httpx.Show("closed", "The challenge is closed", page).WithNote(note), nil
}
