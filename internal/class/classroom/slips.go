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

// slipPasswords returns a source of passwords that meet the rule.
func slipPasswords(rule accounts.PasswordRule) (func() string, error) {
	length := min(max(slipLength, rule.MinLength), rule.MaxLength)
	generator, err := pwgen.NewRandom(rand.Reader, pwgen.RandomOptions{Length: length, Chars: slipCharacters})
	if err != nil {
		return nil, err
	}
	return func() string {
		password, _ := generator.Append(nil) // crypto/rand never fails
		return string(password)
	}, nil
}

// NewSlips gives all the named players a new password, or none of them. It
// unblocks them too, and ends their sign-ins.
func (c Class) NewSlips(ctx context.Context, logins ...string) ([]Slip, error) {
	newPassword, err := slipPasswords(c.store.PasswordRule(""))
	if err != nil {
		return nil, err
	}
	pupils, err := c.Find(logins...)
	if err != nil {
		return nil, err
	}
	var slips []Slip
	for _, pupil := range pupils {
		slips = append(slips, Slip{Name: pupil.Name, FullName: pupil.RealName(), Password: newPassword()})
	}
	if err := c.Enroll(ctx, accounts.Enrolment{Resets: slips}); err != nil {
		return nil, err
	}
	return slips, nil
}
