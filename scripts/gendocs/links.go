package main

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// linkPattern matches a Markdown link: its text, and where it leads.
var linkPattern = regexp.MustCompile(`\[([^][]+)\]\(([^)]+)\)`)

// A linker turns the links of one man page into text.
type linker struct {
	manual      manual
	all         contents
	own         entry
	related     []string // references to the pages that the links lead to
	isPointedTo map[anchor]bool
}

// resolveLinks turns the page's links into text, and ends it with a list of the related pages.
func (p *page) resolveLinks(m manual, all contents, own entry) error {
	l := linker{manual: m, all: all, own: own, isPointedTo: map[anchor]bool{}}
	for _, name := range own.See {
		other, err := all.named(name)
		if err != nil {
			return err
		}
		l.related = append(l.related, other.reference())
	}
	for _, s := range p.sections {
		for i, b := range s.blocks {
			if !b.isCode() {
				s.blocks[i] = block(linkPattern.ReplaceAllStringFunc(string(b), l.resolve))
			}
		}
	}
	slices.Sort(l.related)
	p.add("See also", block(strings.Join(slices.Compact(l.related), ", ")))
	return nil
}

// resolve returns a link's text. The first link to a section of another page also gets
// a pointer, such as "(see LIMITS in breaker(1))".
func (l *linker) resolve(link string) string {
	parts := linkPattern.FindStringSubmatch(link)
	text, target := parts[1], anchor(parts[2])
	if slices.Contains(l.own.anchors(), target) {
		return text
	}
	home, isManPage := l.all.homeOf(target)
	if !isManPage {
		return text + " (see " + placeOf(target) + ")"
	}
	place := home.reference()
	l.related = append(l.related, place)
	if text == code(home.Name) {
		return place
	}
	if l.isPointedTo[target] {
		return text
	}
	l.isPointedTo[target] = true
	if slices.Contains(home.Sections, target) {
		place = strings.ToUpper(l.manual[target].title) + " in " + place
	}
	return text + " (see " + place + ")"
}

// placeOf names a target that is on no man page: a web address, or a file of the project.
func placeOf(target anchor) string {
	if strings.Contains(string(target), "://") {
		return string(target)
	}
	file, _, _ := strings.Cut(string(target), "#")
	return path.Join("docs", file) + " in breaker's source"
}
