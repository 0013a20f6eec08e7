package strength

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/breaker/breaker/pkg/strength/internal/lexicon"
)

// ranked returns the entries for some words, likeliest first.
func ranked(words []string) []lexicon.Entry {
	entries := make([]lexicon.Entry, 0, len(words))
	for i, word := range words {
		if utf8.RuneCountInString(word) > MaxExamined {
			word = string([]rune(word)[:MaxExamined])
		}
		if word != "" {
			entries = append(entries, lexicon.Entry{Text: lexicon.Fold(word), Rank: i + 1, Flags: lexicon.Word})
		}
	}
	return entries
}

// contextParts makes of "lea.sample92@school.example" its runs of letters and of
// digits, its parts with and without their dots, and the whole.
func contextParts(context []string) (parts []string) {
	for _, text := range context {
		parts = append(parts, strings.FieldsFunc(text, isNoLetter)...)
		parts = append(parts, strings.FieldsFunc(text, func(r rune) bool { return !isDigit(r) })...)
		for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune("@,;/", r) }) {
			parts = append(parts, strings.TrimSpace(part), strings.Join(strings.FieldsFunc(part, isSymbol), ""))
		}
		parts = append(parts, text)
	}
	isTooShort := func(part string) bool { return utf8.RuneCountInString(part) < 2 }
	return slices.Compact(slices.DeleteFunc(parts, isTooShort))
}

func isDigit(r rune) bool    { return r >= '0' && r <= '9' }
func isSymbol(r rune) bool   { return !isLetter(r) && !isDigit(r) }
func isNoLetter(r rune) bool { return !isLetter(r) }

// isLetter includes the marks that letters carry. ASCII is tested first, for speed.
func isLetter(r rune) bool {
	if r < utf8.RuneSelf {
		return r|0x20 >= 'a' && r|0x20 <= 'z'
	}
	return unicode.In(r, unicode.Letter, unicode.Mark)
}
