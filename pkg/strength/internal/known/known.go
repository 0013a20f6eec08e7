// Package known lists the names and short lines that young people use today.
//
// In its file a line that starts with # names a topic, and commas or line ends
// separate the entries below it.
package known

import (
	_ "embed"
	"iter"
	"strings"
)

//go:embed known.txt
var list string

// All yields each entry, less its spaces, with its topic.
func All() iter.Seq2[string, string] {
	return func(yield func(entry, topic string) bool) {
		topic := ""
		for line := range strings.Lines(list) {
			line = strings.TrimSpace(line)
			if heading, isHeading := strings.CutPrefix(line, "# "); isHeading {
				topic = heading
				continue
			}
			for entry := range strings.SplitSeq(strings.ReplaceAll(line, " ", ""), ",") {
				if entry != "" && !yield(entry, topic) {
					return
				}
			}
		}
	}
}
