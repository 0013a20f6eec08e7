package main

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// linkPattern matches a Markdown link: its text, and where it leads.
var linkPattern = regexp.MustCompile(`\[([^][]+)\]\(([^)]+)\)`)

// resolveLinks turns each link into its text and a pointer, such as "(see breaker-check(1))".
// Only the first link to each man page gets one, and the page ends with a list of them all.
func (p *page) resolveLinks(all contents, own entry) error {
	var related []string
	for _, name := range own.See {
		other, err := all.named(name)
		if err != nil {
			return err
		}
		related = append(related, other.reference())
	}
	isPointedTo := map[string]bool{}
	resolve := func(link string) string {
		parts := linkPattern.FindStringSubmatch(link)
		text, target := parts[1], anchor(parts[2])
		if slices.Contains(own.anchors(), target) {
			return text
		}
		home, isManPage := all.homeOf(target)
		if !isManPage {
			return text + " (see " + placeOf(target) + ")"
		}
		related = append(related, home.reference())
		if text == "`"+home.Name+"`" {
			return home.reference()
		}
		if isPointedTo[home.Name] {
			return text
		}
		isPointedTo[home.Name] = true
		return text + " (see " + home.reference() + ")"
	}
	for _, s := range p.sections {
		for i, b := range s.blocks {
			if !b.isCode() {
				s.blocks[i] = block(linkPattern.ReplaceAllStringFunc(string(b), resolve))
			}
		}
	}
	slices.Sort(related)
	p.add("See also", block(strings.Join(slices.Compact(related), ", ")))
	return nil
}

// placeOf names a target that is on no man page: a web address, or a file of the project.
func placeOf(target anchor) string {
	if strings.Contains(string(target), "://") {
		return string(target)
	}
	file, _, _ := strings.Cut(string(target), "#")
	return path.Join("docs", file)
}
