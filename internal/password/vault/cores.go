package vault

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/breaker/breaker/internal/slicex"
)

// maxRotations bounds time and memory. A password that would have more than its share is compared only whole.
const maxRotations = 32 * MaxEntries

// rings read passwords with the end joined to the start. A change at the start, at the end, at both
// or in the middle is then one stretch of a ring, and what was kept, the core, is another.
type rings struct {
	shortestCore, longestRing int      // in characters
	texts                     []string // each two times over, so that every rotation is a substring
	entries                   []int    // whose password each text is
	rotations                 []rotation
}

// A rotation is a ring as it reads from one of its characters on.
type rotation struct {
	ring  int32
	start uint16 // in bytes
	core  uint16 // how many characters from there another ring must share
}

// linkCores joins the entries whose passwords share a core. Those with equal ones must be joined already.
func linkCores(entries []entry, l links) {
	r := rings{shortestCore: 8, longestRing: maxRotations / max(len(entries), 1)}
	if len(entries) > 10_000 { // among so many, two random passwords share 8 characters by chance
		r.shortestCore = 9
	}
	most := 0
	for _, e := range entries {
		most += min(len(e.password), r.longestRing)
	}
	r.rotations = make([]rotation, 0, most) // growing it would take several times the memory
	for i, e := range entries {
		if e.isPIN() || l.first(i) != i || len(e.password) > maxFolded {
			continue
		}
		password := fold(e.password)
		r.add(i, password)
		if core := e.coreBesideSite(password); core != "" { // such a core may be short
			r.addWhole(i, core)
		}
	}
	r.link(l)
}

// add asks for a core that is two fifths of the password, or more where chance would give that:
// 14 characters if it has no letter, and of a passphrase all but one word.
func (r *rings) add(entry int, password string) {
	const shortestLetterless = 14
	words := wordsOf(password)
	if isMostlySymbols(password) {
		words = []string{password}
	}
	text := strings.Join(words, "")
	length := utf8.RuneCountInString(text)
	core := max(r.shortestCore, utf8.RuneCountInString(password)*2/5)
	if !strings.ContainsFunc(text, unicode.IsLetter) {
		core = max(core, shortestLetterless)
	}
	if core >= length || length > r.longestRing {
		r.addWhole(entry, text)
		return
	}
	ring := r.addRing(entry, text)
	inWords := isPhrase(words)
	start := 0
	lastWord := utf8.RuneCountInString(words[len(words)-1]) // in characters: what the rotation ends with
	for _, word := range words {
		for i, char := range []rune(word) {
			needed := core
			if inWords {
				needed = max(core, length-lastWord)
			}
			r.rotations = append(r.rotations, rotation{ring, uint16(start), uint16(needed)})
			start += utf8.RuneLen(char)
			lastWord = i + 1
		}
	}
}

// addWhole asks that another password share all of a text.
func (r *rings) addWhole(entry int, text string) {
	whole := rotation{ring: r.addRing(entry, text), core: uint16(utf8.RuneCountInString(text))}
	r.rotations = append(r.rotations, whole)
}

func (r *rings) addRing(entry int, text string) int32 {
	r.texts = append(r.texts, text+text)
	r.entries = append(r.entries, entry)
	return int32(len(r.texts) - 1)
}

// link sorts the rotations, so that those that start alike stand together. It is then enough to
// compare each with the nearest one on either side whose core is no longer than its own.
func (r *rings) link(l links) {
	slices.SortFunc(r.rotations, func(a, b rotation) int { return strings.Compare(r.text(a), r.text(b)) })
	var earlier []rotation // whose cores grow toward the last
	for _, t := range r.rotations {
		for _, other := range slices.Backward(earlier) {
			if sharedStart(r.text(t), r.text(other)) >= int(max(t.core, other.core)) {
				l.join(r.entries[t.ring], r.entries[other.ring])
			}
			if other.core < t.core {
				break
			}
			earlier = earlier[:len(earlier)-1]
		}
		earlier = append(earlier, t)
	}
}

func (r *rings) text(t rotation) string {
	twice := r.texts[t.ring]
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

// shortestRest is the least that must be left of a password when its site or its numbers are taken off.
const shortestRest = 3

func wordsOf(password string) []string {
	return strings.FieldsFunc(withoutOuterNumbers(password), isSymbol)
}

// coreBesideSite returns the words of a folded password without the name of the entry or its site.
// It returns "" if the password holds neither, or if too little is left.
func (e entry) coreBesideSite(password string) string {
	for _, name := range []string{foldAndJoin(e.name), fold(e.site.brand())} {
		before, after, hasName := strings.Cut(password, name)
		if !hasName || len(name) < shortestRest {
			continue
		}
		if core := strings.Join(wordsOf(before+after), ""); len(core) >= shortestRest {
			return core
		}
	}
	return ""
}

// withoutOuterNumbers keeps a year or 123456 from making different words alike.
// The numbers stay if little else is left, or if one is long enough to be a core itself.
func withoutOuterNumbers(password string) string {
	const longNumber = 10
	rest := strings.TrimFunc(password, func(r rune) bool { return !unicode.IsLetter(r) })
	numbers := strings.FieldsFunc(password, func(r rune) bool { return !unicode.IsDigit(r) })
	isLong := func(number string) bool { return len(number) >= longNumber }
	if len(rest) < shortestRest || slices.ContainsFunc(numbers, isLong) {
		return password
	}
	return rest
}

func isMostlySymbols(password string) bool {
	chars := []rune(password)
	return 2*slicex.Count(chars, isSymbol) > len(chars)
}

func isPhrase(words []string) bool {
	const fewestWords = 3
	hasDigit := func(word string) bool { return strings.ContainsFunc(word, unicode.IsDigit) }
	return len(words)-slicex.Count(words, hasDigit) >= fewestWords
}

func isSymbol(r rune) bool { return !unicode.In(r, unicode.L, unicode.N) }
