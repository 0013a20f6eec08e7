package breaker

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

// MaxLetters is the length of the longest word that a board takes.
const MaxLetters = 64

// firstMark is the lowest code point that can join the one before it.
const firstMark = '\u0300'

// Normalize returns text in the form in which words are compared: lower case
// and NFC, with a plain i for the Turkish İ. It reports whether that is one word
// of letters, which may carry marks.
func Normalize(text string) (word string, ok bool) {
	word = strings.ToLower(text)
	if !isSimple(text) {
		word = norm.NFC.String(strings.ReplaceAll(cases.Lower(language.Und).String(text), "i\u0307", "i"))
	}
	for i, r := range word {
		if !unicode.IsLetter(r) && (i == 0 || !unicode.IsMark(r)) {
			return "", false
		}
	}
	return word, word != ""
}

// Letters splits a word into letters as people count them: a consonant of Tamil
// or Hindi with its vowel sign is one.
func Letters(word string) []string {
	var letters []string
	for state := -1; word != ""; {
		var letter string
		letter, word, _, state = uniseg.FirstGraphemeClusterInString(word, state)
		letters = append(letters, letter)
	}
	return letters
}

// OfLength returns the words that have length letters. A length of 0 stands
// for the commonest one in the list, the shorter on a tie.
func OfLength(words []string, length int) []string {
	if length == 0 {
		length = commonestLength(words)
	}
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return countLetters(word) != length })
}

func commonestLength(words []string) int {
	counts := make([]int, MaxLetters+1)
	for _, word := range words {
		if n := countLetters(word); n <= MaxLetters {
			counts[n]++
		}
	}
	return slices.Index(counts, slices.Max(counts))
}

func countLetters(word string) int {
	if isSimple(word) {
		return utf8.RuneCountInString(word)
	}
	return uniseg.GraphemeClusterCount(word)
}

// isSimple reports whether each code point is a letter by itself, with a lower
// case that depends on no other. Such text needs no tables.
func isSimple(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r >= firstMark })
}

// withoutFinalForms spells the letters that Greek and Hebrew write differently
// at the end of a word in their ordinary forms.
func withoutFinalForms(word string) string {
	return strings.Map(func(r rune) rune {
		switch r {
		case 'ς', 'ך', 'ם', 'ן', 'ף', 'ץ':
			return r + 1 // Unicode puts each just before its ordinary form
		}
		return r
	}, word)
}

// An alphabet numbers letters from 1, as it meets them.
type alphabet map[string]rune

func (a alphabet) spell(word string) (numbers []rune) {
	for _, letter := range Letters(withoutFinalForms(word)) {
		if a[letter] == 0 {
			a[letter] = rune(len(a) + 1)
		}
		numbers = append(numbers, a[letter])
	}
	return numbers
}
