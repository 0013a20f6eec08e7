package strength

import (
	"slices"
	"unicode"
)

// shapeLength is the length that breaker, Apple, 1Password and KeePass give a password by default.
const shapeLength = 20

// shapeBits is the evidence that lies in a password's having just that length, with
// a small letter, a capital and a digit. Generators do that daily, and people seldom.
const shapeBits = 14

// findShape returns the whole text as a stretch, if it has the shape of a generator's default.
func findShape(text []rune) (whole stretch, ok bool) {
	has := func(c class) bool { return slices.ContainsFunc(text, func(r rune) bool { return classOf(r) == c }) }
	if len(text) != shapeLength || !has(lowerCase) || !has(upperCase) || !has(digit) {
		return stretch{}, false
	}
	if bits := appleBits(text); bits > 0 {
		return stretch{end: shapeLength, bits: bits, bar: bits}, true
	}
	for _, a := range usualAlphabets() {
		if count(text, a.holds) == len(text) && !slices.Contains(text, ' ') {
			return stretch{end: shapeLength, bits: shapeLength * a.bits, bar: shapeLength*a.bar - shapeBits}, true
		}
	}
	return stretch{}, false
}

// appleBits returns the entropy of a password in the shape of Apple's generator, or 0 for
// any other. It has three groups of six, with one capital and one digit: hupvEw-fodne1-qabjyg.
func appleBits(text []rune) float64 {
	const ofSyllables, ofAnyLetters = 71, 91
	isOdd := func(r rune) bool { return classOf(r) != lowerCase }
	hasGroups := text[6] == '-' && text[13] == '-'
	if !hasGroups || count(text, isOdd) != 4 || count(text, unicode.IsUpper) != 1 || count(text, isDigit) != 1 {
		return 0
	}
	for group := range slices.Chunk(text, len("hupvEw-")) {
		if isDigit(group[0]) {
			group = group[1:]
		}
		if !isVowel(group[1]) || !isVowel(group[4]) {
			return ofAnyLetters
		}
	}
	return ofSyllables
}
