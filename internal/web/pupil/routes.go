package pupil

import (
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/web/httpx"
)

// An audience is who may use a route. Signed-in players always may.
type audience struct {
	strangers, guests bool
	action            play.Action // the entry of the menu that the route belongs to, if any
}

var (
	anyone    = audience{strangers: true, guests: true}
	guestsToo = audience{guests: true}
)

// offered returns the audience to whom the engine offers an action.
func offered(action play.Action) audience {
	return audience{guests: action.Entry().ForGuests, action: action}
}

type handler func(*request) (httpx.Answer, error)

type route struct {
	httpx.Route
	audience audience
	handle   handler
}

// routes returns them all. The first route of an action is the one that its card leads to.
func routes() []route {
	const game = "/game/$id"
	return []route{
		{httpx.Get("/{$}"), anyone, (*request).home},
		{httpx.Get("/signin"), anyone, (*request).signInForm},
		{httpx.Post("/signin", "/signin").Keeping("name").Secret(), anyone, (*request).signIn},
		{httpx.Get("/signup"), anyone, (*request).signUpForm},
		{httpx.Post("/signup", "/signup").Keeping("name").Secret(), anyone, (*request).signUp},
		{httpx.Post("/guest", ""), anyone, (*request).enterAsGuest},
		{httpx.Post("/logout", ""), guestsToo, (*request).logout},
		{httpx.Get("/password"), offered(play.ChangePassword), (*request).passwordForm},
		{httpx.Post("/password", "/password").Secret(), offered(play.ChangePassword), (*request).changePassword},

		{httpx.Post("/play/number", ""), offered(play.PlayNumber), (*request).startNumber},
		{httpx.Get("/play/word"), offered(play.PlayWord), (*request).chooseMode},
		{httpx.Get("/play/puzzles"), offered(play.PlayVariant), (*request).chooseVariant},
		{httpx.Post("/play/word", ""), offered(play.PlayWord), (*request).startWord},
		{httpx.Post("/play/daily", ""), offered(play.PlayDaily), (*request).startDaily},
		{httpx.Post("/play/leak", ""), offered(play.PlayLeak), (*request).startLeak},
		{httpx.Get("/play/leaks"), offered(play.ChooseLeak), (*request).chooseLeak},
		{httpx.Get("/play/challenge"), offered(play.PlayChallenge), (*request).chooseChallenge},
		{httpx.Post("/play/challenge", ""), offered(play.PlayChallenge), (*request).startChallenge},

		{httpx.Get("/game/{id}"), guestsToo, (*request).showGame},
		{httpx.Post("/game/{id}/guess", game).Keeping("guess"), guestsToo, onTurn((*request).guess)},
		{httpx.Post("/game/{id}/mark", game), guestsToo, onGame((*request).markWord)},
		{httpx.Post("/game/{id}/hint", game), guestsToo, onTurn((*request).hint)},
		{httpx.Post("/game/{id}/cost", game), guestsToo, onGame((*request).showCost)},
		{httpx.Post("/game/{id}/attack", backToAttack).Keeping("word"), guestsToo, onTurn((*request).attack)},
		{httpx.Post("/game/{id}/quit", game), guestsToo, onTurn((*request).quit)},

		{httpx.Get("/difficulty"), offered(play.SetDifficulty), (*request).chooseLevel},
		{httpx.Post("/difficulty", "/difficulty"), offered(play.SetDifficulty), (*request).setLevel},
		{httpx.Get("/scores"), offered(play.ShowScores), (*request).scores},
		{httpx.Get("/statistics"), offered(play.ShowStatistics), (*request).statistics},
		{httpx.Get("/leaderboard"), offered(play.ShowLeaders), (*request).leaderboard},
		{httpx.Get("/leaderboard/leak"), offered(play.ShowLeaders), (*request).leakLeaderboard},
		{httpx.Get(checkPath), offered(play.CheckPassword), (*request).checkForm},
		{httpx.Post(checkPath, checkPath).Secret(), offered(play.CheckPassword), (*request).check},
		{httpx.Get(makePath), offered(play.MakePassword), (*request).makeForm},
		{httpx.Post(makePath, makePath).Secret(), offered(play.MakePassword), (*request).makePasswords},

		{httpx.Get(httpx.NotePath), anyone, (*request).ShowNote},
		{httpx.Get("/"), anyone, func(*request) (httpx.Answer, error) { return nil, httpx.ErrNoPage }},
	}
}
