// Package pupil is the pupils' site: pages of links and forms that draw what the
// games' engine returns. It holds no rule of the games.
package pupil

import (
	"embed"
	"net"
	"net/http"
	"net/netip"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/web/httpx"
	"github.com/breaker/breaker/pkg/accounts"
)

// The limits, which docs/hosting.md lists.
const (
	maxSignups     = 1000 // at once, and then one more after each interval
	signupInterval = 10 * time.Second
)

var (
	//go:embed pages parts.html
	pages embed.FS
	//go:embed style.css
	style string
	//go:embed script.js
	script string
)

// Options are what a [Site] is made of.
type Options struct {
	Engine *play.Engine
	Store  *accounts.Store
	Class  string // by which the pages name it; may be empty
	// Access keeps people out of this site, whatever the teacher has chosen for the class.
	Access classroom.Access
	// Loopback says that the site listens on this computer alone.
	Loopback bool
	// OnFailure is told what went wrong on the server's side, from any goroutine.
	OnFailure func(error)
}

// A Site serves the pupils of one class.
type Site struct {
	*httpx.Server
	Options
	Blocks *classroom.BlockLimit // on the accounts that one address can block

	lastSettings atomic.Pointer[classroom.Settings]
	reached      atomic.Bool
	visitors     *visitors
	signups      *rate.Limiter
	hashing      queue
	boards       map[accounts.Game]board
}

// New returns a site.
func New(opts Options) *Site {
	server := httpx.New(httpx.Options{
		Pages:     pages,
		Functions: templateFunctions(),
		Style:     style,
		Script:    script,
		Name:      opts.Store.Path(),
		Loopback:  opts.Loopback,
		OnFailure: opts.OnFailure,
	})
	s := &Site{
		Server:   server,
		Options:  opts,
		Blocks:   classroom.NewBlockLimit(opts.Store, opts.Engine.Now),
		visitors: newVisitors(opts.Engine),
		signups:  rate.NewLimiter(rate.Every(signupInterval), maxSignups),
		hashing:  newQueue(),
		boards:   boards(),
	}
	for _, route := range s.routes() {
		s.Handle(route.Route, func(r *httpx.Request) (httpx.Answer, error) {
			if !s.WasReached() && (opts.Loopback || isFromAnotherDevice(r.Request)) {
				s.reached.Store(true)
			}
			return s.serve(r, route)
		})
	}
	return s
}

// WasReached reports whether any pupil's device has got through to the site.
func (s *Site) WasReached() bool { return s.reached.Load() }

func isFromAnotherDevice(r *http.Request) bool {
	local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	remote, err := netip.ParseAddrPort(r.RemoteAddr)
	return local != nil && err == nil && remote.Addr().Unmap() != local.AddrPort().Addr().Unmap()
}
