package pwgen

import (
	"math"
	"math/big"
	"slices"
)

// The limits on rules, which keep any answer within a few seconds.
const (
	maxStates   = 4096 // 12 different requirements, or fewer that are repeated
	maxTableMiB = 128
	maxSteps    = 20e6 // cells of the table, whether or not they are kept
)

// A census counts the passwords that meet a policy, exactly, length by length.
//
// A state is how many characters each requirement still wants, as the digits of
// one number; 0 wants none. A tail is what the limits on runs need to know of the
// characters so far; with no such limit there is only one.
type census struct {
	policy
	alphabet []byte
	serves   []uint16 // for each of the alphabet, a bit for each requirement
	states   int
	tails    tails
	totals   []*big.Int // by length, as far as countUpTo has gone
	// rows count, by length, the ways to go on from each state and tail. Only the
	// last is kept until the passwords are to be numbered.
	rows []row
}

// A row is indexed by state, and then by tail.
type row []big.Int

func newCensus(p policy) (*census, error) {
	c := &census{policy: p, alphabet: p.allowed.list(), states: 1}
	for _, r := range p.required {
		c.states *= r.count + 1
		if c.states > maxStates {
			const reason = "that is past the limit of 12 different requirements, or fewer that are repeated"
			return nil, p.errorAt(r.at, reason)
		}
	}
	for _, char := range c.alphabet {
		var serves uint16
		for i, r := range p.required {
			if r.set.has(char) {
				serves |= 1 << i
			}
		}
		c.serves = append(c.serves, serves)
	}
	c.tails = newTails(c.alphabet, c.serves, p.maxRepeat.value, p.maxSequence.value)
	return c, nil
}

// start is the state that wants everything.
func (c *census) start() int { return c.states - 1 }

// after returns the state that follows a character which serves some requirements.
func (c *census) after(state int, serves uint16) int {
	place := 1
	for i, r := range c.required {
		isWanted := state/place%(r.count+1) > 0
		if isWanted && serves>>i&1 == 1 {
			state -= place
		}
		place *= r.count + 1
	}
	return state
}

func (c *census) cell(r row, state, tail int) *big.Int { return &r[state*len(c.tails.steps)+tail] }

func (c *census) countUpTo(length int) error {
	cells := float64(c.states) * float64(len(c.tails.steps))
	if cells*float64(length) > maxSteps || 2*cells*c.cellBytes(length) > maxTableMiB<<20 {
		return c.tooLarge(length)
	}
	if c.rows == nil {
		c.rows = []row{c.firstRow(), nil}
		c.totals = []*big.Int{new(big.Int).Set(c.cell(c.rows[0], c.start(), noTail))}
	}
	for len(c.totals) <= length {
		next := c.nextRow(c.rows[0], c.rows[1])
		c.rows = []row{next, c.rows[0]} // whose memory serves again
		c.totals = append(c.totals, new(big.Int).Set(c.cell(next, c.start(), noTail)))
	}
	return nil
}

// keepRows counts again, for [census.appendNumbered].
func (c *census) keepRows(length int) error {
	cells := float64(c.states) * float64(len(c.tails.steps)) * float64(length)
	if cells*c.cellBytes(length/2) > maxTableMiB<<20 {
		return c.tooLarge(length)
	}
	c.rows = []row{c.firstRow()}
	for len(c.rows) < length {
		c.rows = append(c.rows, c.nextRow(c.rows[len(c.rows)-1], nil))
	}
	return nil
}

func (c *census) cellBytes(length int) float64 {
	const header = 80
	return header + float64(length)*math.Log2(float64(len(c.alphabet)))/8
}

func (c *census) tooLarge(length int) error {
	const reason = "counting such passwords of %d characters is past the limit of %d MiB; ask for shorter ones"
	return c.errorAt(0, reason, length, maxTableMiB)
}

// firstRow has one way to add nothing, wherever nothing is wanted.
func (c *census) firstRow() row {
	first := make(row, c.states*len(c.tails.steps))
	for tail := range len(c.tails.steps) {
		c.cell(first, 0, tail).SetInt64(1)
	}
	return first
}

// nextRow puts one character before each shorter way. It counts every character
// as the start of a new run, and then corrects for the few that go on with one.
func (c *census) nextRow(shorter, spare row) row {
	next := spare
	if next == nil {
		next = make(row, len(shorter))
	}
	var size, product big.Int
	after := make([]int, len(c.alphabet))
	for state := range c.states {
		all := c.cell(next, state, noTail).SetInt64(0)
		for _, g := range c.tails.groups {
			then := c.after(state, g.serves)
			all.Add(all, product.Mul(c.cell(shorter, then, g.tail), size.SetInt64(int64(len(g.members)))))
			for _, char := range g.members {
				after[char] = then
			}
		}
		for tail := noTail + 1; tail < len(c.tails.steps); tail++ {
			ways := c.cell(next, state, tail).Set(all)
			for _, s := range c.tails.steps[tail] {
				ways.Sub(ways, c.cell(shorter, after[s.char], c.tails.fresh[s.char]))
				if s.tail != forbidden {
					ways.Add(ways, c.cell(shorter, after[s.char], s.tail))
				}
			}
		}
	}
	return next
}

// appendNumbered appends the password that has a number, from 0 up to their
// total. It uses up number, and needs [census.keepRows].
func (c *census) appendNumbered(dst []byte, length int, number *big.Int) []byte {
	state := c.start()
	tail := noTail
	for _, rest := range slices.Backward(c.rows[:length]) {
		for char := range c.alphabet {
			nextTail := c.tails.after(tail, char)
			if nextTail == forbidden {
				continue
			}
			nextState := c.after(state, c.serves[char])
			ways := c.cell(rest, nextState, nextTail)
			if number.Cmp(ways) < 0 {
				dst = append(dst, c.alphabet[char])
				state = nextState
				tail = nextTail
				break
			}
			number.Sub(number, ways)
		}
	}
	return dst
}
