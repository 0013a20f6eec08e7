package main

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
)

// An anchor names a section of the manual as a link does: games.md#skill.
// With no # it names the text under a file's title.
type anchor string

// A section is a heading and what follows it, up to the next heading of any level.
type section struct {
	title  string
	blocks []block
	help   block // the one that follows helpMark, if any
}

// helpMark stands above a paragraph that a command's --help prints too.
const helpMark = "<!-- Also in --help -->\n"

// These break a line in Markdown, inside a table's cell and elsewhere.
const (
	cellBreak = "<br>"
	lineBreak = "  \n"
)

// A block is the Markdown of one paragraph, list, table or piece of code.
type block string

func (b block) isCode() bool  { return strings.HasPrefix(string(b), "```") }
func (b block) isTable() bool { return strings.HasPrefix(string(b), "|") }

// codeLines returns the lines between a block's fences.
func (b block) codeLines() []string {
	lines := strings.Split(string(b), "\n")
	return lines[1 : len(lines)-1]
}

// rows returns the cells of a table. The first row is its header.
func (b block) rows() (rows [][]string) {
	for line := range strings.SplitSeq(string(b), "\n") {
		if !strings.HasPrefix(line, "|---") {
			rows = append(rows, strings.Split(strings.Trim(line, "| "), " | "))
		}
	}
	return rows
}

// table is the reverse of [block.rows].
func table(rows [][]string) block {
	var lines []string
	for _, row := range rows {
		lines = append(lines, "| "+strings.Join(row, " | ")+" |")
	}
	rule := strings.Repeat("|---", len(rows[0])) + "|"
	return block(strings.Join(slices.Insert(lines, 1, rule), "\n"))
}

func code(text string) string { return "`" + text + "`" }

// A manual holds the sections of docs/.
type manual map[anchor]section

var (
	// blockPattern matches fenced code, or else lines up to an empty one.
	blockPattern = regexp.MustCompile("(?s:```.*?\n```)|.+(\n.+)*")
	// notInAnchor matches what GitHub leaves out of a heading's anchor.
	notInAnchor = regexp.MustCompile(`[^\pL\d -]`)
	// notInManPage matches pictures and comments.
	notInManPage = regexp.MustCompile(`(?m)^(!\[|<!--).*\n?`)
)

func newManual(docs files) manual {
	m := manual{}
	for file, text := range docs {
		m.add(path.Base(file), text)
	}
	return m
}

func (m manual) add(file, text string) {
	text = strings.ReplaceAll(text, "](#", "]("+file+"#")
	at := anchor(file)
	for _, found := range blockPattern.FindAllString(text, -1) {
		marks, title, _ := strings.Cut(found, " ")
		switch marks {
		case "#":
			m[at] = section{title: title}
		case "##", "###":
			name := notInAnchor.ReplaceAllString(strings.ToLower(title), "")
			at = anchor(file + "#" + strings.ReplaceAll(name, " ", "-"))
			m[at] = section{title: title}
		default:
			m[at] = m[at].with(found)
		}
	}
}

// with returns the section with one more block.
func (s section) with(markdown string) section {
	b := block(notInManPage.ReplaceAllString(markdown, ""))
	if b == "" {
		return s
	}
	if strings.HasPrefix(markdown, helpMark) {
		s.help = b
	}
	s.blocks = append(s.blocks, b)
	return s
}

// blocks returns the text of some sections, without their headings.
func (m manual) blocks(anchors ...anchor) (blocks []block) {
	for _, at := range anchors {
		blocks = append(blocks, m[at].blocks...)
	}
	return blocks
}

// rows returns the rows of the table with which a section starts, without its header.
func (m manual) rows(at anchor) [][]string {
	if len(m[at].blocks) == 0 {
		return nil
	}
	return m[at].blocks[0].rows()[1:]
}

// pickRows returns those of a section's [manual.rows] whose first cell is one of the names.
func (m manual) pickRows(at anchor, names []string) (picked [][]string, err error) {
	rows := m.rows(at)
	for _, name := range names {
		i := slices.IndexFunc(rows, func(row []string) bool { return strings.Trim(row[0], "`") == name })
		if i < 0 {
			return nil, fmt.Errorf("%s has no row %s", at, name)
		}
		picked = append(picked, rows[i])
	}
	return picked, nil
}
