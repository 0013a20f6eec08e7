package desk

import (
	"context"
	"crypto/rand"
	"html/template"
	"slices"

	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/internal/web/httpx"
	"github.com/breaker/breaker/pkg/accounts"
)

// A slipBatch is the slips of one step.
type slipBatch struct {
	ID    string
	Slips []classroom.Slip
}

// Path leads to the page to print.
func (b slipBatch) Path() string { return httpx.WithQuery("/desk/slips", "batch", b.ID) }

// holdSlips remembers slips until they are printed, and returns their page. It drops
// the same pupils' earlier slips, whose passwords no longer work.
func (d *Desk) holdSlips(slips []classroom.Slip) (path string) {
	logins := slicex.Map(slips, func(slip classroom.Slip) string { return slip.Name })
	d.dropSlips(logins)
	batch := slipBatch{ID: rand.Text(), Slips: slips}
	batches := append(slices.Clone(*d.batches.Load()), batch)
	d.batches.Store(&batches)
	return batch.Path()
}

// waitingSlips returns the names on the slips that are still to be printed.
func (d *Desk) waitingSlips() (names []string) {
	for _, batch := range *d.batches.Load() {
		for _, slip := range batch.Slips {
			names = append(names, slip.FullName)
		}
	}
	return names
}

func (d *Desk) dropSlips(logins []string) {
	d.editSlips(func(slips []classroom.Slip) []classroom.Slip {
		return slices.DeleteFunc(slips, func(s classroom.Slip) bool { return slices.Contains(logins, s.Name) })
	})
}

// correctSlip puts a pupil's new name on a slip that is still to be printed.
func (d *Desk) correctSlip(login string, to accounts.Listing) {
	d.editSlips(func(slips []classroom.Slip) []classroom.Slip {
		if i := slices.IndexFunc(slips, func(s classroom.Slip) bool { return s.Name == login }); i >= 0 {
			slips[i].Name = to.Name
			slips[i].FullName = to.FullName
		}
		return slips
	})
}

// editSlips gives edit a copy of each batch, and forgets those that it leaves empty.
func (d *Desk) editSlips(edit func([]classroom.Slip) []classroom.Slip) {
	var kept []slipBatch
	for _, batch := range *d.batches.Load() {
		if batch.Slips = edit(slices.Clone(batch.Slips)); len(batch.Slips) > 0 {
			kept = append(kept, batch)
		}
	}
	d.batches.Store(&kept)
}

type slipsPage struct {
	slipBatch
	Address addressView
	Sheet   template.HTML
}

func (r *request) showSlips() (httpx.Answer, error) {
	batches := *r.desk.batches.Load()
	i := slices.IndexFunc(batches, func(b slipBatch) bool { return b.ID == r.Query("batch") })
	if i < 0 {
		return httpx.Tell("/", "Those slips are no longer held. New slip, beside a pupil's name, makes another."), nil
	}
	address := r.desk.address(r.settings.Address)
	address.Batch = batches[i].ID
	signInCode := func(login string) (template.HTML, error) { // fills in the login, and holds no password
		link := httpx.WithQuery(address.URL()+"/signin", "name", login)
		return qrCode(httpx.WithQuery(link, "class", classroom.ClassOf(r.desk.Store.Path())))
	}
	sheet := classroom.Sheet{Slips: batches[i].Slips, Class: r.Viewer.Name, Address: address.URL(), Code: signInCode}
	html, err := sheet.HTML()
	return httpx.Show("slips", "Slips", slipsPage{slipBatch: batches[i], Address: address, Sheet: html}), err
}

func (r *request) newSlips(chosen selection) (httpx.Answer, error) {
	if !r.IsConfirmed() {
		const effect = "Their present password stops working, and they are logged out. Their games and marks stay."
		return r.Ask(httpx.Question{
			Title: english.PluralWord(len(chosen.logins), "A new slip", "New slips") + " for " + chosen.title + "?",
			Text:  chosen.names + effect,
			Yes:   "Yes, make " + english.PluralWord(len(chosen.logins), "a new password", "new passwords"),
			No:    httpx.Link{Label: "Keep the password", Path: "/"},
		}), nil
	}
	slips, err := r.class.NewSlips(context.WithoutCancel(r.Context()), chosen.pupils...)
	if err != nil {
		return nil, err
	}
	return httpx.Tell(r.desk.holdSlips(slips), "The earlier password of "+chosen.title+" no longer works."), nil
}

func (r *request) forgetSlips() (httpx.Answer, error) {
	id := r.Field("batch")
	if !r.IsConfirmed() {
		return r.Ask(httpx.Question{
			Title: "Are the slips printed?",
			Text:  "breaker will forget these passwords, and cannot show them again.",
			Yes:   "Yes, forget them",
			No:    httpx.Link{Label: "Back to the slips", Path: slipBatch{ID: id}.Path()},
		}), nil
	}
	kept := slices.DeleteFunc(slices.Clone(*r.desk.batches.Load()), func(b slipBatch) bool { return b.ID == id })
	r.desk.batches.Store(&kept)
	return httpx.Redirect{To: "/"}, nil
}
