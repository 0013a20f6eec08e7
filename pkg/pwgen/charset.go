package pwgen

// A charset is a set of printable ASCII characters, one bit for each.
type charset [2]uint64

func span(first, last byte) (set charset) {
	for c := first; c <= last; c++ {
		set[c/64] |= 1 << (c % 64)
	}
	return set
}

// setOf ignores what is not printable ASCII.
func setOf(text string) (set charset) {
	for _, c := range []byte(text) {
		if c >= ' ' && c <= '~' {
			set = set.with(span(c, c))
		}
	}
	return set
}

func (s charset) with(other charset) charset    { return charset{s[0] | other[0], s[1] | other[1]} }
func (s charset) without(other charset) charset { return charset{s[0] &^ other[0], s[1] &^ other[1]} }
func (s charset) has(c byte) bool               { return s[c/64]>>(c%64)&1 == 1 }
func (s charset) isEmpty() bool                 { return s == charset{} }

// list returns the characters in order.
func (s charset) list() (chars []byte) {
	for c := byte(' '); c <= '~'; c++ {
		if s.has(c) {
			chars = append(chars, c)
		}
	}
	return chars
}
