package pwgen

import (
	"crypto/rand"
	"io"
	"math/big"
	"slices"
)

// mostRedraws is how many draws a password may need on average before numbering
// the passwords is quicker.
const mostRedraws = 100

// sampler returns a function that is equally likely to give each password of a
// length, of which there must be some.
func (c *census) sampler(source io.Reader, length int) (drawFunc, error) {
	draws := new(big.Int).Quo(power(len(c.alphabet), length), c.totals[length])
	if draws.Cmp(big.NewInt(mostRedraws)) < 0 {
		return c.redrawing(newDie(source, len(c.alphabet)), length), nil
	}
	if err := c.keepRows(length); err != nil {
		return nil, err
	}
	return func(dst []byte) ([]byte, error) {
		number, err := rand.Int(source, c.totals[length])
		if err != nil {
			return dst, readError(err)
		}
		return c.appendNumbered(dst, length, number), nil
	}, nil
}

// redrawing draws a password that breaks a rule again, whole: patching it would
// make some passwords likelier than others.
func (c *census) redrawing(d *die, length int) drawFunc {
	all := uint16(1)<<len(c.required) - 1
	repeated := slices.DeleteFunc(slices.Clone(c.required), func(r requirement) bool { return r.count == 1 })
	password := make([]byte, length)
	isUnmet := func(r requirement) bool { return countIn(r.set, password) < r.count }
	return func(dst []byte) ([]byte, error) {
		for {
			var served uint16
			for i := range password {
				face, err := d.roll()
				if err != nil {
					return dst, err
				}
				password[i] = c.alphabet[face]
				served |= c.serves[face]
			}
			hasRequired := served == all && !slices.ContainsFunc(repeated, isUnmet)
			if hasRequired && !hasLongRun(password, c.maxRepeat.value, c.maxSequence.value) {
				return append(dst, password...), nil
			}
		}
	}
}
