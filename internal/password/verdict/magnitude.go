package verdict

import (
	"fmt"
	"math"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
)

// inWords gives a number up to the trillions by its scale, as in "162 thousand".
func inWords(n float64) (text string, fits bool) {
	for _, scale := range []string{"", " thousand", " million", " billion", " trillion"} {
		if math.Round(n) < 1000 {
			return fmt.Sprintf("%.0f%s", n, scale), true
		}
		n /= 1000
	}
	return "", false
}

func digitsOf(n float64) int { return int(math.Log10(n)) + 1 }

// roughly puts a number of guesses into words, with its power of ten.
func roughly(guesses float64) string {
	if text, fits := inWords(guesses); fits {
		return fmt.Sprintf("about %s (10^%.1f)", text, math.Log10(guesses))
	}
	return fmt.Sprintf("about 10^%.1f, a number of %d digits", math.Log10(guesses), digitsOf(guesses))
}

// plainly rounds a number for a child, as in "7,800" or "23 million".
func plainly(n float64) string {
	const million = 1e6
	if n < million {
		unit := math.Pow10(max(digitsOf(n)-2, 0))
		return humanize.Comma(int64(math.Round(n/unit) * unit))
	}
	if text, fits := inWords(n); fits {
		return text
	}
	return fmt.Sprintf("a %d-digit number", digitsOf(n))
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
