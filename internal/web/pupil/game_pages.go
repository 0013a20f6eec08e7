package pupil

import (
	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/game/leak"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/web/httpx"
	"github.com/breaker/breaker/pkg/accounts"
)

// A board is the page of a running game, with the routes of its forms.
type board struct {
	show   move
	guess  move // takes what was typed in the field "guess"
	routes []route
}

// boards is the table of the games that have a page of their own.
func boards() map[accounts.Game]board {
	return map[accounts.Game]board{
		accounts.WordGame: wordBoard(),
		leak.ID:           leakBoard(),
	}
}

// boardOf returns a game's own board, or else the plain one.
func (s *Site) boardOf(shown shownGame) board {
	if own, hasBoard := s.boards[shown.AsMatch().Game]; hasBoard {
		return own
	}
	return board{show: (*request).showPlain, guess: (*request).guessPlain}
}

var onPage = game.Display{Medium: game.Page}

// A gameForm is what every page of a game needs.
type gameForm struct {
	game.Labels
	SaveMode game.SaveMode
	IsPlain  bool // the game has no board of its own
	Path     string
	Turn     int
	Typed    string // for the field
	Asking   string // the command whose question is open
}

func (r *request) gameForm(shown shownGame) gameForm {
	_, hasBoard := r.site.boards[shown.AsMatch().Game]
	return gameForm{
		Labels:   shown.Labels(),
		SaveMode: shown.AsMatch().SaveMode,
		IsPlain:  !hasBoard,
		Path:     shown.Path(),
		Turn:     shown.Guesses(),
		Typed:    r.Note.Typed,
		Asking:   r.Query("ask"),
	}
}

// Pips returns one value for each guess that the limit allows: whether it is still left.
func (f gameForm) Pips() []bool {
	const most = 12
	if f.Limit > most {
		return nil
	}
	pips := make([]bool, f.Limit)
	for i := range pips {
		pips[i] = i < f.Limit-f.Turn
	}
	return pips
}

func (r *request) showGame() (httpx.Answer, error) {
	shown, err := r.game()
	switch {
	case err != nil:
		return nil, err
	case shown.Over():
		return r.showEnding(shown), nil
	case shown.isPastItsDay():
		note := httpx.Note{Status: r.Note.Status} // without its text, since the page says why a move was refused
		return httpx.Show("past", "That day is over", shown.AsMatch().DailyDate).WithNote(note), nil
	}
	return r.site.boardOf(shown).show(r, shown)
}

type plainPage struct {
	Form         gameForm
	Intro, Moves game.Text
}

func (r *request) showPlain(shown shownGame) (httpx.Answer, error) {
	page := plainPage{Form: r.gameForm(shown), Intro: shown.Intro(onPage), Moves: shown.Reply(game.List, onPage)}
	return httpx.Show("plain", shown.Title, page), nil
}

type endingPage struct {
	game.Ending
	Form    gameForm
	IsWon   bool
	Moves   game.Text // as the plain page listed them
	Buttons []button
	Keep    *httpx.Link // by which a guest can keep the game, or nil
}

// A button leads on from an ending: it starts a game, or else is a link.
type button struct {
	Label, Path string
	Start       *game.Step
}

func (r *request) showEnding(shown shownGame) httpx.Answer {
	ending := r.visitor.user.Ending(shown.Running, onPage)
	page := endingPage{Ending: ending, Form: r.gameForm(shown), IsWon: shown.AsMatch().Won()}
	if page.Form.IsPlain {
		page.Moves = shown.Reply(game.List, onPage)
	}
	page.Buttons = buttonsOf(page.Ending)
	if last, canKeep := r.visitor.gameToKeep(); canKeep && last.id == shown.id {
		page.Keep = &httpx.Link{Label: "Create an account", Path: "/signup"}
		if r.settings.NoSignup {
			page.Keep = &httpx.Link{Label: "Sign in", Path: "/signin"}
		}
	}
	return httpx.Show("ending", shown.Title, page)
}

// buttonsOf returns the ways on from an ending, the likeliest first.
func buttonsOf(ending game.Ending) (buttons []button) {
	addStep := func(step *game.Step) {
		if step != nil {
			buttons = append(buttons, button{Label: step.Label, Path: playPath + step.Entry, Start: step})
		}
	}
	addStep(ending.Harder)
	if ending.Advice != nil {
		buttons = append(buttons, button{Label: play.MakePassword.Label, Path: makePath})
	}
	addStep(ending.Again)
	if ending.Leaderboard != "" {
		buttons = append(buttons, button{Label: play.ShowLeaders.Label, Path: leaderboardPath(ending.Leaderboard)})
	}
	if len(buttons) < 2 {
		buttons = append(buttons, button{Label: "Menu", Path: "/"})
	}
	return buttons
}
