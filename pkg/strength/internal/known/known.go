// Package known lists the names and short lines that young people use today.
//
// In its file a line that starts with # names a topic, and commas or line ends
// separate the entries below it.
package known

import (
	_ "embed"
	"strings"
)

//go:embed known.txt
var list string

// All returns the entries, less their spaces, and the topic of each.
func All() (entries, topics []string) {
	isComma := func(r rune) bool { return r == ',' }
	topic := ""
	for line := range strings.Lines(list) {
		line = strings.TrimSpace(line)
		if heading, isHeading := strings.CutPrefix(line, "# "); isHeading {
			topic = heading
			continue
		}
		for entry := range strings.FieldsFuncSeq(strings.ReplaceAll(line, " ", ""), isComma) {
			entries = append(entries, entry)
			topics = append(topics, topic)
		}
	}
	return entries, topics
}
