package strength

import (
	"math"
	"slices"
	"strings"

	"github.com/breaker/breaker/internal/slicex"
)

// Asked for a digit and a symbol, people add them at the end, and so attackers
// try such endings on every guess: the split's charge for more parts is not due.
const (
	endingDigits  = 4
	endingSymbols = 2
	endingShapes  = 3  // a number, symbols, or both
	allSymbols    = 33 // of ASCII
	usualSymbols  = "!@#$*._?-"
)

// withEnding returns the cheapest split, or a cheaper one that takes
// the last characters for an ending. The splitter must have split text.
func (s *search) withEnding(text []rune) (float64, []Pattern) {
	guesses, patterns := s.splitter.cheapest(len(text))
	earliest := max(len(text)-endingDigits-endingSymbols, 1)
	for start := len(text) - 1; start >= earliest && !isLetter(text[start]); start-- {
		if len(s.splitter.ending[start]) == 0 {
			continue
		}
		ending := s.splitEnding(text, start)
		if ending == nil {
			continue
		}
		bodyGuesses, body := s.cheapestBody(start)
		total := bodyGuesses * product(ending) * endingShapes
		if total < guesses && body[len(body)-1].Kind != Random {
			guesses = total
			patterns = slices.Concat(body, ending)
		}
	}
	return guesses, patterns
}

// cheapestBody splits what comes before an ending. Alone, a pattern has no floor on its price.
func (s *search) cheapestBody(end int) (float64, []Pattern) {
	guesses, body := s.splitter.cheapest(end)
	for _, p := range s.splitter.ending[end] {
		if p.Start == 0 && p.Guesses < guesses {
			guesses = p.Guesses
			body = append(body[:0], *p)
		}
	}
	return guesses, body
}

// splitEnding takes a number and symbols in either order, or returns nil.
func (c *Checker) splitEnding(text []rune, start int) []Pattern {
	first := c.endingPart(text, start)
	if first.Guesses == 0 {
		return nil
	}
	if first.End == len(text) {
		return []Pattern{first}
	}
	second := c.endingPart(text, first.End)
	if second.Guesses == 0 || second.End < len(text) {
		return nil
	}
	if second.Kind != first.Kind {
		return []Pattern{first, second}
	}
	first.End = second.End
	first.Guesses *= second.Guesses
	return []Pattern{first}
}

// endingPart prices the run of digits or of symbols at a place. One that is too
// long has no guesses.
func (c *Checker) endingPart(text []rune, start int) Pattern {
	end := start + 1
	for end < len(text) && isDigit(text[end]) == isDigit(text[start]) {
		end++
	}
	run := text[start:end]
	part := Pattern{Kind: Ending, Start: start, End: end}
	value := number(run)
	switch {
	case len(run) == 4 && c.isRecent(value):
		part.Kind = Year
		part.Guesses = c.yearsToTry(value)
	case value >= 0:
		part.Guesses = math.Pow10(len(run))
	case !isDigit(run[0]) && len(run) <= endingSymbols:
		usual := slicex.Count(run, func(r rune) bool { return strings.ContainsRune(usualSymbols, r) })
		part.Guesses = math.Pow10(usual) * math.Pow(allSymbols, float64(len(run)-usual))
	}
	return part
}
