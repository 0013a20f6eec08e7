package game

import (
	"slices"
	"strings"

	"github.com/breaker/breaker/internal/slicex"
)

// A Display is where a game's text will be shown. The game may say more or less to suit it.
type Display struct {
	Medium        Medium
	Columns, Rows int  // of a terminal or a pipe
	IsLeaving     bool // the player has gone, so nothing slow is worth working out
}

// A Medium is a kind of display.
type Medium int

// The media.
const (
	Pipe       Medium = iota // a program reads the lines
	PlainLines               // a person reads them on a terminal
	Page
)

// A Text is what a game says: lines and tables, in order.
type Text []Block

// A Block is a [Line] or a [Table].
type Block interface{ isBlock() }

func (Line) isBlock()  {}
func (Table) isBlock() {}

// A Line is a sentence or a few, which a front end wraps to fit.
type Line struct {
	Spans   []Span
	Role    Role
	Hanging int // the columns by which a terminal indents what it wraps
}

// Blank is an empty line. A page leaves it out.
var Blank Line

// A Span is a part of a line in one tone. It may hold a user's text, which front ends escape.
type Span struct {
	Text string
	Tone Tone
}

// A Tone is the emphasis of a span. It never carries meaning alone.
type Tone string

// The tones. A front end that has no look for one shows it plain.
const (
	Plain    Tone = ""
	Strong   Tone = "strong"
	Quiet    Tone = "quiet"
	Accent   Tone = "accent" // what a move brought to light
	Good     Tone = "good"
	Warning  Tone = "warning"
	Struck   Tone = "struck"
	Remark   Tone = "remark"
	Typed    Tone = "typed"    // a guess
	Secret   Tone = "password" // one that is given away
	Indented Tone = "indented" // a row's name that belongs to the row above
)

// A Role is the part that a line plays in its text.
type Role string

// The roles. A page gives each its size, and a terminal sends an aside to stderr.
const (
	Cheer    Role = "cheer"
	Headline Role = "headline"
	Lead     Role = "lead"
	Footnote Role = "footnote"
	Aside    Role = "aside"
)

// Say returns a plain line.
func Say(text string) Line { return Plain.Say(text) }

// Say returns a line in this tone.
func (t Tone) Say(text string) Line { return Line{}.Then(t, text) }

// Then returns the line with more text at its end.
func (l Line) Then(tone Tone, text string) Line {
	l.Spans = append(slices.Clip(l.Spans), Span{text, tone})
	return l
}

// As returns the line in another role.
func (l Line) As(role Role) Line {
	l.Role = role
	return l
}

// String returns the line without its tones.
func (l Line) String() string {
	var text strings.Builder
	for _, span := range l.Spans {
		text.WriteString(span.Text)
	}
	return text.String()
}

// A Table is rows of cells. Without columns, each row is a card, whose cells stand below each other.
type Table struct {
	Caption string // names it on a page
	Columns []Column
	Rows    []Row
}

// A Column is a heading, and what kind of cells stand below it.
type Column struct {
	Heading  string
	IsNumber bool
	IsName   bool // its cells name their rows
	IsWhole  bool // its cells never wrap
	IsSign   bool // its cells are one character each, which a legend explains
}

// A Row has a cell for each column.
type Row struct {
	Cells    []Line
	IsMarked bool // it is the player's own, or one that they have won
}

// NewRow returns a row of plain cells.
func NewRow(cells ...string) Row { return Row{Cells: slicex.Map(cells, Say)} }

// Drop removes the columns that have these headings.
func (t *Table) Drop(headings ...string) {
	for _, heading := range headings {
		i := slices.IndexFunc(t.Columns, func(column Column) bool { return column.Heading == heading })
		t.Columns = slices.Delete(t.Columns, i, i+1)
		for row := range t.Rows {
			t.Rows[row].Cells = slices.Delete(t.Rows[row].Cells, i, i+1)
		}
	}
}
