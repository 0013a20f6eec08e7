package strength

import (
	"encoding/base64"
	"encoding/hex"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/breaker/breaker/internal/slicex"
)

// An encoding writes bytes as text.
type encoding struct {
	disguise   Disguise
	decode     func(string) ([]byte, error)
	encodedLen func(bytes int) int
}

func undoBase64(text []rune) (unmasked, bool) {
	if len(text) < ShortestStrong && slicex.Count(text, unicode.IsUpper) < 2 { // which spares most the decoding
		return unmasked{}, false
	}
	once, ok := encoding{Base64, base64.RawStdEncoding.DecodeString, base64.RawStdEncoding.EncodedLen}.undo(text)
	if twice, isTwice := undoBase64(once.text); isTwice && twice.atMost == 0 { // and so is no accident
		return twice.within(once), true
	}
	return once, ok
}

func undoHex(text []rune) (unmasked, bool) {
	if len(text) < len("0x0") || !isDigit(text[0]) {
		return unmasked{}, false
	}
	digits := withoutHexMarks(text)
	u, ok := encoding{Hex, hex.DecodeString, hex.EncodedLen}.undo(digits.text)
	return u.within(digits), ok
}

// withoutHexMarks turns 0x6869 and 68:69 into 6869.
func withoutHexMarks(text []rune) unmasked {
	hasPrefix := text[0] == '0' && text[1] == 'x'
	if !hasPrefix && !isSymbol(text[2]) {
		return unmasked{text: text}
	}
	var u unmasked
	for i, r := range text {
		isPrefix := hasPrefix && i < len("0x")
		isSeparator := !hasPrefix && i%3 == 2 && r == text[2]
		if !isPrefix && !isSeparator {
			u.text = append(u.text, r)
			u.places = append(u.places, i)
		}
	}
	u.places = append(u.places, len(text))
	u.places[0] = 0 // so that the first part takes in the prefix
	return u
}

// undo decodes a text that stands for letters and printable ASCII, up to an ending with no letters.
func (e encoding) undo(text []rune) (unmasked, bool) {
	const (
		fewestBytes = 4
		likelyBytes = 7
		sureBytes   = 8
	)
	u, bytes := e.decodeStart(text)
	end := e.encodedLen(bytes)
	ending := strings.TrimLeft(string(text[end:]), "=")
	isASCII := len(string(u.text)) == len(u.text)
	// Digits alone, letters beyond ASCII, or a few bytes can come about by accident.
	isLikely := slices.ContainsFunc(text, isLetter) && isASCII && bytes >= likelyBytes
	isSure := isLikely && bytes >= sureBytes
	cutsNumber := !isLikely && strings.ContainsFunc(ending, isDigit)
	if len(u.text) < fewestBytes || strings.ContainsFunc(ending, isLetter) || cutsNumber {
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

// decodeStart decodes as much of a text as stands for characters, and says how many bytes that gave.
func (e encoding) decodeStart(text []rune) (u unmasked, bytes int) {
	end := slices.IndexFunc(text, func(r rune) bool { return isSymbol(r) && r != '+' && r != '/' })
	if end < 0 {
		end = len(text)
	}
	decoded, _ := e.decode(string(text[:end])) // up to the first character that does not fit
	u = unmasked{disguise: e.disguise, variants: 4}
	bytes = len(decoded)
	_, afterLetters := lettersIn(text)
	for i, char := range string(decoded) {
		if char == 0 && i%2 == 1 { // as after each character in UTF-16
			continue
		}
		mayBeEnding := e.encodedLen(i) >= afterLetters
		if (char < ' ' || char > '~') && (mayBeEnding || !unicode.IsLetter(char)) {
			bytes = i
			break
		}
		u.text = append(u.text, char)
		u.places = append(u.places, e.encodedLen(i))
	}
	if bytes < len(decoded) && decoded[bytes] == '\n' { // which echo adds
		bytes++
	}
	return u, bytes
}
