package pupil

import (
	"errors"
	"fmt"
	"strings"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/class/roster"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/web/httpx"
	"github.com/breaker/breaker/pkg/accounts"
)

var errOtherViewer = prose.NewError(prose.Conflict, "Someone else is signed in",
	"That page was opened for someone who has since logged out of this browser, so nothing was done.")

// A request is one from a pupil, with what the cookie says of who that is.
type request struct {
	*httpx.Request
	site     *Site
	settings classroom.Settings // as they hold on this site, now
	visitor  *visitor           // nil for a stranger
	session  *accounts.Session  // nil except for a signed-in player
	ended    error              // why the cookie is no longer good, or nil
}

func (s *Site) serve(raw *httpx.Request, route route) (httpx.Answer, error) {
	r := &request{Request: raw, site: s}
	r.Viewer.Site = s.Class
	var err error
	if r.settings, err = s.readSettings(); err != nil {
		return nil, err
	}
	if err := r.identify(); err != nil {
		return nil, err
	}
	if r.session != nil && !r.IsRefresh() {
		if err := r.session.Touch(); err != nil {
			s.OnFailure(err) // the request itself may still succeed
		}
	}
	r.Viewer = r.viewer()
	who := route.audience
	if err := r.checkOwner(who); err != nil {
		return nil, err
	}
	isAllowed := who.strangers || r.session != nil || who.guests && r.visitor != nil
	if !isAllowed {
		return r.turnAway(), nil
	}
	handle := func() (httpx.Answer, error) { return route.handle(r) }
	switch {
	case who.strangers && r.IsPost():
		return r.InTurn(r.nameLane(), handle)
	case r.visitor == nil, route.Path == httpx.NotePath: // a note may have to say that the lane is full
		return r.InTurn("", handle)
	}
	return r.InTurn(r.visitor.id, func() (httpx.Answer, error) {
		r.visitor.user.Player.Session = r.session // each of a player's devices has its own
		return handle()
	})
}

// checkOwner refuses a form or a refresh from a page that was drawn for another class, or for someone else.
func (r *request) checkOwner(who audience) error {
	if r.ForgetLastSite() && r.visitor == nil && !r.IsPost() {
		r.Note.Notice = "The class has changed. " + r.site.whichClass()
	}
	if r.IsForAnotherSite() {
		return r.errOtherClass()
	}
	if r.visitor != nil && r.IsForSomeoneElse() && (!who.strangers || r.IsRefresh()) {
		return errOtherViewer
	}
	return nil
}

func (s *Site) whichClass() string {
	if s.Class == "" || s.Class == classroom.UsualClass {
		return "This is now the usual class."
	}
	return "This is now " + s.Class + "."
}

func (r *request) errOtherClass() error {
	text := "That page was for another class, and you are logged out of that class. " + r.site.whichClass()
	if r.IsPost() {
		text += " Nothing else was done."
	}
	if r.session != nil {
		text += " " + r.session.Name() + " of this class is still signed in here."
	}
	return prose.NewError(prose.Conflict, "The class has changed", text)
}

// readSettings asks the store each time, so that the desk's switches hold for every server at once.
// While the store cannot be read, the last settings hold, since a guest needs nothing else of it.
func (s *Site) readSettings() (classroom.Settings, error) {
	settings, err := classroom.ReadSettings(s.Store)
	if err == nil {
		settings.NoSignup = settings.NoSignup || s.Access.NoSignup
		settings.NoGuests = settings.NoGuests || s.Access.NoGuests
		s.lastSettings.Store(&settings)
	}
	if last := s.lastSettings.Load(); err != nil && last != nil {
		return *last, nil
	}
	return settings, err
}

// playerID returns the ID of a player's visitor. After a restore, an account's number may be someone else's.
func (r *request) playerID(session *accounts.Session) string {
	return fmt.Sprint("player-", session.AccountID(), "-", r.settings.Restore)
}

// nameLane returns the lane that all tries at one account share, however its name is typed.
func (r *request) nameLane() string {
	if r.name() == "" {
		return ""
	}
	return "name " + accounts.NameKey(roster.LoginOf(r.name()))
}

// identify finds out whose the cookie is. It asks the store each time, so that a block takes effect at once.
func (r *request) identify() error {
	cookie := r.Cookie()
	switch {
	case cookie == "":
		return nil
	case strings.HasPrefix(cookie, guestPrefix):
		if !r.settings.NoGuests {
			r.visitor = r.site.visitors.guest(cookie, r.Address())
		}
		return nil
	}
	session, err := r.site.Store.ResumeFrom(r.Address(), accounts.Token(cookie))
	switch {
	case errors.Is(err, accounts.ErrDenied):
		r.ended = err
	case err != nil:
		return err
	case session.Player() == nil:
		r.ended = accounts.ErrSignedOut
	default:
		r.session = session
		r.visitor = r.site.visitors.player(r.playerID(session), session)
	}
	return nil
}

func (r *request) viewer() httpx.Viewer {
	if r.visitor == nil {
		return r.Viewer
	}
	links := []httpx.Link{{Label: "Menu", Path: "/"}}
	if r.session == nil {
		links = append(links, httpx.Link{Label: "Sign in", Path: "/signin"})
	}
	if r.session == nil && !r.settings.NoSignup {
		links = append(links, httpx.Link{Label: "Create account", Path: "/signup"})
	}
	viewer := httpx.Viewer{ID: r.visitor.id, Name: "Guest", Site: r.site.Class, Links: links}
	if r.session != nil {
		viewer.Name = r.session.Name()
	}
	return viewer
}

// turnAway leads to the menu, which says so if a sign-in has ended.
func (r *request) turnAway() httpx.Answer {
	wasLoggedOut := r.IsPost() && r.visitor == nil && r.ended == nil
	if wasLoggedOut {
		return httpx.Tell("/", "Nobody is signed in here any more, so nothing was done.")
	}
	return httpx.Redirect{To: "/"}
}
