package main

import (
	"regexp"
	"strings"

	"github.com/breaker/breaker/internal/term/console"
)

// itemStart matches the bullet or the number of a list's item.
var itemStart = regexp.MustCompile(`^(-|\d+\.) `)

// plainText returns the page as `breaker help` prints it.
func (p *page) plainText() string {
	parts := []string{p.summary + ".\n"}
	for i, s := range p.sections {
		if i > 0 { // the summary is the first section's heading
			parts = append(parts, strings.ToUpper(s.title)+"\n")
		}
		for _, b := range s.blocks {
			parts = append(parts, b.plainText())
		}
	}
	return strings.Join(parts, "\n")
}

// plainText returns the lines of a block, with no Markdown but the backquotes around what is typed.
func (b block) plainText() string {
	if b.isCode() {
		return "  " + strings.Join(b.codeLines(), "\n  ") + "\n"
	}
	b = block(strings.ReplaceAll(linkPattern.ReplaceAllString(string(b), "$1"), "**", ""))
	var text strings.Builder
	if b.isTable() {
		for _, row := range b.rows()[1:] {
			term, meaning := termAndMeaning(row)
			text.WriteString(wrap(strings.ReplaceAll(term, "`", ""), "  ", "  "))
			for line := range strings.SplitSeq(meaning, cellBreak) {
				text.WriteString(wrap(line, "      ", "      "))
			}
		}
		return text.String()
	}
	if !itemStart.MatchString(string(b)) {
		return wrap(string(b), "", "")
	}
	for item := range strings.SplitSeq(strings.ReplaceAll(string(b), "\n ", " "), "\n") {
		hanging := strings.Repeat(" ", len(itemStart.FindString(item)))
		text.WriteString(wrap(item, "", hanging))
	}
	return text.String()
}

func wrap(text, firstIndent, indent string) string {
	oneLine := firstIndent + strings.Join(strings.Fields(text), " ")
	return console.Wrap(oneLine, indent, console.DefaultWidth) + "\n"
}
