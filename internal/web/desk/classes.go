package desk

import (
	"cmp"
	"errors"
	"os"
	"slices"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/web/httpx"
)

const classesPath = "/desk/classes"

// otherClasses returns the stores that the desk can switch to.
func (d *Desk) otherClasses() []string {
	stores := slices.Concat(d.Folder.Stores(), d.OtherStores)
	slices.Sort(stores)
	return slices.DeleteFunc(slices.Compact(stores), func(store string) bool {
		_, err := os.Stat(store)
		return err != nil || store == d.Store.Path()
	})
}

func (r *request) showClasses() (httpx.Answer, error) {
	var classes []httpx.Link
	for _, store := range r.desk.otherClasses() {
		classes = append(classes, httpx.Link{Label: r.desk.Describe(store), Path: store})
	}
	return httpx.Show("classes", "All classes", classes), nil
}

func (r *request) switchClass() (httpx.Answer, error) {
	store := r.Field("store")
	if !slices.Contains(r.desk.otherClasses(), store) {
		return nil, prose.Refusef("That class is open already, or is no longer there.")
	}
	if !r.IsConfirmed() {
		return r.askToLeave("Switch to "+r.desk.Describe(store)+"?", "", "Yes, switch"), nil
	}
	other, err := r.desk.OpenStore(store)
	if err != nil {
		return nil, prose.WithKind(err, prose.Refused)
	}
	_, err = classroom.ReadSettings(other)
	if err := errors.Join(err, other.Close()); err != nil {
		return nil, prose.WithKind(err, prose.Refused)
	}
	return r.goOnWith(store), nil
}

func (r *request) startClass() (httpx.Answer, error) {
	store, exists, err := r.desk.Folder.Find(r.Field("name"))
	if err != nil {
		return nil, prose.WithKind(err, prose.Refused)
	}
	if exists {
		return nil, prose.Refusef("There is a class called %s already.", classroom.ClassOf(store))
	}
	if !r.IsConfirmed() {
		const samePassword = " The new class gets this one's teacher's password."
		return r.askToLeave("Start "+r.desk.Describe(store)+"?", samePassword, "Yes, start it"), nil
	}
	other, err := r.desk.OpenStore(store)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(r.class.SharePassword(other), other.Close()); err != nil {
		return nil, err
	}
	return r.goOnWith(store), nil
}

func (r *request) askToLeave(title, more, yes string) httpx.Answer {
	return r.Ask(httpx.Question{
		Title: title,
		Text: "The pupils of this class are logged out, and their address then leads to that class. " +
			r.desk.whatLeavingKeeps() + more,
		Yes: yes,
		No:  httpx.Link{Label: "Stay with this class", Path: classesPath},
	})
}

func (r *request) goOnWith(store string) httpx.Answer {
	r.desk.TeachNext(store)
	farewell := httpx.Note{Title: switchingTitle, Notice: r.desk.Describe(store) + " opens in a moment."}
	return r.endLesson(farewell, cmp.Or(r.desk.StopLesson(), r.class.EndBrowserSignIns()))
}
