package pwgen

import (
	"errors"
	"fmt"
	"io"
	"math"
	"math/big"
	"math/bits"
	"strings"
)

const (
	maxLength  = 1024
	lookalikes = "0O1Il"
	symbols    = "%+,-./:=@_" // none needs quoting in a shell
)

// RandomOptions describes passwords drawn from a-z, A-Z and 0-9.
type RandomOptions struct {
	Length       int    // 1 to 1024 characters
	Symbols      bool   // add %+,-./:=@_
	NoLookalikes bool   // drop 0O1Il
	Exclude      string // drop these characters too
}

// NewRandom returns a generator of passwords in which each class of characters
// left in the alphabet appears at least once. Pass [crypto/rand.Reader] as source.
func NewRandom(source io.Reader, opts RandomOptions) (*Generator, error) {
	classes := opts.classes()
	switch {
	case opts.Length < 1 || opts.Length > maxLength:
		return nil, fmt.Errorf("a password has 1 to %d characters, not %d", maxLength, opts.Length)
	case len(classes) == 0:
		return nil, errors.New("every character of the alphabet is excluded")
	case opts.Length < len(classes):
		return nil, fmt.Errorf("a length of %d cannot hold all %d classes of characters", opts.Length, len(classes))
	}

	alphabet := strings.Join(classes, "")
	var classBit []uint8
	for i, class := range classes {
		for range len(class) {
			classBit = append(classBit, 1<<i)
		}
	}
	allClasses := uint8(1)<<len(classes) - 1
	die, faces := newDie(source, len(alphabet)), make([]int, opts.Length)

	// A password that lacks a class is drawn again whole: patching it would
	// make some passwords likelier than others.
	draw := func(dst []byte) ([]byte, error) {
		for {
			if err := die.roll(faces); err != nil {
				return dst, err
			}
			password, seen := dst, uint8(0)
			for _, face := range faces {
				password = append(password, alphabet[face])
				seen |= classBit[face]
			}
			if seen == allClasses {
				return password, nil
			}
		}
	}
	return &Generator{entropy: log2(countPasswords(classes, opts.Length)), draw: draw}, nil
}

// classes returns the classes of characters that are not emptied by exclusions.
func (o RandomOptions) classes() []string {
	all := []string{"abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789"}
	if o.Symbols {
		all = append(all, symbols)
	}
	if o.NoLookalikes {
		o.Exclude += lookalikes
	}
	var left []string
	for _, class := range all {
		kept := strings.FieldsFunc(class, func(r rune) bool { return strings.ContainsRune(o.Exclude, r) })
		if len(kept) > 0 {
			left = append(left, strings.Join(kept, ""))
		}
	}
	return left
}

// countPasswords counts the strings that use every class, by inclusion and
// exclusion over the classes left out.
func countPasswords(classes []string, length int) *big.Int {
	count := new(big.Int)
	for omitted := range uint(1) << len(classes) {
		size := 0
		for i, class := range classes {
			if omitted&(1<<i) == 0 {
				size += len(class)
			}
		}
		term := new(big.Int).Exp(big.NewInt(int64(size)), big.NewInt(int64(length)), nil)
		if bits.OnesCount(omitted)%2 == 1 {
			term.Neg(term)
		}
		count.Add(count, term)
	}
	return count
}

func log2(n *big.Int) float64 {
	var mantissa big.Float
	exponent := new(big.Float).SetInt(n).MantExp(&mantissa)
	fraction, _ := mantissa.Float64()
	return float64(exponent) + math.Log2(fraction)
}
