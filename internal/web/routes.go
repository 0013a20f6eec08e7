package web

import "github.com/breaker/breaker/internal/game/play"

// An audience is who may ask for a page.
type audience struct {
	strangers, guests bool
	action            play.Action // of the menu, if the page belongs to one
}

var (
	anyone      = audience{strangers: true, guests: true}
	guestsToo   = audience{guests: true}
	teacherOnly = audience{}
)

// thoseWhoMay leaves it to the engine who is offered an action.
func thoseWhoMay(action play.Action) audience {
	return audience{guests: action.Entry().ForGuests, action: action}
}

type route struct {
	pattern  string
	audience audience
	answer   func(*request) error
}

func routes() []route {
	return []route{
		{"GET /{$}", anyone, (*request).home},
		{"GET /signin", anyone, (*request).signInForm},
		{"POST /signin", anyone, (*request).signIn},
		{"GET /signup", anyone, (*request).signUpForm},
		{"POST /signup", anyone, (*request).signUp},
		{"POST /guest", anyone, (*request).enterAsGuest},
		{"POST /logout", guestsToo, (*request).logout},
		{"GET /password", thoseWhoMay(play.ChangePassword), (*request).passwordForm},
		{"POST /password", thoseWhoMay(play.ChangePassword), (*request).changePassword},

		{"POST /play/number", thoseWhoMay(play.PlayNumber), (*request).startNumber},
		{"GET /play/word", thoseWhoMay(play.PlayWord), (*request).chooseMode},
		{"GET /play/puzzles", thoseWhoMay(play.PlayVariant), (*request).chooseVariant},
		{"POST /play/word", thoseWhoMay(play.PlayWord), (*request).startWord},
		{"POST /play/daily", thoseWhoMay(play.PlayDaily), (*request).startDaily},
		{"POST /play/leak", thoseWhoMay(play.PlayLeak), (*request).startLeak},
		{"GET /play/challenge", thoseWhoMay(play.PlayChallenge), (*request).chooseChallenge},
		{"POST /play/challenge", thoseWhoMay(play.PlayChallenge), (*request).startChallenge},
		{"GET /game/{id}", guestsToo, (*request).showGame},
		{"POST /game/{id}", guestsToo, (*request).move},

		{"GET /difficulty", thoseWhoMay(play.SetDifficulty), (*request).chooseLevel},
		{"POST /difficulty", thoseWhoMay(play.SetDifficulty), (*request).setLevel},
		{"GET /scores", thoseWhoMay(play.ShowScores), (*request).scores},
		{"GET /statistics", thoseWhoMay(play.ShowStatistics), (*request).statistics},
		{"GET /leaderboard", thoseWhoMay(play.ShowLeaders), (*request).leaderboard},
		{"GET /check", thoseWhoMay(play.CheckPassword), (*request).checkForm},
		{"POST /check", thoseWhoMay(play.CheckPassword), (*request).check},
		{"GET /make", thoseWhoMay(play.MakePassword), (*request).showSuggestions},
		{"POST /make", thoseWhoMay(play.MakePassword), (*request).makeOthers},

		{"GET " + notePath, anyone, func(r *request) error { return r.showNote() }},
		{"GET /", anyone, func(*request) error { return errNoPage }},
	}
}
