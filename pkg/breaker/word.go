package breaker

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

// MaxLetters is the length of the longest word that a board takes.
const MaxLetters = 64

// Normalize returns text in the form in which words are compared: lower case
// and NFC. It reports whether that is one word of letters. A combining mark
// that NFC leaves standing counts as a letter, as the vowels of Hindi must.
func Normalize(text string) (word string, ok bool) {
	if letters(text) == len(text) { // ASCII needs no tables
		word = strings.ToLower(text)
	} else {
		word = norm.NFC.String(cases.Lower(language.Und).String(text))
	}
	for i, r := range word {
		if !unicode.IsLetter(r) && (i == 0 || !unicode.IsMark(r)) {
			return "", false
		}
	}
	return word, word != ""
}

// OfLength returns the words that have length letters. A length of 0 stands
// for the commonest one in the list, the shorter on a tie.
func OfLength(words []string, length int) []string {
	if length == 0 {
		var counts [MaxLetters + 1]int
		for _, word := range words {
			if n := letters(word); n <= MaxLetters {
				counts[n]++
			}
		}
		for n, count := range counts {
			if count > counts[length] {
				length = n
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return letters(word) != length })
}

func letters(word string) int { return utf8.RuneCountInString(word) }
