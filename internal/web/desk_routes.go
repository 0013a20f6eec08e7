package web

import (
	"errors"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/class/roster"
	"github.com/breaker/breaker/pkg/accounts"
)

type deskRoute struct {
	pattern  string
	audience audience // anyone, or teacherOnly
	answer   func(*deskRequest) error
}

func deskRoutes() []deskRoute {
	return []deskRoute{
		{"GET /{$}", anyone, (*deskRequest).home},
		{"POST /desk/setup", anyone, (*deskRequest).setUp},
		{"POST /desk/signin", anyone, (*deskRequest).signIn},
		{"POST /logout", teacherOnly, (*deskRequest).logout},

		{"GET /desk/pupils", teacherOnly, (*deskRequest).listForm},
		{"POST /desk/pupils", teacherOnly, (*deskRequest).takeList},
		{"GET /desk/logins", teacherOnly, (*deskRequest).showLogins},
		{"POST /desk/charset", teacherOnly, (*deskRequest).chooseCharset},
		{"POST /desk/columns", teacherOnly, (*deskRequest).chooseColumns},
		{"POST /desk/logins", teacherOnly, (*deskRequest).enrol},
		{"GET /desk/slips", teacherOnly, (*deskRequest).showSlips},
		{"POST /desk/slips", teacherOnly, (*deskRequest).newSlip},
		{"POST /desk/printed", teacherOnly, (*deskRequest).forgetSlips},
		{"POST /desk/doors", teacherOnly, (*deskRequest).switchDoor},
		{"POST /desk/address", teacherOnly, (*deskRequest).chooseAddress},

		{"GET /desk/projector", teacherOnly, (*deskRequest).projector},
		{"POST /desk/unblock", teacherOnly, (*deskRequest).unblock},
		{"GET /desk/challenges", teacherOnly, (*deskRequest).showChallenges},
		{"POST /desk/challenges", teacherOnly, (*deskRequest).draftChallenge},
		{"GET /desk/board", teacherOnly, (*deskRequest).showDraft},
		{"POST /desk/open", teacherOnly, (*deskRequest).openChallenge},
		{"POST /desk/close", teacherOnly, (*deskRequest).closeChallenge},
		{"POST /desk/reopen", teacherOnly, (*deskRequest).reopenChallenge},

		{"GET /desk/marks", teacherOnly, (*deskRequest).showMarks},
		{"GET /desk/marks.csv", teacherOnly, (*deskRequest).downloadMarks},
		{"GET /desk/backup", teacherOnly, (*deskRequest).downloadBackup},
		{"GET /desk/scores", teacherOnly, (*deskRequest).showScores},
		{"GET /desk/delete", teacherOnly, (*deskRequest).deleteForm},
		{"POST /desk/block", teacherOnly, (*deskRequest).block},
		{"POST /desk/delete", teacherOnly, (*deskRequest).deletePlayer},
		{"POST /desk/stop", teacherOnly, (*deskRequest).stop},
		{"GET /desk/stopped", teacherOnly, (*deskRequest).showStopped},

		{"GET " + notePath, anyone, func(r *deskRequest) error { return r.showNote() }},
		{"GET /", anyone, func(*deskRequest) error { return errNoPage }},
	}
}

func (route deskRoute) maxBody() int64 {
	const maxVocabulary = 1 << 20
	switch route.pattern {
	case "POST /desk/pupils":
		return roster.MaxPupils * roster.MaxRow
	case "POST /desk/challenges":
		return maxVocabulary
	}
	return maxBody
}

// A deskRequest is an exchange with someone at the teacher's laptop.
type deskRequest struct {
	*exchange
	desk    *Desk
	session *accounts.Session // nil unless the teacher is signed in
	class   classroom.Class   // of that session
	ended   error             // why a sign-in is no longer good, or nil
}

func (d *Desk) serve(x *exchange, route deskRoute) error {
	r := &deskRequest{exchange: x, desk: d}
	r.header.Home = "To the desk"
	if err := r.identify(); err != nil {
		return err
	}
	if route.audience == teacherOnly && r.session == nil {
		if r.isPost() {
			return r.tell("/", "Nothing was done: sign in first.")
		}
		return r.redirect("/")
	}
	lane := "" // a long import must not stop the projector
	if r.isPost() {
		lane = "desk"
	}
	return r.inTurn(lane, func() error { return route.answer(r) })
}

func (r *deskRequest) identify() error {
	r.desk.mu.Lock()
	session := r.desk.signIns[r.cookie()]
	r.desk.mu.Unlock()
	if session == nil {
		return nil
	}
	err := session.Check()
	if errors.Is(err, accounts.ErrDenied) {
		r.ended = err
		return nil
	}
	if err != nil {
		return err
	}
	r.session = session
	r.class = classroom.Open(r.desk.store, session)
	r.header.Who = r.desk.opts.Class
	r.header.Logout = true
	r.header.Links = []link{
		{"Class", "/"}, {"Add pupils", "/desk/pupils"}, {"Challenges", "/desk/challenges"}, {"Marks", "/desk/marks"},
	}
	return nil
}
