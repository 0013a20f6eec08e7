package desk

import (
	"fmt"
	"net/url"

	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/web/httpx"
	"github.com/breaker/breaker/pkg/accounts"
)

const (
	rollPath    = "/desk/roll"
	correctPath = "/desk/correct"
)

// A rollPage never refreshes itself, so that no row moves while the teacher ticks.
type rollPage struct {
	Pupils    []classroom.Pupil
	Import    accounts.Import
	AllTicked bool
}

func (r *request) showRoll() (httpx.Answer, error) {
	pupils, err := r.class.Pupils()
	if err != nil {
		return nil, err
	}
	last, err := r.class.LastImport()
	return httpx.Show("roll", "Pupils", rollPage{pupils, last, r.Form.Has("all")}), err
}

// A selection is the pupils that a form names.
type selection struct {
	pupils []classroom.Pupil
	logins []string
	title  string // a name, or how many they are
	names  string // the first few
}

// withSelection makes a handler of one that acts on the pupils whom its form names.
func withSelection(handle func(*request, selection) (httpx.Answer, error)) handler {
	return func(r *request) (httpx.Answer, error) {
		pupils, err := r.class.Find(r.IDs("pupil")...)
		if err != nil {
			return nil, err
		}
		if len(pupils) == 0 {
			return nil, prose.Refusef("Tick at least one pupil first.")
		}
		s := selection{pupils: pupils}
		var names []string
		for _, pupil := range pupils {
			s.logins = append(s.logins, pupil.Name)
			names = append(names, pupil.RealName())
		}
		s.title = english.Plural(len(pupils), "pupil", "pupils")
		if len(pupils) == 1 {
			s.title = pupils[0].Name
		}
		if s.title != names[0] {
			s.names = classroom.SomeOf(names) + ". "
		}
		return handle(r, s)
	}
}

// withPupil is [withSelection] for one pupil.
func withPupil(handle func(*request, classroom.Pupil) (httpx.Answer, error)) handler {
	return func(r *request) (httpx.Answer, error) {
		pupils, err := r.class.Find(r.ID("pupil"))
		if err != nil {
			return backToList(rollPath, err)
		}
		return handle(r, pupils[0])
	}
}

func (r *request) block(chosen selection) (httpx.Answer, error) {
	if !r.IsConfirmed() {
		return r.Ask(httpx.Question{
			Title: "Block " + chosen.title + "?",
			Text:  chosen.names + "They are logged out and taken off the leaderboards, until you unblock them.",
			Yes:   "Yes, block",
			No:    httpx.Link{Label: "Block nobody", Path: rollPath},
		}), nil
	}
	_, err := r.class.SetBlocked(true, chosen.logins...)
	return httpx.Tell(rollPath, "Blocked "+chosen.title+". Unblock is on the page Class."), err
}

func (r *request) deletePupils(chosen selection) (httpx.Answer, error) {
	if !r.IsConfirmed() {
		return r.Ask(httpx.Question{
			Title: "Delete " + chosen.title + "?",
			Text:  chosen.names + "This deletes their accounts and all their results, for good.",
			Yes:   "Yes, delete " + chosen.title,
			No:    httpx.Link{Label: "Delete nobody", Path: rollPath},
		}), nil
	}
	deleted, err := r.class.Remove(chosen.logins...)
	r.desk.dropSlips(deleted)
	return httpx.Tell(rollPath, "Deleted "+chosen.title+"."), err
}

func (r *request) undoImport() (httpx.Answer, error) {
	if r.IsConfirmed() {
		undone, err := r.class.UndoImport(r.Field("import"))
		r.desk.dropSlips(undone.Made)
		return httpx.Tell(rollPath, "The import is undone."), err
	}
	last, err := r.class.LastImport()
	if err != nil {
		return nil, err
	}
	if last.ID == "" {
		return nil, prose.Refusef("There is no import to undo.")
	}
	return r.Ask(httpx.Question{
		Title:  "Undo the last import?",
		Text:   describeUndo(last),
		Yes:    "Yes, undo it",
		No:     httpx.Link{Label: "Keep it", Path: rollPath},
		Action: r.URL.Path,
		Fields: url.Values{"import": {last.ID}},
	}), nil
}

func describeUndo(last accounts.Import) (text string) {
	if len(last.Made) > 0 {
		made := english.Plural(len(last.Made), "account", "accounts")
		text = fmt.Sprintf("This deletes the %s that it made, for good: %s. ", made, classroom.SomeOf(last.Made))
	}
	if last.Played > 0 {
		text += english.Plural(last.Played, "of them has", "of them have") + " played since, and the results go too. "
	}
	if len(last.Changed) > 0 {
		text += "These get back the name, ID and e-mail address that they had: " +
			classroom.SomeOf(last.Changed) + "."
	}
	return text
}

type correctionPage struct {
	classroom.Correction
	ID int64
}

// correctionForm shows what was typed, if that was refused.
func (r *request) correctionForm(pupil classroom.Pupil) (httpx.Answer, error) {
	page := correctionPage{ID: pupil.ID}
	page.Correction = classroom.Correction{FirstName: pupil.FirstName, Surname: pupil.LastName, Login: pupil.Name}
	if r.Form.Has("login") {
		page.Correction = correctionIn(r.Query)
	}
	return httpx.Show("correct", "Correct "+pupil.RealName(), page), nil
}

func correctionIn(field func(string) string) classroom.Correction {
	return classroom.Correction{FirstName: field("first"), Surname: field("surname"), Login: field("login")}
}

func (r *request) correct(pupil classroom.Pupil) (httpx.Answer, error) {
	listing, err := r.class.Correct(pupil.Name, correctionIn(r.Field))
	if err != nil {
		return nil, err
	}
	r.desk.correctSlip(pupil.Name, listing)
	notice := fmt.Sprintf("%s signs in as %s, with the same password.", listing.FullName, listing.Name)
	return httpx.Tell(rollPath, notice), nil
}
