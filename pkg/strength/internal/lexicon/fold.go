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
	var folded strings.Builder
	for _, r := range norm.NFC.String(text) {
		folded.WriteString(FoldRune(r))
	}
	return folded.String()
}

// unaccented holds the letters that Unicode does not split into a plain letter and a mark.
var unaccented = map[rune]string{'ß': "ss", 'æ': "ae", 'œ': "oe", 'ł': "l", 'ø': "o", 'ı': "i"}

// FoldRune is [Fold] for one character, which may become two.
func FoldRune(r rune) string {
	r = unicode.ToLower(r)
	if r < utf8.RuneSelf {
		return string([]byte{byte(r)}) // a string of one byte needs no allocation
	}
	if plain, isListed := unaccented[r]; isListed {
		return plain
	}
	if base := norm.NFD.String(string(r))[0]; base < utf8.RuneSelf {
		return string(rune(base))
	}
	return string(r)
}
