package roster

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// maxStem leaves room for a number within the 32 characters of a login.
const maxStem = 28

// joiners stand inside a word: apostrophes, and the zero-width ones.
var joiners = strings.NewReplacer("'", "", "’", "", "ʼ", "", "ʻ", "", "`", "", "´", "", "\u200c", "", "\u200d", "")

// LoginOf turns "Zoë O'Test" into "zoe.otest". A namesake's login adds a number to that.
func LoginOf(name string) string {
	name = inOneScript(joiners.Replace(plain(name)))
	isGap := func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.Nd) && r != '-' }
	var parts []string
	for _, part := range strings.FieldsFunc(name, isGap) {
		if part = strings.Trim(part, "-"); part != "" {
			parts = append(parts, part)
		}
	}
	stem := []rune(strings.Join(parts, "."))
	stem = stem[:min(len(stem), maxStem)]
	return strings.TrimRight(string(stem), ".-")
}

// inOneScript keeps, of the scripts that a login cannot mix, the one with the most letters.
func inOneScript(name string) string {
	lookalikes := []*unicode.RangeTable{unicode.Latin, unicode.Cyrillic, unicode.Greek}
	letters := map[*unicode.RangeTable]int{}
	for _, script := range lookalikes {
		for _, r := range name {
			if unicode.Is(script, r) {
				letters[script]++
			}
		}
	}
	kept := slices.MaxFunc(lookalikes, func(a, b *unicode.RangeTable) int { return letters[a] - letters[b] })
	isOfOther := func(r rune) bool { return unicode.In(r, lookalikes...) && !unicode.Is(kept, r) }
	return string(slices.DeleteFunc([]rune(name), isOfOther))
}

// spelledOut holds the Latin letters that are not a plain one with an accent.
var spelledOut = map[rune]string{
	'ß': "ss", 'æ': "ae", 'œ': "oe", 'ø': "o", 'ł': "l", 'đ': "d", 'ð': "d", 'þ': "th", 'ı': "i", 'ħ': "h",
}

// plain returns text in lower case, without the marks that people leave out when
// they type: accents on Latin letters, and the vowels of Arabic and Hebrew.
func plain(text string) string {
	var kept strings.Builder
	var base rune // the letter that a mark stands on
	for _, r := range strings.ToLower(norm.NFKD.String(text)) {
		const tatweel = '\u0640' // only stretches an Arabic word
		if r == tatweel || unicode.IsMark(r) && isOptional(r, base) {
			continue
		}
		if !unicode.IsMark(r) {
			base = r
		}
		kept.WriteString(cmp.Or(spelledOut[r], string(r)))
	}
	return norm.NFC.String(kept.String())
}

func isOptional(mark, base rune) bool {
	isPartOfLetter := mark >= '\u0653' && mark <= '\u0655' // madda and hamza, as in آ and أ
	return unicode.In(base, unicode.Latin, unicode.Arabic, unicode.Hebrew) && !isPartOfLetter
}
