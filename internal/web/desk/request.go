package desk

import (
	"errors"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/web/httpx"
	"github.com/breaker/breaker/pkg/accounts"
)

var errOutOfDate = prose.NewError(prose.Conflict, "That page is out of date",
	"It was opened before a restart, a restore or a switch of classes, so nothing was done.")

// A request is one from someone at the teacher's laptop.
type request struct {
	*httpx.Request
	desk     *Desk
	session  *accounts.Session  // nil unless the teacher is signed in
	class    classroom.Class    // of that session
	settings classroom.Settings // of that class, as the request found them
	ended    error              // why a sign-in is no longer good, or nil
}

func (d *Desk) serve(raw *httpx.Request, route route) (httpx.Answer, error) {
	r := &request{Request: raw, desk: d}
	r.Viewer.Home = "To the desk"
	if err := r.identify(); err != nil {
		return nil, err
	}
	isAllowed := route.audience == anyone || r.session != nil
	handle := func() (httpx.Answer, error) {
		if route.audience == teacher && r.IsForSomeoneElse() && !r.IsRefresh() {
			return nil, errOutOfDate
		}
		return route.handle(r)
	}
	isForAnotherClass := r.IsForAnotherSite() && !r.IsRefresh() // a refresh goes on with this class, and says so
	switch {
	case isForAnotherClass && r.session == nil: // it may be a second tap on the button that made the switch
		return httpx.Tell("/", r.nowShown()+" Nothing else was done."), nil
	case isForAnotherClass:
		return nil, prose.NewError(prose.Conflict, "That page was for another class",
			"Nothing was done. "+r.nowShown())
	case !isAllowed && r.IsPost():
		return httpx.Tell("/", "Nothing was done: sign in first."), nil
	case !isAllowed:
		return httpx.Redirect{To: httpx.WithQuery("/", "next", r.URL.RequestURI())}, nil
	case r.IsPost():
		return r.InTurn("desk", handle)
	}
	return r.InTurn("", handle) // pages do not queue, so that a long import cannot stop the projector
}

func (r *request) nowShown() string {
	return "The desk has switched to: " + r.desk.Describe(r.desk.Store.Path()) + "."
}

// identify finds the teacher's sign-in, if the cookie stands for one.
func (r *request) identify() error {
	known, isKnown := r.desk.signIns.Get(r.Cookie())
	if !isKnown {
		return nil
	}
	session, err := r.desk.Store.ResumeFrom(r.Address(), known.Token())
	if errors.Is(err, accounts.ErrDenied) {
		r.ended = err
		return nil
	}
	if err != nil {
		return err
	}
	if !r.IsRefresh() && r.URL.Path != screenPath {
		if err := session.Touch(); err != nil {
			r.desk.OnFailure(err) // the request itself may still succeed
		}
	}
	r.session = session
	r.class = classroom.Open(r.desk.Store, session)
	r.Viewer.Name = r.desk.Describe(r.desk.Store.Path())
	r.Viewer.Links = []httpx.Link{
		{Label: "Class", Path: "/"},
		{Label: "Pupils", Path: rollPath},
		{Label: "Add pupils", Path: pupilsPath},
		{Label: "Challenges", Path: challengesPath},
		{Label: "Marks", Path: "/desk/marks"},
		{Label: "Backups", Path: backupsPath},
		{Label: "All classes", Path: classesPath},
	}
	if r.settings, err = classroom.ReadSettings(r.desk.Store); err != nil {
		return err
	}
	r.desk.noticeRestore(r.settings)
	r.Viewer.ID = r.desk.run + r.settings.Restore
	return nil
}

// backToList answers a request whose pupil or challenge could not be found. A refusal is shown on
// the list at path, since the form's own page has gone with its subject.
func backToList(path string, err error) (httpx.Answer, error) {
	if !prose.IsRefusal(err) {
		return nil, err
	}
	return httpx.Redirect{To: path, Note: httpx.Note{Problem: prose.Sentence(err)}}, nil
}
