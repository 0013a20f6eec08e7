package web

import (
	"errors"
	"net"
	"net/http"
	"net/netip"
	"strings"

	"github.com/breaker/breaker/internal/class/roster"
	"github.com/breaker/breaker/pkg/accounts"
)

// A request is an exchange with a pupil.
type request struct {
	*exchange
	site    *Site
	visitor *visitor          // nil for a stranger
	session *accounts.Session // nil but for a player
	ended   error             // why its cookie is no longer good, or nil
}

func (s *Site) serve(x *exchange, route route) error {
	if !s.reached.Load() && (s.loopback || x.isFromElsewhere()) {
		s.reached.Store(true)
	}
	r := &request{exchange: x, site: s}
	if err := r.identify(); err != nil {
		return err
	}
	r.describeVisitor()
	if route.audience != anyone && r.visitor != nil && r.isForSomeoneElse() {
		return errOtherOwner
	}
	if !r.mayEnter(route.audience) {
		return r.turnAway()
	}
	if route.audience == anyone && r.isPost() {
		return r.inTurn(r.nameLane(), func() error { return route.answer(r) })
	}
	if r.visitor == nil || route.pattern == "GET "+notePath { // which may have to say that the lane is full
		return r.inTurn("", func() error { return route.answer(r) })
	}
	return r.inTurn(r.visitor.lane, func() error {
		r.visitor.sit(s.engine, r.session)
		return route.answer(r)
	})
}

// isFromElsewhere tells another device from the computer that runs the server.
func (x *exchange) isFromElsewhere() bool {
	local, _ := x.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	remote, err := netip.ParseAddrPort(x.RemoteAddr)
	return local != nil && err == nil && remote.Addr().Unmap() != local.AddrPort().Addr().Unmap()
}

// nameLane is shared by all tries at one account, however its name is typed.
func (r *request) nameLane() string {
	if r.name() == "" {
		return ""
	}
	return "name " + accounts.NameKey(roster.LoginOf(r.name()))
}

// identify asks the store each time, so that a block takes effect at once.
func (r *request) identify() error {
	cookie := r.cookie()
	switch {
	case cookie == "":
		return nil
	case strings.HasPrefix(cookie, guestPrefix):
		if !r.site.doors.Load().NoGuests {
			r.visitor = r.site.visitors.guest(cookie, r.isPost())
		}
		return nil
	}
	session, err := r.site.store.Resume(accounts.Token(cookie))
	switch {
	case errors.Is(err, accounts.ErrDenied):
		r.ended = err
	case err != nil:
		return err
	case session.Player() == nil:
		r.ended = accounts.ErrSignedOut
	default:
		r.session = session
		r.visitor = r.site.visitors.player(session)
	}
	return nil
}

func (r *request) describeVisitor() {
	if r.visitor == nil {
		return
	}
	r.owner = r.visitor.lane
	r.header = header{Who: r.visitor.name, Links: []link{{"Menu", "/"}}, Logout: true}
	if r.session != nil {
		return
	}
	r.header.Links = append(r.header.Links, link{"Sign in", "/signin"})
	if !r.site.doors.Load().NoSignup {
		r.header.Links = append(r.header.Links, link{"Create account", "/signup"})
	}
}

func (r *request) mayEnter(who audience) bool {
	return who.strangers || r.session != nil || who.guests && r.visitor != nil
}

// turnAway leads to the menu, which says so if a sign-in has ended.
func (r *request) turnAway() error {
	wasLoggedOut := r.isFromPage() && r.visitor == nil && r.ended == nil
	if wasLoggedOut {
		return r.tell("/", "Nobody is signed in here any more, so nothing was done.")
	}
	return r.redirect("/")
}
