package strength

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file is a model of a person who writes ordinary words in a style that looks random,
// such as xX_Sn1p3r_Xx or sArCaStIc. The words may be of any language.

// styleBits is how much rarer than the usual writing each style is.
const styleBits = 4

// A plainText is a text with a style taken off.
type plainText struct {
	chars [MaxExamined]rune
	bits  [MaxExamined]float64 // that the style adds to each character
}

// styledSurprise returns the bits for a stretch in whichever style and language explain it best.
func styledSurprise(text []rune, s stretch) float64 {
	var gamer, mocking plainText
	copy(gamer.chars[:], text)
	gamer.undoLeet(text)
	gamer.undoSeparators(text)
	gamer.undoOrnaments(text)
	gamer.undoCapitals(text)
	gamer.allowShortWords(len(text))
	mocking.undoAlternation(text)
	mocking.undoSeparators(text)
	return styleBits + min(gamer.surprise(s), mocking.surprise(s))
}

func (p *plainText) surprise(s stretch) float64 {
	text := p.chars[:s.end]
	var known, foreign float64
	for at := s.start; at < s.end; at++ {
		known += charSurprise(text, at)
		foreign += foreignSurprise(text, at)
	}
	return min(known, foreign) + sum(p.bits[s.start:s.end])
}

// leetLetters holds the letter that people most often mean by a character inside a word.
var leetLetters = [utf8.RuneSelf]rune{
	'0': 'o', '1': 'i', '3': 'e', '4': 'a', '5': 's', '7': 't', '@': 'a', '$': 's', '!': 'i',
}

func isLeet(r rune) bool { return r < utf8.RuneSelf && leetLetters[r] != 0 }

// undoLeet puts letters back for the digits and symbols that touch a letter, and are no part of a number.
// A person who has swapped a letter once will mostly do so again.
func (p *plainText) undoLeet(text []rune) {
	const firstSwapBits, sameSwapBits, keptBits = 0.7, 0, 1
	isLeetOrDigit := func(r rune) bool { return isLeet(r) || isDigit(r) }
	var isSwapped [utf8.RuneSelf]bool
	for at, r := range text {
		if isASCIILetter(r) && isSwapped[unicode.ToLower(r)] {
			p.bits[at] = keptBits
		}
		if !isLeet(r) {
			continue
		}
		start, end := runAround(text, at, isLeetOrDigit)
		touchesLetter := start > 0 && isLetter(text[start-1]) || end < len(text) && isLetter(text[end])
		if !touchesLetter || count(text[start:end], isLeet) < end-start {
			continue
		}
		letter := leetLetters[r]
		p.bits[at] = firstSwapBits
		if isSwapped[letter] {
			p.bits[at] = sameSwapBits
		}
		isSwapped[letter] = true
		p.chars[at] = letter
	}
}

// runAround returns the longest run of matching characters that holds some place.
func runAround(text []rune, at int, matches func(rune) bool) (start, end int) {
	start, end = at, at+1
	for start > 0 && matches(text[start-1]) {
		start--
	}
	for end < len(text) && matches(text[end]) {
		end++
	}
	return start, end
}

// undoSeparators makes spaces of the first symbol, if it comes again before any other does.
func (p *plainText) undoSeparators(text []rune) {
	const choiceBits = 2
	first := slices.IndexFunc(p.chars[:len(text)], isSymbol)
	if first < 0 {
		return
	}
	isRepeated := false
	for at := first + 1; at < len(text); at++ {
		if !isSymbol(p.chars[at]) {
			continue
		}
		if text[at] != text[first] {
			break
		}
		isRepeated = true
		p.chars[at] = ' '
	}
	if isRepeated {
		p.chars[first] = ' '
		p.bits[first] = choiceBits
	}
}

// undoOrnaments makes spaces of the xX and Xx in which a name is set.
func (p *plainText) undoOrnaments(text []rune) {
	for at := 1; at < len(text); at++ {
		if text[at] != text[at-1] && strings.ContainsRune("xX", text[at]) && strings.ContainsRune("xX", text[at-1]) {
			p.chars[at-1] = ' '
			p.chars[at] = ' '
		}
	}
}

// undoCapitals puts in lower case the words that were typed without a small letter.
func (p *plainText) undoCapitals(text []rune) {
	const wordBits = 0.5
	for at := 0; at < len(text); at++ {
		if !isLetter(p.chars[at]) {
			continue
		}
		start, end := runAround(p.chars[:len(text)], at, isLetter)
		at = end
		if slices.ContainsFunc(text[start:end], unicode.IsLower) {
			continue
		}
		p.bits[start] += wordBits
		for i := start; i < end; i++ {
			p.chars[i] = unicode.ToLower(p.chars[i])
		}
	}
}

// allowShortWords makes a capital after a small letter equally likely, however short the word before it.
func (p *plainText) allowShortWords(length int) {
	const nextWordBits = 2.5
	text := p.chars[:length]
	for at := 1; at < length; at++ {
		if classOf(text[at]) == upperCase && classOf(text[at-1]) == lowerCase {
			p.bits[at] += nextWordBits - classSurprise(text, at)
		}
	}
}

// undoAlternation puts in lower case a text whose capitals and small letters take turns.
func (p *plainText) undoAlternation(text []rune) {
	const wordStartBits, outOfTurnBits = 1, 12
	for at, r := range text {
		p.chars[at] = unicode.ToLower(r)
		switch {
		case !isLetter(r):
		case at == 0 || !isLetter(text[at-1]):
			p.bits[at] = wordStartBits
		case unicode.IsUpper(r) == unicode.IsUpper(text[at-1]):
			p.bits[at] = outOfTurnBits
		}
	}
}
