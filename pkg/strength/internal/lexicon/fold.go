package lexicon

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Fold returns text as a lexicon holds it: in lower case, and with no accents on
// Latin letters.
func Fold(text string) string {
	if utf8.RuneCountInString(text) == len(text) { // ASCII needs no tables
		return strings.ToLower(text)
	}
	var folded strings.Builder
	for _, r := range norm.NFC.String(text) {
		folded.WriteString(FoldRune(r))
	}
	return folded.String()
}

// FoldRune is [Fold] for one character, which may become two.
func FoldRune(r rune) string {
	r = unicode.ToLower(r)
	if r < utf8.RuneSelf {
		return string([]byte{byte(r)}) // a string of one byte needs no allocation
	}
	switch r {
	case 'ß':
		return "ss"
	case 'æ':
		return "ae"
	case 'œ':
		return "oe"
	case 'ł':
		return "l"
	case 'ø':
		return "o"
	case 'ı':
		return "i"
	}
	if base := norm.NFD.String(string(r))[0]; base < utf8.RuneSelf {
		return string(rune(base))
	}
	return string(r)
}
