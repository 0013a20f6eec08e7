// Package prose fits numbers, times, errors and people's text into sentences.
package prose

import (
	"fmt"
	"strconv"
	"time"
	"unicode"
	"unicode/utf8"
)

// Count returns "1 guess" or "2 guesses".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}

// Capitalize puts the first letter of s in title case.
func Capitalize(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToTitle(first)) + s[size:]
}

// Sentence returns an error's message with a capital and a full stop.
func Sentence(err error) string { return Capitalize(err.Error()) + "." }

// Shorten cuts text that is quoted in a message to a readable length.
func Shorten(text string) string {
	if start := fmt.Sprintf("%.30s", text); start != text {
		return start + "..."
	}
	return text
}

// LocalTime gives a time to the minute.
func LocalTime(t time.Time) string { return t.Local().Format("2006-01-02 15:04") }

// Duration gives a duration to the second.
func Duration(d time.Duration) string { return d.Round(time.Second).String() }

// Percent gives a fraction from 0 to 1 in whole percent.
func Percent(fraction float64) string { return fmt.Sprintf("%.0f%%", 100*fraction) }

// Number groups the digits of a whole number from 0 up, as in 1,000,000.
func Number(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", Number(n/1000), n%1000)
}
