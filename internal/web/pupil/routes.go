package pupil

import (
	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/web/httpx"
)

// An audience is who may use a route. Signed-in players always may.
type audience struct{ strangers, guests bool }

var (
	anyone      = audience{strangers: true, guests: true}
	guestsToo   = audience{guests: true}
	playersOnly = audience{}
)

// offered returns the audience to whom the menu offers an entry.
func offered(entry game.Entry) audience { return audience{guests: entry.ForGuests} }

type handler func(*request) (httpx.Answer, error)

type route struct {
	httpx.Route
	audience audience
	handle   handler
}

// routes returns the fixed routes, those of the menu's entries, and those of the games' own pages.
func (s *Site) routes() []route {
	all := fixedRoutes()
	for _, entry := range play.Flatten(s.Engine.WholeMenu()...) {
		all = append(all, entryRoutes(entry)...)
	}
	for _, board := range s.boards {
		all = append(all, board.routes...)
	}
	return all
}

// entryRoutes returns those of a game's entry in the menu.
func entryRoutes(entry game.Entry) (routes []route) {
	add := func(to httpx.Route, handle func(*request, game.Entry) (httpx.Answer, error)) {
		handleEntry := func(r *request) (httpx.Answer, error) { return handle(r, entry) }
		routes = append(routes, route{to, offered(entry), handleEntry})
	}
	path := pathOf(entry)
	if entry.Ask != nil {
		add(httpx.Get(path), (*request).ask)
	}
	switch {
	case entry.Start != nil:
		add(httpx.Post(path, ""), (*request).start)
	case entry.Set != nil:
		add(httpx.Post(path, path), (*request).set)
	case entry.Scores != nil:
		add(httpx.Get(path), (*request).scores)
	}
	return routes
}

func fixedRoutes() []route {
	return []route{
		{httpx.Get("/{$}"), anyone, (*request).home},
		{httpx.Get("/signin"), anyone, (*request).signInForm},
		{httpx.Post("/signin", "/signin").Keeping("name").Secret(), anyone, (*request).signIn},
		{httpx.Get("/signup"), anyone, (*request).signUpForm},
		{httpx.Post("/signup", "/signup").Keeping("name").Secret(), anyone, (*request).signUp},
		{httpx.Post("/guest", ""), anyone, (*request).enterAsGuest},
		{httpx.Post("/logout", ""), guestsToo, (*request).logout},
		{httpx.Post(adoptPath, ""), playersOnly, (*request).acceptOffer},
		{httpx.Get("/password"), offered(play.ChangePassword), (*request).passwordForm},
		{httpx.Post("/password", "/password").Secret(), offered(play.ChangePassword), (*request).changePassword},

		{httpx.Get("/game/{id}"), guestsToo, (*request).showGame},
		{httpx.Post("/game/{id}/guess", backToGame).Keeping("guess"), guestsToo, onTurn((*request).guess)},
		{httpx.Post("/game/{id}/quit", backToGame), guestsToo, onTurn((*request).quit)},

		{httpx.Get("/statistics"), offered(play.ShowStatistics), (*request).statistics},
		{httpx.Get("/leaderboard"), offered(play.ShowLeaders), (*request).leaderboard},
		{httpx.Get(checkPath), offered(play.CheckPassword), (*request).checkForm},
		{httpx.Post(checkPath, checkPath).Secret(), offered(play.CheckPassword), (*request).check},
		{httpx.Get(makePath), offered(play.MakePassword), (*request).makeForm},
		{httpx.Post(makePath, makePath).Secret(), offered(play.MakePassword), (*request).makePasswords},

		{httpx.Get(httpx.NotePath), anyone, (*request).ShowNote},
		{httpx.Get("/"), anyone, func(*request) (httpx.Answer, error) { return nil, httpx.ErrNoPage }},
	}
}
