package wordlist

import (
	"iter"
	"regexp"
	"slices"
	"strings"
)

// passwordLayouts are the forms of line that hold more than their entry, which is the group.
var passwordLayouts = [...]string{
	`^[1-6]{4,6}[ \t,;]\s*(\S+)`,      // after a roll of dice
	`^ *\d{1,9}[ \t,;](.+)`,           // after its count
	`^(.+?)\s*[ \t,;:]\s*\d{1,9}\s*$`, // before its count
}

// Passwords yields a list's lines exactly as they are written, since a password may hold any
// character. Of a dice list or a list with counts, it yields the entries alone. An entry
// with spaces or quotes around it comes a second time without them, as they may be strays.
func Passwords(text string) iter.Seq[string] {
	layout := passwordLayoutOf(text)
	return func(yield func(string) bool) {
		for entry := range strings.SplitSeq(text, "\n") {
			if layout != nil {
				if match := layout.FindStringSubmatch(entry); match != nil {
					entry = match[1]
				}
			}
			for _, form := range slices.Compact([]string{entry, strings.Trim(entry, " \t\"")}) {
				if form != "" && !yield(form) {
					return
				}
			}
		}
	}
}

// passwordLayoutOf returns the one that most of the first lines have, or nil.
func passwordLayoutOf(text string) *regexp.Regexp {
	const sample = 200
	lines := strings.SplitN(text, "\n", sample+1)
	lines = slices.DeleteFunc(lines[:min(len(lines), sample)], func(line string) bool { return line == "" })
	for _, expression := range passwordLayouts {
		layout := regexp.MustCompile(expression)
		others := slices.DeleteFunc(slices.Clone(lines), layout.MatchString)
		if 2*len(others) < len(lines) { // which may be a header or a signature
			return layout
		}
	}
	return nil
}
