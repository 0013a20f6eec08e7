package main

import (
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

//go:embed contents.yaml
var contentsYAML string

// The tables from which an [entry] picks rows.
const (
	exitCodes     anchor = "scripting.md#exit-codes"
	fileTable     anchor = "configuration.md#files"
	variableTable anchor = "configuration.md#environment"
)

// An entry says what one man page takes from the manual.
type entry struct {
	Name     string   // a command line such as "breaker admin stats", or a topic of `breaker help`
	Topic    *topic   // nil for a command
	Synopsis []string // only where the command's own usage line does not do

	Description anchor   // opens the page, and may hold the paragraph of --help
	Options     anchor   // a table of the flags that need more than their line of --help
	Sections    []anchor // which keep their headings
	JSON        []anchor
	Exit        anchor // a table of the command's own exit codes, which comes before Codes

	Codes, Files, Variables []string // rows of exitCodes, fileTable and variableTable
	See                     []string // the names of related pages to which the text does not link
}

// A topic is a page that no command has.
type topic struct {
	Section int // of man
	Summary string
}

// contents lists the man pages.
type contents []entry

func readContents(m manual) (contents, error) {
	var file struct {
		Shared contents // only there for the pages to merge in
		Pages  contents
	}
	decoder := yaml.NewDecoder(strings.NewReader(contentsYAML))
	decoder.KnownFields(true)
	if err := decoder.Decode(&file); err != nil {
		return nil, fmt.Errorf("contents.yaml: %w", err)
	}
	for _, e := range file.Pages {
		if err := e.check(m); err != nil {
			return nil, fmt.Errorf("contents.yaml: %s: %w", e.Name, err)
		}
	}
	return file.Pages, nil
}

// check fails where the page would silently lack some of its text.
func (e entry) check(m manual) error {
	for _, at := range e.anchors() {
		blocks := m[at].blocks
		if len(blocks) == 0 {
			return fmt.Errorf("docs/%s is missing or empty", at)
		}
		isOneTable := len(blocks) == 1 && blocks[0].isTable()
		if (at == e.Options || at == e.Exit) && !isOneTable {
			return fmt.Errorf("docs/%s must be one table, and nothing else", at)
		}
	}
	if e.Topic == nil && e.Files == nil {
		return errors.New("it needs files, if only []")
	}
	return nil
}

// anchors returns the sections that are on an entry's page.
func (e entry) anchors() []anchor {
	anchors := slices.Concat([]anchor{e.Description}, e.Sections, e.JSON)
	for _, optional := range []anchor{e.Options, e.Exit} {
		if optional != "" {
			anchors = append(anchors, optional)
		}
	}
	return anchors
}

// pageName is the name that man takes, such as breaker-admin-stats.
func (e entry) pageName() string {
	if e.Topic != nil {
		return "breaker-" + e.Name
	}
	return strings.ReplaceAll(e.Name, " ", "-")
}

func (e entry) manSection() int {
	if e.Topic != nil {
		return e.Topic.Section
	}
	return 1
}

// reference is how one man page names another.
func (e entry) reference() string { return fmt.Sprintf("**%s**(%d)", e.pageName(), e.manSection()) }

func (c contents) named(name string) (entry, error) {
	i := slices.IndexFunc(c, func(e entry) bool { return e.Name == name })
	if i < 0 {
		return entry{}, fmt.Errorf("contents.yaml has no page %q", name)
	}
	return c[i], nil
}

// homeOf returns the page that a section describes, or else the first that has it.
func (c contents) homeOf(at anchor) (home entry, found bool) {
	i := slices.IndexFunc(c, func(e entry) bool { return e.Description == at })
	if i < 0 {
		i = slices.IndexFunc(c, func(e entry) bool { return slices.Contains(e.anchors(), at) })
	}
	if i < 0 {
		return entry{}, false
	}
	return c[i], true
}
