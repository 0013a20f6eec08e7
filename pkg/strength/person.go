package strength

import (
	_ "embed"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file is a model of a person who makes up a password. It says how surprising
// each character would be from them, in bits, so that chance has a rival to beat.

// triples holds how surprising each letter is after each two others: see internal/gen.
//
//go:embed triples.bin
var triples string

const (
	// wordBits is what a word costs beyond its rank: that one comes now, and from which list.
	wordBits = 7
	// patternBits is the same for a walk, a date or any other pattern.
	patternBits = 9
)

// A class is a sort of character.
type class int

const (
	lowerCase class = iota
	upperCase
	digit
	symbol
)

func classOf(r rune) class {
	switch {
	case isDigit(r):
		return digit
	case !isLetter(r):
		return symbol
	case unicode.IsUpper(r):
		return upperCase
	}
	return lowerCase
}

// The bits that a character's class costs, after the one before it.
const (
	stayBits         = 0.15 // the same class, or a small letter after a word's capital
	nextDigitBits    = 0.5
	startBits        = 1.5 // any class, at the start or after a symbol
	afterWordBits    = 3.5 // another class, after three letters or more
	afterNumberBits  = 6
	afterTwoBits     = 6.5  // another class, after only two letters
	secondUpperBits  = 7    // a second capital, in the midst of a password
	suddenChangeBits = 11.5 // another class after only one letter, or a small letter among capitals
)

// classSurprise returns the bits for the class of the character at some place. A person
// keeps to one class for a whole word or number, but for a word's first capital.
func classSurprise(text []rune, at int) float64 {
	if at == 0 || classOf(text[at-1]) == symbol {
		return startBits
	}
	before, now := classOf(text[at-1]), classOf(text[at])
	isAfterFirstCapital := before == upperCase && (at == 1 || classOf(text[at-2]) != upperCase)
	switch {
	case before == digit && now == digit:
		return nextDigitBits
	case before == digit:
		return afterNumberBits
	case isAfterFirstCapital && now == upperCase && at > 1:
		return secondUpperBits
	case isAfterFirstCapital && now == lowerCase, before == now:
		return stayBits
	case now == lowerCase, !continuesWord(text, at-1):
		return suddenChangeBits
	case !continuesWord(text, at-2):
		return afterTwoBits
	}
	return afterWordBits
}

// charSurprise returns the bits for a character that is part of no known word or pattern.
func charSurprise(text []rune, at int) float64 {
	const spaceBits, digitBits, usualSymbolBits, rareSymbolBits = 3, 3.3, 3.6, 7
	if text[at] == ' ' {
		return spaceBits
	}
	bits := classSurprise(text, at)
	switch r := text[at]; {
	case isDigit(r):
		return bits + digitBits
	case strings.ContainsRune(usualSymbols, r):
		return bits + usualSymbolBits
	case !isASCIILetter(r):
		return bits + rareSymbolBits
	}
	const letters = 26
	first, second := letters, letters // which stands for no letter
	if continuesWord(text, at) {
		second = letterIndex(text[at-1])
		if continuesWord(text, at-1) {
			first = letterIndex(text[at-2])
		}
	}
	return bits + float64(triples[(first*(letters+1)+second)*letters+letterIndex(text[at])])/8
}

// continuesWord reports whether the letter at some place follows another, and is not the capital of a new word.
func continuesWord(text []rune, at int) bool {
	if at == 0 || !isASCIILetter(text[at-1]) {
		return false
	}
	return text[at] >= 'a' || text[at-1] < 'a'
}

func isASCIILetter(r rune) bool { return r < utf8.RuneSelf && isLetter(r) }
func letterIndex(r rune) int    { return int(r|0x20) - 'a' }

// foreignSurprise returns the bits for a character in a language of which nothing is
// known, except that vowels and consonants mostly take turns.
func foreignSurprise(text []rune, at int) float64 {
	const vowelBits, consonantBits, rareConsonantBits = 2.6, 4.2, 7
	const inTurnBits, outOfTurnBits = 0.4, 2.05 // three times in four, and once
	if !isASCIILetter(text[at]) {
		return charSurprise(text, at)
	}
	bits := classSurprise(text, at)
	switch {
	case !continuesWord(text, at):
		bits++
	case isVowel(text[at]) != isVowel(text[at-1]):
		bits += inTurnBits
	default:
		bits += outOfTurnBits
	}
	switch letter := text[at] | 0x20; {
	case isVowel(letter):
		return bits + vowelBits
	case letter == 'q' || letter == 'x':
		return bits + rareConsonantBits
	}
	return bits + consonantBits
}

func isVowel(r rune) bool { return strings.ContainsRune("aeiouy", unicode.ToLower(r)) }

// mashSurprise returns the bits for a character from someone who drums on the keys.
// Two letters in three are then of the home row, and the fingers often take the same way again.
func mashSurprise(text []rune, at int) float64 {
	const homeRowBits, otherRowBits, againBits = 3.75, 5.67, 1
	ways, isAgain := earlierWays(text, at)
	switch {
	case isAgain && isLetter(text[at]):
		return againBits + math.Log2(float64(ways))
	case !isASCIILetter(text[at]):
		return charSurprise(text, at)
	case strings.ContainsRune("asdfghjkl", text[at]|0x20):
		return classSurprise(text, at) + homeRowBits
	}
	return classSurprise(text, at) + otherRowBits
}

// earlierWays returns how many different characters have so far followed the one
// before some place, and whether the character at that place is among them.
func earlierWays(text []rune, at int) (ways int, isAgain bool) {
	followers := make([]rune, 0, 8)
	for earlier := 1; earlier < at; earlier++ {
		if text[earlier-1] == text[at-1] && !slices.Contains(followers, text[earlier]) {
			followers = append(followers, text[earlier])
		}
	}
	return len(followers), slices.Contains(followers, text[at])
}

// A piece ends the likeliest way for a person to write a text up to some place. It
// is a word, a pattern or one character.
type piece struct {
	start int
	bits  float64 // for the whole text up to here
}

// readAsWritten finds the likeliest way for a person to write the text that was last
// split, and returns the surprise of each character.
func (s *search) readAsWritten(text []rune) []float64 {
	best := slices.Repeat([]piece{{bits: math.Inf(1)}}, len(text)+1)
	best[0] = piece{}
	offer := func(start, end int, bits float64) {
		if total := best[start].bits + bits; total < best[end].bits {
			best[end] = piece{start: start, bits: total}
		}
	}
	words := s.words
	for at := range text {
		offer(at, at+1, charSurprise(text, at))
		for ; len(words) > 0 && words[0].start == at; words = words[1:] {
			w := &words[0]
			rarity := w.rank * w.variants * w.variants // few use disguises
			offer(at, w.end, classSurprise(text, at)+wordBits+math.Log2(rarity))
		}
		for _, p := range s.splitter.ending[at+1] {
			if p.Kind != Phrase { // whose words are counted one by one
				offer(p.Start, p.End, classSurprise(text, p.Start)+patternBits+math.Log2(p.Guesses))
			}
		}
	}
	surprise := make([]float64, len(text))
	for end := len(text); end > 0; end = best[end].start {
		last := best[end]
		for at := last.start; at < end; at++ {
			surprise[at] = (last.bits - best[last.start].bits) / float64(end-last.start)
		}
	}
	return surprise
}
