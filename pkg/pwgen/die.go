package pwgen

import (
	"encoding/binary"
	"fmt"
	"io"
	"math/bits"
)

// A die rolls unbiased numbers below sides. It reads its source in blocks and
// gets many rolls from each 64 bits, since the source is most of a password's cost.
//
// Multiplying a random word by sides moves one roll out of its top and leaves
// the rest for the next (Brackett-Rozinsky and Lemire, 2024). A word is dropped
// if its last remainder shows it to be one of the few that would favour some rolls.
type die struct {
	source  io.Reader
	sides   uint64
	perWord int
	unfair  uint64 // remainders below this
	block   []byte
	buffer  []uint32
	unused  []uint32 // the end of buffer
}

func newDie(source io.Reader, sides int) *die {
	const mostPerWord, mostOutcomes = 60, 1 << 60 // so at most one word in 16 is dropped
	d := &die{source: source, sides: uint64(sides), block: make([]byte, 4096)}
	outcomes := uint64(1)
	for ; d.perWord < mostPerWord && outcomes <= mostOutcomes/d.sides; d.perWord++ {
		outcomes *= d.sides
	}
	d.unfair = -outcomes % outcomes
	return d
}

// roll returns n independent rolls, which are good until the next call.
func (d *die) roll(n int) ([]uint32, error) {
	for len(d.unused) < n {
		if err := d.refill(); err != nil {
			return nil, err
		}
	}
	faces := d.unused[:n]
	d.unused = d.unused[n:]
	return faces, nil
}

func (d *die) refill() error {
	if _, err := io.ReadFull(d.source, d.block); err != nil {
		return readError(err)
	}
	if room := len(d.unused) + len(d.block)/8*d.perWord; len(d.buffer) < room {
		d.buffer = make([]uint32, 2*room)
	}
	filled := copy(d.buffer, d.unused)
	sides := d.sides
	for at := 0; at < len(d.block); at += 8 {
		rest := binary.LittleEndian.Uint64(d.block[at:])
		faces := d.buffer[filled : filled+d.perWord]
		for i := range faces {
			var face uint64
			face, rest = bits.Mul64(rest, sides)
			faces[i] = uint32(face)
		}
		if rest >= d.unfair {
			filled += len(faces)
		}
	}
	d.unused = d.buffer[:filled]
	return nil
}

func readError(err error) error { return fmt.Errorf("reading random bytes: %w", err) }
