package web

import (
	"context"
	"crypto/rand"
	"slices"

	"github.com/breaker/breaker/internal/class/classroom"
)

// A slipBatch is the slips of one step.
type slipBatch struct {
	ID    string
	Slips []classroom.Slip
}

// Path leads to the page to print.
func (b slipBatch) Path() string { return withQuery("/desk/slips", "batch", b.ID) }

// holdSlips drops the same pupils' earlier ones, whose passwords no longer work.
func (d *Desk) holdSlips(slips []classroom.Slip) (path string) {
	logins := map[string]bool{}
	for _, slip := range slips {
		logins[slip.Name] = true
	}
	batch := slipBatch{ID: rand.Text(), Slips: slips}
	d.change(func(p *papers) {
		p.batches = append(withoutSlips(p.batches, logins), batch)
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
}

// SignInURL fills in the login, and holds no password.
func (p slipsPage) SignInURL(login string) string {
	return withQuery(p.Address.URL()+"/signin", "name", login)
}

func (r *deskRequest) showSlips() error {
	batches := r.desk.look().batches
	i := slices.IndexFunc(batches, func(b slipBatch) bool { return b.ID == r.Form.Get("batch") })
	if i < 0 {
		return r.tell("/", "Those slips are no longer held. New slip, beside a pupil's name, makes another.")
	}
	address, err := r.viewAddress(batches[i].Path())
	if err != nil {
		return err
	}
	return render(r.exchange, "slips", "Slips", slipsPage{slipBatch: batches[i], Address: address})
}

func (r *deskRequest) newSlip() error {
	r.back = "/"
	slips, err := r.class.NewSlips(context.WithoutCancel(r.Context()), r.field("name"))
	if err != nil {
		return err
	}
	return r.tell(r.desk.holdSlips(slips), "The earlier password of "+slips[0].FullName+" no longer works.")
}

func (r *deskRequest) forgetSlips() error {
	id := r.field("batch")
	if r.mustAsk() {
		return r.askFirst("Are the slips printed?", confirmation{
			Question: "breaker will forget these passwords, and cannot show them again.",
			Yes:      "Yes, forget them",
			No:       link{"Back to the slips", slipBatch{ID: id}.Path()},
		})
	}
	r.desk.change(func(p *papers) {
		p.batches = slices.DeleteFunc(slices.Clone(p.batches), func(b slipBatch) bool { return b.ID == id })
	})
	return r.redirect("/")
}
