package strength

import (
	_ "embed"
	"math"
	"slices"
	"strings"
)

// What fits no pattern is mostly a word that the lexicon lacks, or a mash of keys,
// and so costs ten guesses a character. Only a long stretch can show that it is neither.
const (
	shortestChance = 12
	// An accident is a pattern that random strings often hold: a short one, or one
	// that is not much cheaper than chance.
	longestAccident = 5
	bestAccident    = 1e4
	// leastEvidence is how much likelier chance must be than a person, in bits.
	// Odd letters alone prove little, since names have them too.
	leastEvidence          = 1
	leastEvidenceOfLetters = 18
	fewestSwitches         = 5
)

// pairs holds how surprising each letter is after each other one in words: 26 rows
// of 26 bytes, in eighths of a bit.
//
//go:embed pairs.bin
var pairs string

// withChance prices by its alphabet each stretch that looks random. It changes no score.
func withChance(text []rune, guesses float64, patterns []Pattern) (float64, []Pattern) {
	if score(guesses) < topScore {
		return guesses, patterns
	}
	for first := 0; first < len(patterns); first++ {
		end := first
		for end < len(patterns) && mayBeChance(patterns[end]) {
			end++
		}
		if end == first {
			continue
		}
		stretch := Pattern{Kind: Random, Start: patterns[first].Start, End: patterns[end-1].End}
		stretch.Guesses = chanceGuesses(text[stretch.Start:stretch.End])
		if stretch.Guesses == 0 {
			first = end
			continue
		}
		patterns = slices.Replace(patterns, first, end, stretch)
		guesses = product(patterns)
	}
	return guesses, patterns
}

func mayBeChance(p Pattern) bool {
	length := p.End - p.Start
	if p.Kind == Context || p.Kind == Listed {
		return false
	}
	return length <= longestAccident || p.Guesses*bestAccident >= randomGuesses(length)
}

// switches counts the changes between lower case, capitals and digits.
func switches(text []rune) (n int) {
	for i := 1; i < len(text); i++ {
		from := classOf(text[i-1])
		to := classOf(text[i])
		if from != to && from != symbol && to != symbol {
			n++
		}
	}
	return n
}

// A class is a sort of ASCII character.
type class int

const (
	lowerCase class = iota
	upperCase
	digit
	symbol
	classes
)

func classOf(r rune) class {
	switch {
	case r >= 'a' && r <= 'z':
		return lowerCase
	case r >= 'A' && r <= 'Z':
		return upperCase
	case isDigit(r):
		return digit
	}
	return symbol
}

// habits say roughly how often people follow one class with another.
type habits [classes][classes]float64

var (
	writing = habits{
		lowerCase: {lowerCase: 84, upperCase: 7, digit: 5, symbol: 4},
		upperCase: {lowerCase: 70, upperCase: 22, digit: 4, symbol: 4},
		digit:     {lowerCase: 15, upperCase: 10, digit: 65, symbol: 10},
		symbol:    {lowerCase: 35, upperCase: 25, digit: 25, symbol: 15},
	}
	mashing = habits{
		lowerCase: {lowerCase: 90, upperCase: 0.3, digit: 5, symbol: 4},
		upperCase: {lowerCase: 5, upperCase: 90, digit: 3, symbol: 2},
		digit:     {lowerCase: 30, upperCase: 2, digit: 64, symbol: 4},
		symbol:    {lowerCase: 60, upperCase: 2, digit: 8, symbol: 30},
	}
)

// An alphabet is how many characters of each class a generator drew from.
type alphabet [classes]float64

func alphabetOf(text []rune) (a alphabet) {
	full := alphabet{lowerCase: 26, upperCase: 26, digit: 10, symbol: 10} // many sites take few symbols
	for _, r := range text {
		a[classOf(r)] = full[classOf(r)]
	}
	return a
}

func (a alphabet) size() float64 { return a[lowerCase] + a[upperCase] + a[digit] + a[symbol] }

// chanceGuesses returns 0 unless text looks random.
func chanceGuesses(text []rune) float64 {
	isUnusual := func(r rune) bool { return r <= ' ' || r > '~' }
	if len(text) < shortestChance || slices.ContainsFunc(text, isUnusual) {
		return 0
	}
	a := alphabetOf(text)
	size := a.size()
	if strings.Trim(strings.ToLower(string(text)), "0123456789abcdef") == "" {
		size = min(size, 16)
	}
	chanceBits := float64(len(text)) * math.Log2(size)
	least := float64(leastEvidence)
	if switches(text) < fewestSwitches {
		least = leastEvidenceOfLetters
	}
	if a.personBits(text)-chanceBits < least {
		return 0
	}
	return math.Pow(size, float64(len(text)))
}

// personBits is how surprising text would be from a person, who either writes
// words or mashes the keys.
func (a alphabet) personBits(text []rune) float64 {
	var written, mashed float64
	for i, r := range text {
		written += a.classBits(text, i, &writing)
		mashed += a.classBits(text, i, &mashing)
		if !isLetter(r) {
			written += math.Log2(a[classOf(r)])
			mashed += math.Log2(a[classOf(r)])
			continue
		}
		mashed += mashBits(r)
		if i == 0 || !isLetter(text[i-1]) {
			written += math.Log2(26)
			continue
		}
		written += float64(pairs[26*letterIndex(text[i-1])+letterIndex(r)]) / 8
	}
	return min(written, mashed)
}

func (a alphabet) classBits(text []rune, i int, person *habits) float64 {
	if i == 0 {
		return math.Log2(a.size() / a[classOf(text[0])])
	}
	habit := person[classOf(text[i-1])]
	total := 0.0
	for c, size := range a {
		if size > 0 {
			total += habit[c]
		}
	}
	return math.Log2(total / habit[classOf(text[i])])
}

func letterIndex(r rune) int { return int(r|0x20) - 'a' }

// mashBits takes two letters in three to be of the home row.
func mashBits(r rune) float64 {
	const homeRow = "asdfghjkl"
	if strings.ContainsRune(homeRow, r|0x20) {
		return math.Log2(float64(len(homeRow)) * 3 / 2)
	}
	return math.Log2(float64(26-len(homeRow)) * 3)
}
