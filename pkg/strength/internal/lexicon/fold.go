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

// ascii holds each ASCII character at its own index, to be sliced without allocating.
const ascii = "\x00\x01\x02\x03\x04\x05\x06\x07\x08\x09\x0a\x0b\x0c\x0d\x0e\x0f" +
	"\x10\x11\x12\x13\x14\x15\x16\x17\x18\x19\x1a\x1b\x1c\x1d\x1e\x1f" +
	" !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~\x7f"

// FoldRune is [Fold] for one character, which may become two.
func FoldRune(r rune) string {
	r = unicode.ToLower(r)
	if r < utf8.RuneSelf {
		return ascii[r : r+1]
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
		return ascii[base : base+1]
	}
	return string(r)
}
