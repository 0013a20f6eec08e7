// Package web is the browser's front end: pages of links and forms that draw
// what package play returns. It holds no rule of the games.
package web

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"html/template"
	"net/http"

	"golang.org/x/time/rate"

	"github.com/breaker/breaker/internal/play"
	"github.com/breaker/breaker/pkg/accounts"
)

//go:embed pages static
var files embed.FS

// Options are what a [Site] is made of.
type Options struct {
	Engine             *play.Engine
	Store              *accounts.Store
	NoSignup, NoGuests bool
	// Loopback refuses a request for another host's name, by which a page from
	// elsewhere could reach a server that only this computer should.
	Loopback bool
	// OnFailure hears of what went wrong on the server's side, from any goroutine.
	OnFailure func(error)
}

// A Site is the [http.Handler] for one class.
type Site struct {
	Options
	http.Handler
	cookieName string
	pages      map[string]*template.Template
	visitors   visitors
	requests   slots
	hashing    queue
	signups    *rate.Limiter
}

// New returns a site. Close it once it has answered its last request.
func New(opts Options) (*Site, error) {
	pages, err := parsePages()
	if err != nil {
		return nil, err
	}
	// Browsers share cookies between ports, so each store has a name of its own.
	store := sha256.Sum256([]byte(opts.Store.Path()))
	s := &Site{
		Options: opts, cookieName: fmt.Sprintf("breaker-%x", store[:6]), pages: pages, visitors: newVisitors(opts.Engine),
		requests: make(slots, maxRequests), hashing: newQueue(), signups: rate.NewLimiter(rate.Every(signupInterval), maxSignups),
	}
	s.Handler = s.guard(s.routes())
	return s, nil
}

// Close saves the games that are still running, as quit.
func (s *Site) Close() error { return s.visitors.leaveAll() }

// Who may ask for a page.
type audience int

const (
	anyone audience = iota
	seated          // a guest or a player
	players
)

type route struct {
	pattern string
	who     audience
	answer  func(*request) error
}

func routes() []route {
	return []route{
		{"GET /{$}", anyone, (*request).home},
		{"GET /signin", anyone, (*request).signInForm},
		{"POST /signin", anyone, (*request).signIn},
		{"GET /signup", anyone, (*request).signUpForm},
		{"POST /signup", anyone, (*request).signUp},
		{"POST /guest", anyone, (*request).enterAsGuest},
		{"POST /logout", seated, (*request).logout},
		{"GET /password", players, (*request).passwordForm},
		{"POST /password", players, (*request).changePassword},

		{"POST /play/number", seated, (*request).startNumber},
		{"GET /play/word", seated, (*request).chooseMode},
		{"GET /play/puzzles", seated, (*request).chooseVariant},
		{"POST /play/word", seated, (*request).startWord},
		{"POST /play/daily", players, (*request).startDaily},
		{"GET /play/challenge", players, (*request).chooseChallenge},
		{"POST /play/challenge", players, (*request).startChallenge},
		{"GET /game/{id}", seated, (*request).showGame},
		{"POST /game/{id}", seated, (*request).move},

		{"GET /difficulty", seated, (*request).chooseLevel},
		{"POST /difficulty", seated, (*request).setLevel},
		{"GET /scores", players, (*request).scores},
		{"GET /statistics", players, (*request).statistics},
		{"GET /leaderboard", players, (*request).leaderboard},
		{"GET /check", seated, (*request).checkForm},
		{"POST /check", seated, (*request).check},
		{"GET /make", seated, (*request).suggest},

		{"GET /", anyone, func(*request) error { return errNoPage }},
	}
}

func (s *Site) routes() http.Handler {
	mux := http.NewServeMux()
	for _, route := range routes() {
		mux.Handle(route.pattern, s.handle(route.who, route.answer))
	}
	mux.HandleFunc("GET /static/{name}", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "max-age=600")
		http.ServeFileFS(w, r, files, "static/"+r.PathValue("name"))
	})
	return mux
}
