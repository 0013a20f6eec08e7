package classroom

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/breaker/breaker/internal/class/roster"
	"github.com/breaker/breaker/internal/newfile"
	"github.com/breaker/breaker/internal/textfile"
	"github.com/breaker/breaker/pkg/accounts"
)

// A Handout says where the new passwords of an import go. All of it is optional.
type Handout struct {
	// SlipsFile is a page to print, which appears once the accounts exist. It
	// never takes the place of another file, and only its owner can read it.
	SlipsFile string
	Address   string // for the slips
	Hashed    func() // hears of each password that is ready, from any goroutine
	// Show gets every pupil, the new ones with their passwords. Unless it succeeds
	// no account is made. It may take its time: the store is not locked.
	Show func([]roster.Pupil) error
}

// ErrSlipsLost means that an import made the accounts, but not the file of slips.
var ErrSlipsLost = errors.New("the accounts were made, but not the slips")

// Import carries out a plan, all or nothing, and returns the new pupils' slips.
func (c Class) Import(ctx context.Context, plan Plan, out Handout) ([]Slip, error) {
	if err := plan.Check(); err != nil {
		return nil, err
	}
	if err := c.clearDrafts(out.SlipsFile); err != nil {
		return nil, err
	}
	pupils := slices.Clone(plan.Pupils)
	enrolment, err := c.enrolment(pupils)
	if err != nil {
		return nil, err
	}
	slips := enrolment.Newcomers
	hasFile := out.SlipsFile != "" && len(slips) > 0
	if hasFile {
		if err := newfile.Check(out.SlipsFile); err != nil {
			return nil, explainFile(out.SlipsFile, err)
		}
	}
	var draft *newfile.Draft
	defer func() { draft.Discard() }()
	enrolment.Hashed = out.Hashed
	enrolment.HandOut = func() (err error) {
		if out.Show != nil {
			err = out.Show(pupils)
		}
		if err == nil && hasFile {
			draft, err = draftSlips(out, slips)
		}
		return err
	}
	if err := c.Enroll(ctx, enrolment); err != nil || !hasFile {
		return slips, err
	}
	if err := draft.Publish(); err != nil {
		return slips, fmt.Errorf("%w: %w", ErrSlipsLost, explainFile(out.SlipsFile, err))
	}
	return slips, nil
}

// clearDrafts removes the half-made file of slips that the last import left if it was killed.
// For the next import's sake, it notes where this one will put its own.
func (c Class) clearDrafts(slipsFile string) (err error) {
	settings, err := c.store.Settings()
	if err != nil {
		return err
	}
	if last := settings[slipsSetting]; last != "" {
		newfile.RemoveDrafts(last)
	}
	if slipsFile == "" {
		return nil
	}
	if slipsFile, err = filepath.Abs(slipsFile); err != nil {
		return err
	}
	return c.SetSetting(slipsSetting, slipsFile)
}

// enrolment gives each of the new pupils a password.
func (c Class) enrolment(pupils []roster.Pupil) (enrolment accounts.Enrolment, _ error) {
	for i, pupil := range pupils {
		if pupil.New {
			slip, err := c.newSlip(pupil.Name, pupil.FullName)
			if err != nil {
				return enrolment, err
			}
			pupils[i].Password = slip.Password
			enrolment.Newcomers = append(enrolment.Newcomers, slip)
		}
		if !pupil.Unsure {
			enrolment.Listings = append(enrolment.Listings, pupil.Listing)
		}
	}
	return enrolment, nil
}

// draftSlips writes the file before the accounts are made, so that a full disk stops both.
func draftSlips(out Handout, slips []Slip) (*newfile.Draft, error) {
	page, err := Sheet{Slips: slips, Address: out.Address}.draw("file")
	if err != nil {
		return nil, err
	}
	draft, err := newfile.Begin(out.SlipsFile, 0o600, func(partial string) error {
		return os.WriteFile(partial, []byte(page), 0o600)
	})
	if err != nil {
		return nil, explainFile(out.SlipsFile, err)
	}
	return draft, nil
}

func explainFile(path string, err error) error {
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists, and slips never overwrite a file", path)
	}
	return fmt.Errorf("cannot write %s: %w", path, textfile.Cause(err))
}
