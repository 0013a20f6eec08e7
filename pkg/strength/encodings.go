package strength

import (
	"encoding/base64"
	"encoding/hex"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// An encoding writes bytes as text.
type encoding struct {
	disguise   Disguise
	decode     func(string) ([]byte, error)
	encodedLen func(bytes int) int
}

func undoBase64(text []rune) (unmasked, bool) {
	if count(text, unicode.IsUpper) < 2 { // which spares most passwords the decoding
		return unmasked{}, false
	}
	return encoding{Base64, base64.RawStdEncoding.DecodeString, base64.RawStdEncoding.EncodedLen}.undo(text)
}

func undoHex(text []rune) (unmasked, bool) {
	if len(text) == 0 || !isDigit(text[0]) {
		return unmasked{}, false
	}
	return encoding{Hex, hex.DecodeString, hex.EncodedLen}.undo(text)
}

// undo decodes a text that stands for printable ASCII, up to an ending with no letters.
func (e encoding) undo(text []rune) (unmasked, bool) {
	const (
		fewestBytes = 4
		sureBytes   = 8 // fewer bytes, or digits alone, can decode to text by accident
	)
	end := slices.IndexFunc(text, func(r rune) bool { return isSymbol(r) && r != '+' && r != '/' })
	if end < 0 {
		end = len(text)
	}
	decoded, _ := e.decode(string(text[:end])) // up to the first character that does not fit
	u := unmasked{disguise: e.disguise, variants: 4}
	for i, char := range decoded {
		if char < ' ' || char > '~' {
			break
		}
		u.text = append(u.text, rune(char))
		u.places = append(u.places, e.encodedLen(i))
	}
	bytes := len(u.text)
	if bytes < len(decoded) && decoded[bytes] == '\n' { // which echo adds
		bytes++
	}
	end = e.encodedLen(bytes)
	ending := strings.TrimLeft(string(text[end:]), "=")
	isSure := bytes >= sureBytes && slices.ContainsFunc(text[:end], isLetter)
	if len(u.text) < fewestBytes || strings.ContainsFunc(ending, isLetter) || ending != "" && !isSure {
		return unmasked{}, false
	}
	u.text = append(u.text, []rune(ending)...)
	for at := len(text) - utf8.RuneCountInString(ending); at <= len(text); at++ {
		u.places = append(u.places, at)
	}
	if !isSure {
		u.atMost = randomGuesses(len(u.text)) / coincidence
	}
	return u, true
}
