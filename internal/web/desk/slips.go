package desk

import (
	"context"
	"crypto/rand"
	"html/template"
	"slices"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/web/httpx"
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
	logins := map[string]bool{}
	for _, slip := range slips {
		logins[slip.Name] = true
	}
	batch := slipBatch{ID: rand.Text(), Slips: slips}
	d.remember(func(m *memory) {
		m.batches = append(withoutSlips(m.batches, logins), batch)
	})
	return batch.Path()
}

func withoutSlips(batches []slipBatch, logins map[string]bool) (kept []slipBatch) {
	for _, batch := range batches {
		isStale := func(s classroom.Slip) bool { return logins[s.Name] }
		batch.Slips = slices.DeleteFunc(slices.Clone(batch.Slips), isStale)
		if len(batch.Slips) > 0 {
			kept = append(kept, batch)
		}
	}
	return kept
}

type slipsPage struct {
	slipBatch
	Address addressView
	Sheet   template.HTML
}

func (r *request) showSlips() (httpx.Answer, error) {
	batches := r.desk.recall().batches
	i := slices.IndexFunc(batches, func(b slipBatch) bool { return b.ID == r.Query("batch") })
	if i < 0 {
		return httpx.Tell("/", "Those slips are no longer held. New slip, beside a pupil's name, makes another."), nil
	}
	address, err := r.desk.address()
	if err != nil {
		return nil, err
	}
	address.Batch = batches[i].ID
	signInCode := func(login string) (template.HTML, error) { // fills in the login, and holds no password
		return qrCode(httpx.WithQuery(address.URL()+"/signin", "name", login))
	}
	sheet, err := classroom.Sheet{Slips: batches[i].Slips, Address: address.URL(), Code: signInCode}.HTML()
	return httpx.Show("slips", "Slips", slipsPage{slipBatch: batches[i], Address: address, Sheet: sheet}), err
}

func (r *request) newSlip() (httpx.Answer, error) {
	login := r.Field("name")
	if err := r.class.CheckPlayer(login); err != nil {
		return nil, err
	}
	if !r.IsConfirmed() {
		return r.Ask(httpx.Question{
			Title: "A new slip for " + login + "?",
			Text:  "Their present password stops working, and they are logged out. Their games and marks stay.",
			Yes:   "Yes, make a new password",
			No:    httpx.Link{Label: "Keep the password", Path: "/"},
		}), nil
	}
	slips, err := r.class.NewSlips(context.WithoutCancel(r.Context()), login)
	if err != nil {
		return nil, err
	}
	return httpx.Tell(r.desk.holdSlips(slips), "The earlier password of "+slips[0].FullName+" no longer works."), nil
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
	r.desk.remember(func(m *memory) {
		m.batches = slices.DeleteFunc(slices.Clone(m.batches), func(b slipBatch) bool { return b.ID == id })
	})
	return httpx.Redirect{To: "/"}, nil
}
