package web

import (
	"fmt"
	"slices"

	"github.com/breaker/breaker/internal/game/play"
)

// A card is an action as the menu shows it.
type card struct {
	play.Action
	Path   string
	Starts bool // it is a form that starts a game, not a link
	About  string
	Extras []card // what belongs to this game
}

type menuGroup struct {
	Title  string
	Cards  []card
	Extras []card
}

// menuGroups is the whole menu, by what a pupil came for.
func menuGroups() []menuGroup {
	return []menuGroup{{
		Title: "From your teacher",
		Cards: []card{{Action: play.PlayChallenge, Path: "/play/challenge"}},
	}, {
		Title: "Games",
		Cards: []card{
			{Action: play.PlayWord, Path: "/play/word", About: "One word on the board is the password."},
			{Action: play.PlayLeak, Path: "/play/leak", Starts: true, About: "Ten users, and a million guesses."},
			{Action: play.PlayDaily, Path: "/play/daily", Starts: true},
			{Action: play.PlayVariant, Path: "/play/puzzles", About: "A new board every game."},
			{
				Action: play.PlayNumber, Path: "/play/number", Starts: true,
				About: "A few trials, and each miss costs points.",
				Extras: []card{
					{Action: play.SetDifficulty, Path: "/difficulty"},
					{Action: play.ShowScores, Path: "/scores"},
				},
			},
		},
		Extras: []card{
			{Action: play.ShowLeaders, Path: "/leaderboard"},
			{Action: play.ShowStatistics, Path: "/statistics"},
		},
	}, {
		Title: "Passwords",
		Cards: []card{
			{Action: play.CheckPassword, Path: "/check", About: "See how an attacker would guess it."},
			{Action: play.MakePassword, Path: keptPath, About: "Get one that nobody can guess."},
		},
		Extras: []card{{Action: play.ChangePassword, Path: "/password"}},
	}}
}

// offered returns the cards whose actions the engine offers.
func offered(cards []card, actions []play.Action) (kept []card) {
	for _, c := range cards {
		if slices.Contains(actions, c.Action) {
			c.Extras = offered(c.Extras, actions)
			kept = append(kept, c)
		}
	}
	return kept
}

type menuPage struct {
	Groups  []menuGroup
	Running string // the path of a game to go on with, if any
	IsGuest bool
}

func (r *request) home() error {
	if r.visitor == nil {
		return r.startMenu()
	}
	actions, err := r.visitor.seat.Menu()
	if err != nil {
		return err
	}
	page := menuPage{IsGuest: r.session == nil}
	for _, group := range menuGroups() {
		group.Cards = offered(group.Cards, actions)
		group.Extras = offered(group.Extras, actions)
		for i := range group.Cards {
			if err := r.describe(&group.Cards[i]); err != nil {
				return err
			}
		}
		if len(group.Cards) > 0 {
			page.Groups = append(page.Groups, group)
		}
	}
	if r.visitor.hasUnfinished() {
		page.Running = gamePath(r.visitor.current.id)
	}
	if page.IsGuest {
		return render(r.exchange, "menu", "Guest menu", page)
	}
	return render(r.exchange, "menu", r.session.Name()+"'s menu", page)
}

// startMenu says why a sign-in ended, and takes the cookie away so as to say it once.
func (r *request) startMenu() error {
	if r.ended != nil {
		r.note.Notice = whyEnded(r.ended)
		r.site.checked.Remove(r.cookie())
		r.site.made.Remove(r.cookie())
		r.setCookie("")
	}
	return render(r.exchange, "start", "Start menu", r.site.doors.Load())
}

// describe says on a card how far the player has come.
func (r *request) describe(c *card) error {
	switch c.Action {
	case play.PlayDaily:
		about, err := r.visitor.seat.AboutDaily()
		c.About = about
		return err
	case play.PlayChallenge:
		open, err := r.visitor.seat.OpenChallenges()
		c.About = fmt.Sprintf("%d are open.", len(open))
		if len(open) == 1 {
			c.About = fmt.Sprintf("%s: %s.", open[0].Title(), open[0].About)
		}
		return err
	}
	return nil
}

// A choicePage posts the name of a choice to Path, as Field.
type choicePage struct {
	Question, Path, Field string
	Choices               []play.Choice
	Current               string
}

func (r *request) chooseMode() error {
	page := choicePage{Question: "Choose a mode.", Path: "/play/word", Field: "mode", Choices: r.site.engine.Modes()}
	return render(r.exchange, "choice", play.Welcome, page)
}

func (r *request) chooseVariant() error {
	page := choicePage{Question: "Choose a puzzle.", Path: "/play/word", Field: "variant"}
	page.Choices = r.site.engine.Variants()
	return render(r.exchange, "choice", play.PlayVariant.Label(), page)
}

func (r *request) chooseChallenge() error {
	open, err := r.visitor.seat.OpenChallenges()
	if err != nil {
		return err
	}
	page := choicePage{Path: "/play/challenge", Field: "challenge", Choices: open}
	page.Question = "You have one try at each round, and no hints."
	if len(open) == 0 {
		page.Question = "No challenge is open."
	}
	return render(r.exchange, "choice", play.PlayChallenge.Label(), page)
}

func (r *request) chooseLevel() error {
	level, err := r.visitor.seat.Level()
	if err != nil {
		return err
	}
	return render(r.exchange, "choice", play.SetDifficulty.Label(), choicePage{
		Question: "Choose a level for the number game.",
		Path:     "/difficulty",
		Field:    "level",
		Choices:  r.site.engine.Levels(),
		Current:  level,
	})
}

func (r *request) setLevel() error {
	r.back = "/difficulty"
	done, err := r.visitor.seat.SetLevel(r.field("level"))
	if err != nil {
		return err
	}
	return r.tell(r.back, done)
}
