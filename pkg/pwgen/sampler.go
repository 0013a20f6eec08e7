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
	draws := new(big.Int).Quo(power(len(c.alphabet), length), c.total(length))
	if draws.Cmp(big.NewInt(mostRedraws)) < 0 {
		return c.redrawing(newDie(source, len(c.alphabet)), length), nil
	}
	if err := c.keepRows(length); err != nil {
		return nil, err
	}
	return func(dst []byte) ([]byte, error) {
		number, err := rand.Int(source, c.total(length))
		if err != nil {
			return dst, readError(err)
		}
		return c.appendNumbered(dst, length, number), nil
	}, nil
}

// redrawing draws a password that breaks a rule again, whole: patching it would
// make some passwords likelier than others.
func (c *census) redrawing(d *die, length int) drawFunc {
	// One lookup gives a face's character and the requirements that it serves.
	var faces [128]uint32
	for i, char := range c.alphabet {
		faces[i] = uint32(c.serves[i])<<8 | uint32(char)
	}
	all := uint32(1)<<len(c.required) - 1
	repeated := slices.DeleteFunc(slices.Clone(c.required), func(r requirement) bool { return r.count == 1 })
	return func(dst []byte) ([]byte, error) {
		longer := slices.Grow(dst, length)[:len(dst)+length]
		for {
			rolls, err := d.roll(length)
			if err != nil {
				return dst, err
			}
			password := longer[len(dst):][:len(rolls)]
			var seen uint32
			for i, roll := range rolls {
				face := faces[roll%128]
				password[i] = byte(face)
				seen |= face
			}
			hasRequired := seen>>8 == all && holdsEnough(password, repeated)
			if hasRequired && !hasLongRun(password, c.maxRepeat.value, c.maxSequence.value) {
				return longer, nil
			}
		}
	}
}

func holdsEnough(password []byte, required []requirement) bool {
	for i := range required {
		r := &required[i]
		var held uint64
		for _, char := range password {
			held += r.set[char/64%2] >> (char % 64) & 1
		}
		if held < uint64(r.count) {
			return false
		}
	}
	return true
}
