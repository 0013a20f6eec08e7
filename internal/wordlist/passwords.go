package wordlist

import (
	"iter"
	"regexp"
	"slices"
	"strings"
)

// passwordLayouts are the forms of line that hold more than their entry, which is the group.
var passwordLayouts = [...]string{
	`^[1-6]{4,6}[ \t]+(\S+)`,        // after a roll of dice
	`^ *\d{1,9}[ \t](.+)`,           // after its count
	`^(.+?)[ \t,;:]+\d{1,9}[ \t]*$`, // before its count
}

// Passwords yields a list's lines exactly as they are written, since a password may hold any
// character. Of a dice list or a list with counts, it yields the entries alone.
func Passwords(text string) iter.Seq[string] {
	layout := passwordLayoutOf(text)
	return func(yield func(string) bool) {
		for line := range strings.SplitSeq(text, "\n") {
			if layout != nil {
				if match := layout.FindStringSubmatch(line); match != nil {
					line = match[1]
				}
			}
			if line != "" && !yield(line) {
				return
			}
		}
	}
}

// passwordLayoutOf returns the one that nearly all of the first lines have, or nil.
func passwordLayoutOf(text string) *regexp.Regexp {
	const sample = 200
	lines := strings.SplitN(text, "\n", sample+1)
	lines = slices.DeleteFunc(lines[:min(len(lines), sample)], func(line string) bool { return line == "" })
	for _, expression := range passwordLayouts {
		layout := regexp.MustCompile(expression)
		others := slices.DeleteFunc(slices.Clone(lines), layout.MatchString)
		if 4*len(others) < len(lines) { // which may be a header or a signature
			return layout
		}
	}
	return nil
}
