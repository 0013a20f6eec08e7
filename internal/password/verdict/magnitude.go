package verdict

import (
	"fmt"
	"math"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
)

func digitsOf(n float64) int { return int(math.Log10(n)) + 1 }

// rounded returns the nearest whole number that has at most two digits before its zeros.
func rounded(n float64) float64 {
	unit := math.Pow10(max(digitsOf(n)-2, 0))
	return math.Round(n/unit) * unit
}

// plainly rounds a number for a child, as in "7,800", "2.3 million" or "a 20-digit number".
func plainly(n float64) string {
	const million = 1e6
	n = rounded(n)
	if n < million {
		return humanize.Comma(int64(n))
	}
	scaled := n / million
	for _, scale := range []string{" million", " billion", " trillion"} {
		if scaled < 1000 {
			return humanize.Ftoa(scaled) + scale
		}
		scaled /= 1000
	}
	digits := digitsOf(n)
	if digits == 18 || digits/10 == 8 { // eighteen and eighty
		return fmt.Sprintf("an %d-digit number", digits)
	}
	return fmt.Sprintf("a %d-digit number", digits)
}

// givesOnlyDigits reports whether plainly had no name for a number.
func givesOnlyDigits(text string) bool { return strings.Contains(text, "-digit number") }

// roughly puts a number of guesses into words, with its power of ten.
func roughly(guesses float64) string {
	text := plainly(guesses)
	if !givesOnlyDigits(text) {
		text = "about " + text
	}
	return fmt.Sprintf("%s (10^%.1f)", text, math.Log10(guesses))
}

const (
	minute  = 60
	hour    = 60 * minute
	day     = 24 * hour
	year    = 365.25 * day
	month   = year / 12
	century = 100 * year
)

// units are the units of time, from the smallest.
var units = []struct {
	name, onScale string
	size, next    float64
}{
	{"second", "instant", 1, minute}, {"minute", "minutes", minute, hour}, {"hour", "hours", hour, day},
	{"day", "days", day, month}, {"month", "months", month, year}, {"year", "years", year, century},
}

// timeSpan puts seconds into the largest unit that they fill. It never rounds up
// to a year, which is the line for a strong password.
func timeSpan(seconds float64) string {
	if seconds < 1 {
		return "under a second"
	}
	if seconds < year {
		seconds = min(seconds, 11*month)
	}
	for _, unit := range units {
		amount := math.Round(seconds / unit.size)
		if amount < unit.next/unit.size {
			return english.Plural(int(amount), unit.name, unit.name+"s")
		}
	}
	return "centuries"
}
