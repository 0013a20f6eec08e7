// Package pwgen makes passwords: memorable but weak ones by a fixed [Recipe],
// and strong ones by a [Generator] of random characters or words.
package pwgen

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

const minWordLength = 8

var disguiser = strings.NewReplacer("e", "@", "s", "$", "S", "$", "t", "+", "T", "+")

// Reasons why [Recipe] refuses its input.
var (
	ErrTooShort = errors.New("the word has fewer than 8 characters")
	ErrWord     = errors.New("the word must be UTF-8 text without control characters")
	ErrNumber   = errors.New("the number must be one or more digits 0-9")
)

// Recipe disguises word and appends number: e becomes @, s and S become $,
// t and T become +, then the first character is put in title case and the rest
// in lower case. [ErrTooShort] is returned only for input that is otherwise valid.
//
// The result is hardly more difficult to guess than the word itself.
func Recipe(word, number string) (string, error) {
	if err := CheckWord(word); err != nil {
		return "", err
	}
	if err := CheckNumber(number); err != nil {
		return "", err
	}
	word = norm.NFC.String(word)
	if utf8.RuneCountInString(word) < minWordLength {
		return "", ErrTooShort
	}
	return capitalize(disguiser.Replace(word)) + number, nil
}

// CheckWord returns [ErrWord] if word holds something that [Recipe] refuses.
// It does not check the length.
func CheckWord(word string) error {
	if !utf8.ValidString(word) || strings.ContainsFunc(word, unicode.IsControl) {
		return ErrWord
	}
	return nil
}

// CheckNumber returns [ErrNumber] if [Recipe] refuses number.
func CheckNumber(number string) error {
	if number == "" || strings.TrimLeft(number, "0123456789") != "" {
		return ErrNumber
	}
	return nil
}

// capitalize puts the first character of a word, which must not be empty, in
// title case and the rest in lower case.
func capitalize(word string) string {
	if utf8.RuneCountInString(word) == len(word) { // ASCII needs no tables
		return strings.ToUpper(word[:1]) + strings.ToLower(word[1:])
	}
	_, size := utf8.DecodeRuneInString(word)
	first := word[:size]
	lower := cases.Lower(language.Und)
	// The whole word is lowered because the form of a sigma depends on what precedes it.
	return cases.Title(language.Und).String(first) + lower.String(word)[len(lower.String(first)):]
}
