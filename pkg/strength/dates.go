package strength

import (
	"slices"
	"strings"
)

const (
	minYearDistance = 20 // the nearest years are all tried first
	dateSeparators  = " /\\_.-"
	shortestDate    = len("1191")
	longestDate     = len("11/11/1991")
)

// dateCuts gives, by the number of digits, where the second and third parts of
// a date without separators may begin.
var dateCuts = [longestDate + 1][][2]int{
	4: {{1, 2}, {2, 3}},
	5: {{1, 3}, {2, 3}},
	6: {{1, 2}, {2, 4}, {4, 5}},
	7: {{1, 3}, {2, 3}, {4, 5}, {4, 6}},
	8: {{2, 4}, {4, 6}},
}

// findDates adds the recent years, and the dates that lie within no longer date.
func (s *search) findDates() {
	covered := 0
	for start := 0; start+shortestDate <= len(s.text); start++ {
		if !isDigit(s.text[start]) {
			continue
		}
		if year := number(s.text[start : start+4]); s.isRecent(year) {
			s.add(Pattern{Kind: Year, Start: start, End: start + 4, Guesses: s.yearsToTry(year)})
		}
		for end := min(start+longestDate, len(s.text)); end >= start+shortestDate && end > covered; end-- {
			if guesses := s.dateGuesses(s.text[start:end]); guesses > 0 {
				s.add(Pattern{Kind: Date, Start: start, End: end, Guesses: guesses})
				covered = end
			}
		}
	}
}

func (c *Checker) isRecent(year int) bool { return year >= 1900 && year <= c.year+minYearDistance/2 }

func (c *Checker) yearsToTry(year int) float64 {
	return float64(max(year-c.year, c.year-year, minYearDistance))
}

// dateGuesses prices the likeliest reading of text as a date, or returns 0.
func (c *Checker) dateGuesses(text []rune) float64 {
	first := slices.IndexFunc(text, func(r rune) bool { return !isDigit(r) })
	if first < 0 {
		return c.bareDateGuesses(text)
	}
	if len(text) < len("1/1/91") || !strings.ContainsRune(dateSeparators, text[first]) {
		return 0
	}
	rest := text[first+1:]
	second := slices.Index(rest, text[first])
	if second != 1 && second != 2 {
		return 0
	}
	year := yearOf(text[:first], rest[:second], rest[second+1:])
	if year == 0 {
		return 0
	}
	return 4 * 365 * c.yearsToTry(year) // a few separators are common
}

func (c *Checker) bareDateGuesses(digits []rune) (least float64) {
	for _, cut := range dateCuts[len(digits)] {
		year := yearOf(digits[:cut[0]], digits[cut[0]:cut[1]], digits[cut[1]:])
		guesses := 365 * c.yearsToTry(year)
		if year > 0 && (least == 0 || guesses < least) {
			least = guesses
		}
	}
	return least
}

// yearOf returns the year of three parts that make a date with the year last or
// first, and 0 if they make none.
func yearOf(first, middle, last []rune) int {
	a, b, c := number(first), number(middle), number(last)
	orders := [2][3]int{{c, a, b}, {a, b, c}}
	for _, inFull := range [...]bool{true, false} {
		for _, order := range orders {
			year := order[0]
			low := min(order[1], order[2])
			high := max(order[1], order[2])
			switch {
			case low < 1 || low > 12 || high > 31:
			case inFull && year >= 1000 && year <= 2050:
				return year
			case !inFull && year >= 0 && year < 100:
				return fullYear(year)
			}
		}
	}
	return 0
}

// fullYear gives a year of two digits its century.
func fullYear(year int) int {
	switch {
	case year <= 50:
		return 2000 + year
	case year < 100:
		return 1900 + year
	}
	return year
}

// number returns the value of one to four digits, and -1 for anything else.
func number(digits []rune) (n int) {
	if len(digits) < 1 || len(digits) > 4 {
		return -1
	}
	for _, digit := range digits {
		if !isDigit(digit) {
			return -1
		}
		n = 10*n + int(digit-'0')
	}
	return n
}
