package pwgen

import (
	"encoding/binary"
	"fmt"
	"io"
	"math/bits"
)

// A Generator makes passwords of one shape, each of them equally likely.
// It is not safe for concurrent use.
type Generator struct {
	entropy float64
	draw    func(dst []byte) ([]byte, error)
}

// EntropyBits returns the base 2 logarithm of the number of possible passwords.
func (g *Generator) EntropyBits() float64 { return g.entropy }

// Append appends one new password to dst. It fails only if the source of
// randomness does.
func (g *Generator) Append(dst []byte) ([]byte, error) { return g.draw(dst) }

// A die rolls unbiased numbers below sides. It reads its source in blocks and
// spends as few bits as it can, since the source is most of a password's cost.
type die struct {
	source io.Reader
	sides  uint64
	width  int // bits in one roll
	block  [4096]byte
	unread []byte
	pool   uint64
	pooled int
}

func newDie(source io.Reader, sides int) *die {
	return &die{source: source, sides: uint64(sides), width: bits.Len(uint(sides - 1))}
}

// roll fills faces with independent rolls.
func (d *die) roll(faces []int) error {
	pool, pooled, width := d.pool, d.pooled, d.width&63
	for i := 0; i < len(faces); {
		if pooled < width {
			if len(d.unread) == 0 {
				if _, err := io.ReadFull(d.source, d.block[:]); err != nil {
					d.pooled = 0
					return fmt.Errorf("reading random bytes: %w", err)
				}
				d.unread = d.block[:]
			}
			pool, pooled = binary.LittleEndian.Uint64(d.unread), 64
			d.unread = d.unread[8:]
		}
		face := pool & (1<<width - 1)
		pool, pooled = pool>>width, pooled-width
		faces[i] = int(face)
		if face < d.sides { // reducing a face that is too large would favour the small ones
			i++
		}
	}
	d.pool, d.pooled = pool, pooled
	return nil
}
