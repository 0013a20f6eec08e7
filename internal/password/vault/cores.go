package vault

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxTurns bounds time and memory. A password that is longer than its share of them is compared only as a whole.
const maxTurns = 32 * MaxEntries

// rings read passwords with the end joined to the start. A change at the start, at the end, at both
// or in the middle is then one stretch of a ring, and what was kept, the core, is another.
type rings struct {
	shortestCore, longestRing int      // in characters
	texts                     []string // by entry, each two times over, so that every turn is a substring
	turns                     []turn
}

// A turn is a ring as it reads from one of its characters on.
type turn struct {
	entry int32
	start uint16 // in bytes
	core  uint16 // how many characters from there another ring must share
}

// linkCores joins the entries whose passwords share a core. Those with equal ones must be joined already.
func linkCores(entries []entry, l links) {
	r := rings{shortestCore: 8, longestRing: maxTurns / max(len(entries), 1), texts: make([]string, len(entries))}
	if len(entries) > 10_000 { // among so many, two random passwords share 8 characters by chance
		r.shortestCore = 9
	}
	most := 0
	for _, e := range entries {
		most += min(len(e.password), r.longestRing)
	}
	r.turns = make([]turn, 0, most) // growing it would take several times the memory
	for i, e := range entries {
		if !e.isPIN() && l.first(i) == i && len(e.password) <= maxFolded {
			r.add(int32(i), fold(e.password))
		}
	}
	r.link(l)
}

// add asks for a core that is two fifths of the password, or more where chance would give that:
// a number must be shared whole, and a passphrase all but one word.
func (r *rings) add(entry int32, password string) {
	words := strings.FieldsFunc(withoutOuterNumbers(password), isSymbol)
	text := cmp.Or(strings.Join(words, ""), password)
	r.texts[entry] = text + text
	length := utf8.RuneCountInString(text)
	core := max(r.shortestCore, utf8.RuneCountInString(password)*2/5)
	if core >= length || length > r.longestRing || !strings.ContainsFunc(text, unicode.IsLetter) {
		r.turns = append(r.turns, turn{entry, 0, uint16(length)})
		return
	}
	inWords := isPhrase(words)
	start := 0
	spare := utf8.RuneCountInString(words[len(words)-1]) // the length of the last word of the turn, or of its piece
	for _, word := range words {
		for i, char := range []rune(word) {
			needed := core
			if inWords {
				needed = max(core, length-spare)
			}
			r.turns = append(r.turns, turn{entry, uint16(start), uint16(needed)})
			start += utf8.RuneLen(char)
			spare = i + 1
		}
	}
}

// link sorts the turns, so that those that start alike stand together. It is then enough to
// compare each with the nearest one on either side whose core is no longer than its own.
func (r *rings) link(l links) {
	slices.SortFunc(r.turns, func(a, b turn) int { return strings.Compare(r.text(a), r.text(b)) })
	var earlier []turn // whose cores grow toward the last
	for _, t := range r.turns {
		for _, other := range slices.Backward(earlier) {
			if sharedStart(r.text(t), r.text(other)) >= int(max(t.core, other.core)) {
				l.join(int(t.entry), int(other.entry))
			}
			if other.core < t.core {
				break
			}
			earlier = earlier[:len(earlier)-1]
		}
		earlier = append(earlier, t)
	}
}

func (r *rings) text(t turn) string {
	twice := r.texts[t.entry]
	return twice[t.start:][:len(twice)/2]
}

// sharedStart counts the characters with which both texts start.
func sharedStart(a, b string) (count int) {
	for i, r := range a {
		if !strings.HasPrefix(b[i:], string(r)) {
			break
		}
		count++
	}
	return count
}

// withoutOuterNumbers keeps a year or 123456 from making different words alike.
// The numbers stay if little else is left, or if one is long enough to be a core itself.
func withoutOuterNumbers(password string) string {
	const shortestRest, longNumber = 3, 10
	rest := strings.TrimFunc(password, func(r rune) bool { return !unicode.IsLetter(r) })
	numbers := strings.FieldsFunc(password, func(r rune) bool { return !unicode.IsDigit(r) })
	isLong := func(number string) bool { return len(number) >= longNumber }
	if len(rest) < shortestRest || slices.ContainsFunc(numbers, isLong) {
		return password
	}
	return rest
}

func isPhrase(words []string) bool {
	const fewestWords = 3
	hasDigit := func(word string) bool { return strings.ContainsFunc(word, unicode.IsDigit) }
	return len(slices.DeleteFunc(slices.Clone(words), hasDigit)) >= fewestWords
}

func isSymbol(r rune) bool { return !unicode.In(r, unicode.L, unicode.N) }
