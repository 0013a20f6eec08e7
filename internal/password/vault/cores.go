package vault

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A ring is what counts of a password, with its end joined to its start. A change at the start, at the end,
// at both or in the middle is then one stretch of the ring, and what was kept, the core, is another.
type ring struct {
	twice  string // the text two times over, so that every stretch is a substring
	length int    // of the text, in characters
	core   int    // how many of those another password must share
}

// newRing asks for a core that is two fifths of the password, or more where chance would give that.
func newRing(password string, shortestCore, longestRing int) ring {
	password = fold(password)
	words := strings.FieldsFunc(withoutOuterNumbers(password), isSymbol)
	text := cmp.Or(strings.Join(words, ""), password)
	length := utf8.RuneCountInString(text)
	core := max(shortestCore, utf8.RuneCountInString(password)*2/5)
	if isPhrase(words) { // two of which may share half of their words
		core = max(core, length-longest(words))
	}
	isNumber := !strings.ContainsFunc(text, unicode.IsLetter) // which shares long stretches by chance
	if core > length || length > longestRing || isNumber {
		core = length
	}
	return ring{twice: text + text, length: length, core: core}
}

// withoutOuterNumbers keeps a year or 123456 from making different words alike.
// The numbers stay if little else is left, or if one is long enough to be a core itself.
func withoutOuterNumbers(password string) string {
	const shortestRest, longNumber = 3, 10
	rest := strings.TrimFunc(password, func(r rune) bool { return !unicode.IsLetter(r) })
	numbers := strings.FieldsFunc(password, func(r rune) bool { return !unicode.IsDigit(r) })
	if len(rest) < shortestRest || longest(numbers) >= longNumber {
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

func longest(words []string) (length int) {
	for _, word := range words {
		length = max(length, utf8.RuneCountInString(word))
	}
	return length
}

// A turn is a ring as it reads from one of its characters on.
type turn struct{ ring, start int32 }

// maxTurns bounds time and memory. A ring that is longer than its share of them is compared only as a whole.
const maxTurns = 32 * MaxEntries

// linkCores joins the entries whose passwords share a core. Those with equal ones must be joined already.
func linkCores(entries []entry, l links) {
	shortestCore := 8
	if len(entries) > 10_000 { // among so many, two random passwords share 8 characters by chance
		shortestCore = 9
	}
	longestRing := maxTurns / max(len(entries), 1)
	rings := make([]ring, len(entries))
	most := 0
	for _, e := range entries {
		most += min(len(e.password), longestRing)
	}
	turns := make([]turn, 0, most) // growing it would take several times the memory
	for i, e := range entries {
		if e.isPIN() || l.first(i) != i || len(e.password) > maxFolded {
			continue
		}
		r := newRing(e.password, shortestCore, longestRing)
		rings[i] = r
		for start := range r.twice[:len(r.twice)/2] {
			turns = append(turns, turn{int32(i), int32(start)})
			if r.core == r.length {
				break
			}
		}
	}
	linkTurns(turns, rings, l)
}

// linkTurns sorts the turns, so that those that start alike stand together. It is then enough to
// compare each with the nearest one on either side whose core is no longer than its own.
func linkTurns(turns []turn, rings []ring, l links) {
	text := func(t turn) string {
		twice := rings[t.ring].twice
		return twice[t.start:][:len(twice)/2]
	}
	slices.SortFunc(turns, func(a, b turn) int { return strings.Compare(text(a), text(b)) })
	var earlier []turn // whose cores grow toward the last
	for _, t := range turns {
		core := rings[t.ring].core
		for _, other := range slices.Backward(earlier) {
			otherCore := rings[other.ring].core
			if sharedStart(text(t), text(other)) >= max(core, otherCore) {
				l.join(int(t.ring), int(other.ring))
			}
			if otherCore < core {
				break
			}
			earlier = earlier[:len(earlier)-1]
		}
		earlier = append(earlier, t)
	}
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
