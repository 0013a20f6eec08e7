package web

import (
	"slices"
	"strings"

	"github.com/breaker/breaker/internal/game/play"
)

// A card is an entry of the menu, with the route that it leads to.
type card struct {
	play.Entry
	Path   string
	IsForm bool // it starts a game, and so is no link
	Extras []card
}

// newCards leads each entry to the first route of its action. Cards with extras
// come last, because they are taller than the others.
func newCards(entries []play.Entry) (cards []card) {
	all := routes()
	for _, entry := range entries {
		first := all[slices.IndexFunc(all, func(r route) bool { return r.audience.action == entry.Action })]
		method, path, _ := strings.Cut(first.pattern, " ")
		cards = append(cards, card{Entry: entry, Path: path, IsForm: method == "POST", Extras: newCards(entry.Extras)})
	}
	slices.SortStableFunc(cards, func(a, b card) int { return len(a.Extras) - len(b.Extras) })
	return cards
}

type menuGroup struct {
	Title  string
	Cards  []card
	Extras []card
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
	menu, err := r.visitor.user.Menu()
	if err != nil {
		return err
	}
	page := menuPage{IsGuest: r.session == nil}
	for _, section := range menu {
		page.Groups = append(page.Groups, menuGroup{section.Title, newCards(section.Entries), newCards(section.Extras)})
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
	open, err := r.visitor.user.OpenChallenges()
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
	level, err := r.visitor.user.Level()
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
	done, err := r.visitor.user.SetLevel(r.field("level"))
	if err != nil {
		return err
	}
	return r.tell(r.back, done)
}
