package pupil

import (
	"net/http"
	"slices"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/web/httpx"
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
func newCards(all []route, entries []play.Entry) (cards []card) {
	for _, entry := range entries {
		first := all[slices.IndexFunc(all, func(r route) bool { return r.audience.action == entry.Action })]
		isForm := first.Method == http.MethodPost
		cards = append(cards, card{Entry: entry, Path: first.Path, IsForm: isForm, Extras: newCards(all, entry.Extras)})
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
	Running []shownGame
	IsGuest bool
	News    []string
}

func (r *request) home() (httpx.Answer, error) {
	if r.visitor == nil {
		return r.startMenu()
	}
	menu, err := r.visitor.user.Menu()
	if err != nil {
		return nil, err
	}
	page := menuPage{IsGuest: r.session == nil}
	for _, section := range menu {
		page.Groups = append(page.Groups, menuGroup{
			Title:  section.Title,
			Cards:  newCards(r.site.routes, section.Entries),
			Extras: newCards(r.site.routes, section.Extras),
		})
	}
	if page.Running, err = r.visitor.running(); err != nil {
		return nil, err
	}
	if page.IsGuest {
		return httpx.Show("menu", "Guest menu", page), nil
	}
	page.News, err = r.challengeNews()
	return httpx.Show("menu", r.session.Name()+"'s menu", page), err
}

// challengeNews returns what has become of the challenges since the player last looked.
// A page that refreshes itself keeps the latest news until it is left.
func (r *request) challengeNews() ([]string, error) {
	news, err := r.visitor.challenges.News(r.session)
	if len(news) > 0 || !r.IsRefresh() {
		r.visitor.news = news
	}
	return r.visitor.news, err
}

// startMenu is a stranger's home. If a sign-in has ended it says why, and removes the cookie so as to say it once.
func (r *request) startMenu() (httpx.Answer, error) {
	if r.ended != nil && r.Note == (httpx.Note{}) {
		return httpx.Tell("/", whyEnded(r.ended)).WithCookie(""), nil
	}
	return httpx.Show("start", "Start menu", r.site.access.Load()), nil
}

// A choicePage posts the name of a choice to Path, as Field.
type choicePage struct {
	Question, Path, Field string
	Choices               []play.Choice
	Current               string
}

func (r *request) chooseMode() (httpx.Answer, error) {
	page := choicePage{Question: "Choose a mode.", Path: "/play/word", Field: "mode", Choices: r.site.engine.Modes()}
	return httpx.Show("choice", play.Welcome, page), nil
}

func (r *request) chooseVariant() (httpx.Answer, error) {
	page := choicePage{Question: "Choose a puzzle.", Path: "/play/word", Field: "variant"}
	page.Choices = r.site.engine.Variants()
	return httpx.Show("choice", play.PlayVariant.Label(), page), nil
}

func (r *request) chooseChallenge() (httpx.Answer, error) {
	open, err := r.visitor.user.OpenChallenges()
	if err != nil {
		return nil, err
	}
	page := choicePage{Path: "/play/challenge", Field: "challenge", Choices: open}
	page.Question = "You have one try at each round, and no hints."
	if len(open) == 0 {
		page.Question = "No challenge is open."
	}
	return httpx.Show("choice", play.PlayChallenge.Label(), page), nil
}

func (r *request) chooseLevel() (httpx.Answer, error) {
	level, err := r.visitor.user.Level()
	if err != nil {
		return nil, err
	}
	return httpx.Show("choice", play.SetDifficulty.Label(), choicePage{
		Question: "Choose a level for the number game.",
		Path:     "/difficulty",
		Field:    "level",
		Choices:  r.site.engine.Levels(),
		Current:  level,
	}), nil
}

func (r *request) setLevel() (httpx.Answer, error) {
	done, err := r.visitor.user.SetLevel(r.Field("level"))
	return httpx.Tell("/difficulty", done), err
}
