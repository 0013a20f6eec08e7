package classroom

import (
	"context"
	"crypto/rand"

	"github.com/breaker/breaker/pkg/accounts"
	"github.com/breaker/breaker/pkg/pwgen"
)

const (
	// slipLength is brought within the store's rule.
	slipLength = 10
	// slipCharacters need no Shift key, hold no look-alikes, and with no vowels
	// spell no rude word.
	slipCharacters = "bcdfghjkmnpqrstvwxyz23456789"
)

// A Slip is what one pupil needs to sign in.
type Slip = accounts.Newcomer

// newSlip returns a slip with a random password that meets the store's rule.
func (c Class) newSlip(login, fullName string) (Slip, error) {
	rule := c.store.PasswordRule(login)
	length := min(max(slipLength, rule.MinLength), rule.MaxLength)
	generator, err := pwgen.NewRandom(rand.Reader, pwgen.RandomOptions{Length: length, Chars: slipCharacters})
	if err != nil {
		return Slip{}, err
	}
	password, err := generator.Append(nil)
	return Slip{Name: login, FullName: fullName, Password: string(password)}, err
}

// NewSlips gives all the pupils a new password, or none of them. It
// unblocks them too, and ends their sign-ins.
func (c Class) NewSlips(ctx context.Context, pupils ...Pupil) (slips []Slip, err error) {
	slips = make([]Slip, len(pupils))
	for i, pupil := range pupils {
		if slips[i], err = c.newSlip(pupil.Name, pupil.RealName()); err != nil {
			return nil, err
		}
	}
	if err := c.Enroll(ctx, accounts.Enrolment{Resets: slips}); err != nil {
		return nil, err
	}
	return slips, nil
}
