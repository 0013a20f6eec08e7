// Package web is the browser's front end: pages of links and forms that draw
// what the engines return. It holds no rule of the games or of the class.
package web

import (
	"crypto/sha256"
	"fmt"
	"sync/atomic"

	"github.com/hashicorp/golang-lru/v2/expirable"
	"golang.org/x/time/rate"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/pkg/accounts"
)

// Doors say who may come in without an account from the teacher.
type Doors struct{ NoSignup, NoGuests bool }

// Options are what a [Site] is made of.
type Options struct {
	Engine *play.Engine
	Store  *accounts.Store
	Doors
	// Loopback refuses a request for another host's name, by which a page from
	// elsewhere could reach a server that only this computer should.
	Loopback bool
	// OnFailure hears of what went wrong on the server's side, from any goroutine.
	OnFailure func(error)
}

// A Site is the [http.Handler] for the pupils of one class.
type Site struct {
	*base
	engine   *play.Engine
	store    *accounts.Store
	doors    atomic.Pointer[Doors]
	reached  atomic.Bool // a pupil's device has got through
	visitors *visitors
	signups  *rate.Limiter
	// What a browser last checked or was given, by its cookie.
	checked *expirable.LRU[string, string]
	made    *expirable.LRU[string, []play.Suggestion]
}

// New returns a site. Close it once it has answered its last request.
func New(opts Options) (*Site, error) {
	base, err := newBase("pupil", cookieName("breaker", opts.Store), opts.Loopback, opts.OnFailure)
	if err != nil {
		return nil, err
	}
	s := &Site{
		base:     base,
		engine:   opts.Engine,
		store:    opts.Store,
		visitors: newVisitors(opts.Engine),
		signups:  rate.NewLimiter(rate.Every(signupInterval), maxSignups),
		checked:  expirable.NewLRU[string, string](maxHeld, nil, heldFor),
		made:     expirable.NewLRU[string, []play.Suggestion](maxHeld, nil, heldFor),
	}
	s.doors.Store(&opts.Doors)
	for _, route := range routes() {
		s.handle(route.pattern, maxBody, func(x *exchange) error { return s.serve(x, route) })
	}
	return s, nil
}

// cookieName gives each store its own, since browsers share cookies between ports.
func cookieName(prefix string, store *accounts.Store) string {
	sum := sha256.Sum256([]byte(store.Path()))
	return fmt.Sprintf("%s-%x", prefix, sum[:6])
}
