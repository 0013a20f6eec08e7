package pupil

import (
	"cmp"
	"slices"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/web/httpx"
)

// playPath starts the path of an entry that starts games.
const playPath = "/play/"

// pathOf returns the page of an entry of the menu, which its form also posts to.
func pathOf(entry game.Entry) string {
	if entry.Start != nil {
		return playPath + entry.ID
	}
	return "/" + entry.ID
}

// A card is an entry of the menu, with the route that it leads to.
type card struct {
	game.Entry
	Path   string
	IsForm bool // it starts a game at once, and so is no link
}

// newCards puts the cards with extras last, because they are taller than the others.
func newCards(entries []game.Entry) (cards []card) {
	for _, entry := range entries {
		isForm := entry.Start != nil && entry.Ask == nil
		cards = append(cards, card{Entry: entry, Path: pathOf(entry), IsForm: isForm})
	}
	slices.SortStableFunc(cards, func(a, b card) int { return len(a.Extras) - len(b.Extras) })
	return cards
}

type menuPage struct {
	Groups  []play.Section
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
	page := menuPage{Groups: menu, IsGuest: r.session == nil}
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
	return httpx.Show("start", "Start menu", r.settings.Access), nil
}

// A choicePage posts the name of a choice to Path.
type choicePage struct {
	game.Question
	Path string
}

func (r *request) ask(entry game.Entry) (httpx.Answer, error) {
	question, err := entry.Ask(r.visitor.user.Player)
	return httpx.Show("choice", cmp.Or(question.Title, entry.Label), choicePage{question, pathOf(entry)}), err
}

func (r *request) set(entry game.Entry) (httpx.Answer, error) {
	done, err := entry.Set(r.visitor.user.Player, r.Field("choice"))
	return httpx.Tell(pathOf(entry), done), err
}
