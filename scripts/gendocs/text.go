package main

import (
	"regexp"
	"strings"
	"unicode/utf8"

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
		return "  " + strings.Join(b.code(), "\n  ") + "\n"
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

// wrap breaks text at spaces only, so that no flag is cut at its hyphen.
func wrap(text, firstIndent, indent string) string {
	var wrapped strings.Builder
	words := strings.Fields(text)
	line := firstIndent + words[0]
	for _, word := range words[1:] {
		if utf8.RuneCountInString(line+" "+word) <= console.DefaultWidth {
			line += " " + word
			continue
		}
		wrapped.WriteString(line + "\n")
		line = indent + word
	}
	return wrapped.String() + line + "\n"
}
