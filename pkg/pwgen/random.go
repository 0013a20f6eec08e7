package pwgen

import (
	"cmp"
	"errors"
	"fmt"
	"io"
)

const (
	maxLength     = 1024
	defaultLength = 20
	lookalikes    = "0O1Il"
	symbols       = "%+,-./:=@_" // none needs quoting in a shell
)

// RandomOptions describes passwords of random characters. They are drawn from
// a-z, A-Z and 0-9 and hold each of those, unless Rules or Chars is set.
type RandomOptions struct {
	Length       int    // 1 to 1024 characters, or 0 for the default: see [NewRandom]
	Symbols      bool   // add %+,-./:=@_
	NoLookalikes bool   // drop 0O1Il
	Exclude      string // drop these characters too

	// Rules are a site's, in Apple's passwordrules language. A requirement that
	// is given n times wants n characters, and no password holds a space.
	Rules string
	// Chars is the alphabet, of printable ASCII with ranges and POSIX classes, as in
	// "0-9a-f" or "[:alnum:]_".
	Chars string
	// Bits, in place of Length, asks for the shortest passwords with that entropy.
	Bits int
}

// NewRandom returns a generator that is equally likely to give each password
// that meets the options. Pass [crypto/rand.Reader] as source. A fault in the
// rules is a [*RuleError].
//
// The default length is 20, brought within the rules. If that gives fewer than
// [StrongBits], it is as much longer as they need and the rules allow.
func NewRandom(source io.Reader, opts RandomOptions) (*Generator, error) {
	usual, err := opts.generator(source)
	if err != nil || opts.Length != 0 || opts.Bits != 0 || usual.entropy >= StrongBits {
		return usual, err
	}
	strong := opts
	strong.Bits = StrongBits
	generator, err := strong.generator(source)
	if err == nil {
		return generator, nil
	}
	p, _ := opts.policy()
	if p.maxLength.value == 0 || p.maxLength.value > maxLength {
		return nil, err
	}
	if p.maxLength.value <= defaultLength {
		return usual, nil
	}
	opts.Length = p.maxLength.value
	return opts.generator(source)
}

func (o RandomOptions) generator(source io.Reader) (*Generator, error) {
	p, err := o.policy()
	if err != nil {
		return nil, err
	}
	if p.maxRepeat.value >= o.longest(p) { // it can never be passed, and would only swell the count
		p.maxRepeat = limit{}
	}
	counts, err := newCensus(p)
	if err != nil {
		return nil, err
	}
	length, err := o.length(counts)
	if err != nil {
		return nil, err
	}
	draw, err := counts.sampler(source, length)
	if err != nil {
		return nil, err
	}
	return &Generator{entropy: log2(counts.totals[length]), draw: draw}, nil
}

func (o RandomOptions) policy() (p policy, err error) {
	excluded := setOf(" " + o.Exclude)
	if o.NoLookalikes {
		excluded = excluded.with(setOf(lookalikes))
	}
	switch {
	case o.Rules != "" && o.Chars != "", o.Symbols && o.Rules+o.Chars != "":
		err = errors.New("choose one of symbols, rules and a set of characters")
	case o.Rules != "":
		p, err = parseRules(o.Rules)
	case o.Chars != "":
		p.allowed, err = parseChars(o.Chars)
	default:
		p = o.eachClass(excluded)
	}
	if err != nil {
		return p, err
	}
	p.allowed = p.allowed.without(excluded)
	for _, r := range p.required {
		if r.set.without(excluded).isEmpty() {
			return p, p.errorAt(r.at, "none of its characters can be used")
		}
	}
	if p.allowed.isEmpty() {
		return p, p.errorAt(0, "every character of the alphabet is excluded")
	}
	return p, nil
}

// eachClass requires the classes of characters that exclusions do not empty.
func (o RandomOptions) eachClass(excluded charset) (p policy) {
	classes := []charset{span('a', 'z'), span('A', 'Z'), span('0', '9')}
	if o.Symbols {
		classes = append(classes, setOf(symbols))
	}
	for _, class := range classes {
		if !class.without(excluded).isEmpty() {
			p.require(class, 0)
		}
	}
	return p
}

// longest bounds the length that will be chosen.
func (o RandomOptions) longest(p policy) int {
	if o.Bits > 0 {
		return min(cmp.Or(p.maxLength.value, maxLength), maxLength)
	}
	return cmp.Or(o.Length, max(defaultLength, p.minLength.value, p.enough()))
}

// enough characters always suffice for the requirements, with another between any two.
func (p *policy) enough() (n int) {
	for _, r := range p.required {
		n += 2 * r.count
	}
	return n
}

// length returns one at which there are passwords, and up to which c has counted.
func (o RandomOptions) length(c *census) (int, error) {
	least := max(c.minLength.value, 1)
	most := min(cmp.Or(c.maxLength.value, maxLength), maxLength)
	switch {
	case least > most:
		return 0, c.errorAt(c.minLength.at, "that is more than the longest password allowed, of %d characters", most)
	case o.Bits < 0, o.Bits > 0 && o.Length != 0:
		return 0, errors.New("ask for a length or for a positive number of bits")
	case o.Bits > 0:
		return c.shortest(least, most, o.Bits)
	case o.Length == 0:
		return c.nearest(least, most, defaultLength)
	case o.Length < 1 || o.Length > maxLength:
		return 0, fmt.Errorf("a password has 1 to %d characters, not %d", maxLength, o.Length)
	case o.Length < least:
		return 0, c.errorAt(c.minLength.at, "a length of %d is too short", o.Length)
	case o.Length > most:
		return 0, c.errorAt(c.maxLength.at, "a length of %d is too long", o.Length)
	}
	return c.nearest(o.Length, o.Length, o.Length)
}

// shortest returns the first length whose passwords have so many bits.
func (c *census) shortest(least, most, bits int) (int, error) {
	for length := least; length <= most && hasBits(power(len(c.alphabet), most), bits); length++ {
		if err := c.countUpTo(length); err != nil {
			return 0, err
		}
		if hasBits(c.totals[length], bits) {
			return length, nil
		}
	}
	return 0, c.errorAt(c.maxLength.at, "no password of up to %d such characters has %d bits", most, bits)
}

// nearest returns the length closest to wanted at which there are passwords.
func (c *census) nearest(least, most, wanted int) (int, error) {
	needed := c.enough()
	wanted = min(max(wanted, least), most)
	for distance := 0; distance <= max(wanted-least, min(needed, most)-wanted); distance++ {
		for _, length := range []int{wanted + distance, wanted - distance} {
			if length < least || length > most {
				continue
			}
			if err := c.countUpTo(length); err != nil {
				return 0, err
			}
			if c.totals[length].Sign() > 0 {
				return length, nil
			}
		}
	}
	return 0, c.blame(wanted)
}

// blame finds the rule that leaves no password of a length: the first
// requirement too many, or else the limit on runs.
func (c *census) blame(length int) error {
	if c.text == "" {
		return fmt.Errorf("a length of %d cannot hold all %d classes of characters", length, len(c.required))
	}
	for i, r := range c.required {
		fewer, err := newCensus(policy{allowed: c.allowed, required: c.required[:i+1]})
		if err != nil {
			return err
		}
		if err := fewer.countUpTo(length); err != nil {
			return err
		}
		if fewer.totals[length].Sign() == 0 {
			return c.errorAt(r.at, "a length of %d cannot hold all that is required", length)
		}
	}
	at := max(c.maxRepeat.at, c.maxSequence.at)
	return c.errorAt(at, "every password of %d characters would have a longer run", length)
}
