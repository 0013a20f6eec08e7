// Package person says how surprising each character of a password would be from someone who
// thought it up. It has one model for each habit of writing, counted from examples by [Count].
//
// A model predicts a character in two steps: its class from the classes of the last four, and
// then the character itself from the last two.
package person

import (
	"math"
	"strings"
	"sync"
	"unicode"
)

// The classes of character.
const (
	noClass = iota // before the start
	smallVowel
	smallConsonant
	capitalVowel
	capitalConsonant
	digit
	space
	symbol
	classes
)

// chars are the characters that the models tell apart, case aside. The last stands for all others.
const chars = "abcdefghijklmnopqrstuvwxyz0123456789 !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~\x00"

const (
	// contexts is how many characters a model tells apart among those that came before.
	// They are the letters, the digits, and one for all the rest.
	contexts = 37
	// classRows and charRows are the numbers of histories from which each step predicts.
	classRows = classes * classes * classes * classes
	charRows  = contexts * contexts
	// cells is the size of a model: its table of classes, and then its table of characters.
	cells = classRows*classes + charRows*len(chars)
	// unitsPerBit is the precision of a cell, which holds a surprise in one byte.
	unitsPerBit = 12
	// switching is the chance that a person changes habit at any one character.
	switching = 0.002
	// mostBits bounds the surprise of one character, so that a stray comma is little evidence.
	mostBits = 12
)

// Models holds the tables of all habits, with the habits' values for each cell side by side.
type Models string

// A step is one character of a text, with the two histories that predict it.
type step struct{ classRow, class, charRow, char int }

func (s step) classCell() int { return s.classRow*classes + s.class }
func (s step) charCell() int  { return classRows*classes + s.charRow*len(chars) + s.char }

// A history is what a model remembers of a text.
type history struct {
	classRow         int
	last, beforeLast int
	lastSymbol       int // which predicts the next, since people keep to one separator
}

func newHistory() history { return history{last: contexts - 1, beforeLast: contexts - 1} }

// next returns the step for a character, and remembers it.
func (h *history) next(r rune) step {
	char := strings.IndexRune(chars, unicode.ToLower(r))
	if char < 0 {
		char = len(chars) - 1
	}
	s := step{classRow: h.classRow, class: classOf(char), charRow: h.beforeLast*contexts + h.last, char: char}
	if s.class == symbol {
		s.charRow = h.lastSymbol*contexts + h.last
		h.lastSymbol = char - contexts + 1
	} else if unicode.IsUpper(r) {
		s.class += capitalVowel - smallVowel
	}
	h.classRow = s.classCell() % classRows
	h.beforeLast = h.last
	h.last = min(char, contexts-1)
	return s
}

// classOf returns the class of a character of chars.
func classOf(char int) int {
	switch c := chars[char]; {
	case c == 'a', c == 'e', c == 'i', c == 'o', c == 'u', c == 'y':
		return smallVowel
	case c >= 'a' && c <= 'z':
		return smallConsonant
	case c >= '0' && c <= '9':
		return digit
	case c == ' ':
		return space
	}
	return symbol
}

// chances holds the probability for each value of a cell.
var chances = sync.OnceValue(func() *[256]float64 {
	var table [256]float64
	for units := range table {
		table[units] = math.Exp2(-float64(units) / unitsPerBit)
	}
	return &table
})

// A Surprise is that of one character.
type Surprise struct {
	Bits        float64
	ClassChance float64 // the probability of its class alone
}

// AppendSurprise appends the surprise of each character of a text. Each habit
// has a say in proportion to how well it has predicted the text so far.
func (m Models) AppendSurprise(surprises []Surprise, text []rune) []Surprise {
	const mostHabits = 16
	habits := len(m) / cells
	weights := make([]float64, habits, mostHabits)
	for i := range weights {
		weights[i] = 1 / float64(habits)
	}
	chance := chances()
	past := newHistory()
	for _, r := range text {
		s := past.next(r)
		ofClass, ofChar := m[s.classCell()*habits:], m[s.charCell()*habits:]
		var classTotal, total float64
		for i := range weights {
			weights[i] *= chance[ofClass[i]]
			classTotal += weights[i]
			weights[i] *= chance[ofChar[i]]
			total += weights[i]
		}
		kept := (1 - switching) / total
		for i := range weights {
			weights[i] = weights[i]*kept + switching/float64(habits)
		}
		surprises = append(surprises, Surprise{Bits: min(-math.Log2(total), mostBits), ClassChance: classTotal})
	}
	return surprises
}
