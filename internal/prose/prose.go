// Package prose fits numbers, times, errors and people's text into sentences.
package prose

import (
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// Capitalize puts the first letter of s in title case.
func Capitalize(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToTitle(first)) + s[size:]
}

// Sentence returns an error's message with a capital and one full stop.
func Sentence(err error) string { return Capitalize(strings.TrimSuffix(err.Error(), ".")) + "." }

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
