package pwgen

import (
	"bufio"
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
	source   *bufio.Reader
	sides    uint64
	perWord  int
	outcomes uint64 // of one word's rolls together
	word     uint64
	left     int // rolls in word
}

func newDie(source io.Reader, sides int) *die {
	const mostPerWord, mostOutcomes = 60, 1 << 60 // so at most one word in 16 is dropped
	d := &die{source: bufio.NewReader(source), sides: uint64(sides), outcomes: 1}
	for ; d.perWord < mostPerWord && d.outcomes <= mostOutcomes/d.sides; d.perWord++ {
		d.outcomes *= d.sides
	}
	return d
}

func (d *die) roll() (int, error) {
	for d.left == 0 {
		if err := binary.Read(d.source, binary.LittleEndian, &d.word); err != nil {
			return 0, readError(err)
		}
		lastRemainder := d.word * d.outcomes
		if lastRemainder >= -d.outcomes%d.outcomes { // 2^64 mod outcomes
			d.left = d.perWord
		}
	}
	face, rest := bits.Mul64(d.word, d.sides)
	d.word = rest
	d.left--
	return int(face), nil
}

func readError(err error) error { return fmt.Errorf("reading random bytes: %w", err) }
