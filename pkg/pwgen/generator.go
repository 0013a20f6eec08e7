package pwgen

import (
	"math"
	"math/big"
)

// StrongBits is the entropy that a default length reaches. It outlasts a year at 10 billion guesses a second.
const StrongBits = 59

// A Generator makes passwords of one shape, each of them equally likely.
// It is not safe for concurrent use.
type Generator struct {
	entropy float64
	draw    drawFunc
}

// A drawFunc appends a new password.
type drawFunc func(dst []byte) ([]byte, error)

// EntropyBits returns the base 2 logarithm of the number of possible passwords.
func (g *Generator) EntropyBits() float64 { return g.entropy }

// Append appends one new password to dst. It fails only if the source of
// randomness does.
func (g *Generator) Append(dst []byte) ([]byte, error) { return g.draw(dst) }

// hasBits reports whether so many passwords give at least that entropy. It is
// exact, where a logarithm would round.
func hasBits(count *big.Int, bits int) bool { return count.BitLen() > bits }

func power(base, exponent int) *big.Int {
	return new(big.Int).Exp(big.NewInt(int64(base)), big.NewInt(int64(exponent)), nil)
}

func log2(n *big.Int) float64 {
	var mantissa big.Float
	exponent := new(big.Float).SetInt(n).MantExp(&mantissa)
	fraction, _ := mantissa.Float64()
	return float64(exponent) + math.Log2(fraction)
}
