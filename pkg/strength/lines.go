package strength

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/pkg/strength/internal/lexicon"
)

const (
	// shortestLine keeps out what a few letters with gaps spell by chance.
	shortestLine = 7
	// lineCapitals is about how many ways of capitalising a line are tried:
	// none, the first letter, each word, all.
	lineCapitals = 8
	// foreignWords is the size of a dictionary.
	foreignWords = 30_000
)

// isGap reports whether a character may stand between the words of a line.
func isGap(r rune) bool {
	switch r {
	case ' ', '-', '_', '.', ',', '\'', '’':
		return true
	}
	return false
}

// findLines adds the known lines and common passwords that were typed with gaps.
func (s *search) findLines() {
	if !slices.ContainsFunc(s.text, isGap) {
		return
	}
	for start, r := range s.text {
		startsWord := start == 0 || !isLetter(s.text[start-1])
		if startsWord && !isGap(r) {
			s.findLinesFrom(start)
		}
	}
}

func (s *search) findLinesFrom(start int) {
	lines := lexicon.Lexicon(builtIn)
	at := lexicon.Root
	var gap rune
	gaps := 0
	for i := start; i < len(s.text); i++ {
		if isGap(s.text[i]) {
			gap = s.text[i]
			gaps++
			continue
		}
		var goesOn bool
		if at, goesOn = lines.Step(at, s.folded[i]); !goesOn {
			break
		}
		end := i + 1
		kept := end - start - gaps
		isLine := lines.Flags(at)&(lexicon.Password|lexicon.Known|lexicon.Ordered) != 0
		endsWord := end == len(s.text) || !isLetter(s.text[end])
		isSpacedOut := gaps >= kept-1 // which is a disguise
		if !isLine || !endsWord || gaps == 0 || kept < shortestLine || isSpacedOut {
			continue
		}
		capitals := min(capitalizations(s.text[start:end]), lineCapitals)
		guesses := float64(lines.Rank(at)) * separators(gap) * capitals
		s.add(Pattern{Kind: kindOf(lines.Flags(at), Word), Start: start, End: end, Guesses: guesses})
	}
}

// findForeign prices as a word each run of letters in a script whose words the
// lexicon lacks.
func (s *search) findForeign() {
	for start := 0; start < len(s.text); start++ {
		end := start
		for end < len(s.text) && isForeign(s.text[end]) {
			end++
		}
		if end-start > 1 {
			guesses := foreignWords * min(capitalizations(s.text[start:end]), lineCapitals)
			s.add(Pattern{Kind: Foreign, Start: start, End: end, Guesses: guesses})
		}
		start = end
	}
}

func isForeign(r rune) bool {
	return r >= utf8.RuneSelf && isLetter(r) && !unicode.Is(unicode.Latin, r)
}

// findPhones adds what looks like a telephone number. An attacker tries all those
// of a country, in a few ways of writing them.
func (s *search) findPhones() {
	const numbers, forms = 1e9, 4
	for start := 0; start < len(s.text); start++ {
		if !isDigit(s.text[start]) && s.text[start] != '+' && s.text[start] != '(' {
			continue
		}
		end := endOfPhone(s.text, start)
		if number := s.text[start:end]; looksLikePhone(number) {
			guesses := min(math.Pow10(slicex.Count(number, isDigit)), numbers) * forms
			s.add(Pattern{Kind: Phone, Start: start, End: end, Guesses: guesses})
		}
		start = end - 1
	}
}

// endOfPhone returns the place after the last digit that could belong to a number.
func endOfPhone(text []rune, start int) int {
	end := start + 1
	for i := end; i < len(text) && i <= end+len(") "); i++ {
		if isDigit(text[i]) {
			end = i + 1
		} else if !strings.ContainsRune(" -./()", text[i]) {
			break
		}
	}
	return end
}

func looksLikePhone(number []rune) bool {
	digits := slicex.Count(number, isDigit)
	gaps := len(number) - digits
	switch {
	case number[0] == '+':
		return digits >= 9 && digits <= 14
	case gaps == 0:
		return number[0] == '0' && digits >= 10 && digits <= 12
	}
	return digits >= 7 && digits <= 12 && 2*gaps <= digits
}
