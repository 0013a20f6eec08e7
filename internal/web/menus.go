package web

import (
	"github.com/breaker/breaker/internal/play"
)

// An entry is an action as the menu shows it. One that starts a game is a form.
type entry struct {
	Name, Detail string // the name, and what follows it in brackets
	Path         string
	Starts       bool
	About        string // empty unless it is a game, which gets a large card
}

func entryFor(action play.Action) entry {
	e := map[play.Action]entry{
		play.PlayNumber:     {Path: "/play/number", Starts: true, About: "A few trials, and each miss costs points."},
		play.PlayWord:       {Path: "/play/word", About: "One word on the board is the password."},
		play.PlayDaily:      {Path: "/play/daily", Starts: true, About: "The same for everyone. One try a day."},
		play.PlayVariant:    {Path: "/play/puzzles", About: "A new board every game."},
		play.PlayChallenge:  {Path: "/play/challenge", About: "Set by your teacher. One try, no hints."},
		play.SetDifficulty:  {Path: "/difficulty"},
		play.ShowScores:     {Path: "/scores"},
		play.ShowStatistics: {Path: "/statistics"},
		play.ShowLeaders:    {Path: "/leaderboard"},
		play.ChangePassword: {Path: "/password"},
		play.CheckPassword:  {Path: "/check"},
		play.MakePassword:   {Path: "/make"},
	}[action]
	e.Name = action.Label()
	if action.Detail() != "" {
		e.Detail = " (" + action.Detail() + ")"
	}
	return e
}

type menuPage struct {
	Games, Others []entry
	Running       string // the path of a game to go on with, if any
	WayOut        string
}

func (r *request) home() error {
	if r.visitor == nil {
		f := frame{Title: "Start menu"}
		if r.lapsed {
			f.Notice = "Your sign-in has ended."
		}
		return render(r, "start", f, r.site.Options)
	}
	actions, err := r.visitor.seat.Menu()
	if err != nil {
		return err
	}
	f, page := frame{Title: "Guest menu", Notice: play.GuestNote}, menuPage{WayOut: "Back"}
	if r.session != nil {
		f, page.WayOut = frame{Title: r.session.Name() + "'s menu"}, "Logout"
	}
	for _, action := range actions {
		if e := entryFor(action); e.About != "" {
			page.Games = append(page.Games, e)
		} else {
			page.Others = append(page.Others, e)
		}
	}
	if game := r.visitor.game; game != nil && (!game.Over() || game.Unsaved() != nil) {
		page.Running = gamePath(r.visitor.gameID)
	}
	return render(r, "menu", f, page)
}

// A choicePage posts the name of a choice to Path, as Field.
type choicePage struct {
	Question, Path, Field string
	Choices               []play.Choice
	Current               string
}

func (r *request) chooseMode() error {
	return render(r, "choice", frame{Title: play.Welcome}, choicePage{"Choose a mode.", "/play/word", "mode", r.site.Engine.Modes(), ""})
}

func (r *request) chooseVariant() error {
	return render(r, "choice", frame{Title: play.PlayVariant.Label()}, choicePage{"Choose a puzzle.", "/play/word", "variant", r.site.Engine.Variants(), ""})
}

func (r *request) chooseChallenge() error {
	open, err := r.visitor.seat.OpenChallenges()
	if err != nil {
		return err
	}
	question := "You have one try at each round, and no hints."
	if len(open) == 0 {
		question = "No challenge is open."
	}
	return render(r, "choice", frame{Title: play.PlayChallenge.Label()}, choicePage{question, "/play/challenge", "challenge", open, ""})
}

func (r *request) chooseLevel() error { return r.showLevels("") }

func (r *request) setLevel() error {
	done, err := r.visitor.seat.SetLevel(r.field("level"))
	if err != nil {
		return err
	}
	return r.showLevels(done)
}

func (r *request) showLevels(notice string) error {
	level, err := r.visitor.seat.Level()
	if err != nil {
		return err
	}
	return render(r, "choice", frame{Title: play.SetDifficulty.Label(), Notice: notice},
		choicePage{"Choose a level for the number game.", "/difficulty", "level", r.site.Engine.Levels(), level})
}
