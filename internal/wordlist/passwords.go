package wordlist

import (
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/breaker/breaker/internal/slicex"
)

// sampledLines are those by which the layout of a list of passwords is judged.
const sampledLines = 200

// groupedCount matches a number such as 1,200.
const groupedCount = `\d{1,3}(,\d{3})+`

// Passwords yields a list's lines exactly as they are written, since a password may hold any
// character. If most lines start or end with a number, such as a roll of dice or a count, it
// yields what stands beside that. Where a line can be read in several ways, it yields them all.
func Passwords(text string) iter.Seq[string] {
	sample := strings.SplitN(text, "\n", sampledLines+1)
	isShort := len(sample) <= sampledLines // then Summer 2024 may be no word with a count
	sample = slices.DeleteFunc(sample[:min(len(sample), sampledLines)], func(line string) bool { return line == "" })
	withoutLeading := cutIfUsual(sample, `^\s*`+groupedCount+`\s+|^\s*\d[\d-]{0,10}[.):]?[ \t,;|]\s*`)
	trailing := `\s*[ \t,;:|]\s*\d[\d.]{0,8}\s*$|\t.*`
	if isUsual(sample, regexp.MustCompile(`[ :|]\d[\d,]*\s*$`)) { // then no comma sets a count apart
		trailing = `\s*[ :|]\s*` + groupedCount + `\s*$|` + trailing
	}
	withoutTrailing := cutIfUsual(sample, trailing)
	return func(yield func(string) bool) {
		for line := range strings.SplitSeq(text, "\n") {
			entry := withoutTrailing(withoutLeading(line))
			unquoted := strings.ReplaceAll(strings.Trim(entry, " \t\""), `""`, `"`)
			forms := []string{entry, unquoted}
			if isShort {
				forms = []string{line, entry, unquoted}
			}
			for _, form := range slices.Compact(forms) {
				if form != "" && !yield(form) {
					return
				}
			}
		}
	}
}

// isUsual reports whether half the lines of a sample have a pattern. The others may be a header or a signature.
func isUsual(sample []string, pattern *regexp.Regexp) bool {
	return 2*slicex.Count(sample, pattern.MatchString) >= len(sample)
}

// cutIfUsual returns a function that cuts a pattern out of a line, if it is usual. It applies that to the sample.
func cutIfUsual(sample []string, pattern string) (cut func(line string) string) {
	unwanted := regexp.MustCompile(pattern)
	if !isUsual(sample, unwanted) {
		return func(line string) string { return line }
	}
	cut = func(line string) string { return unwanted.ReplaceAllString(line, "") }
	for i, line := range sample {
		sample[i] = cut(line)
	}
	return cut
}
