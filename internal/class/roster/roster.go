// Package roster reads a class list as a school exports it, and works out which
// account is whose.
package roster

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/textfile"
	"github.com/breaker/breaker/pkg/accounts"
)

const (
	// MaxPupils is the most that one list holds.
	MaxPupils = 5000
	// MaxRow is the limit in bytes on a row, with room for an export's many columns.
	MaxRow = 16 << 10
	// maxRows leaves room for the titles among the pupils.
	maxRows = MaxPupils + 100
)

var errTooMany = fmt.Errorf("it has more than the limit of %d pupils", MaxPupils)

// A List is the pupils of a class list, with an account of every other row.
type List struct {
	Pupils   []Pupil
	Notes    []Note
	Unknowns []Unknown // to be settled by [List.Admit]
	Doubts   []Doubt   // set by [List.Match]
	// Headings are the cells of its header or of a full row, to choose columns by.
	Headings []string

	unused []string // the headings of the columns with names that are not read
	isLog  bool     // one pupil has many rows
}

// A Pupil is one of a class list.
type Pupil struct {
	// Listing has the FullName with the first name first, or none if the list has only logins.
	// [List.Match] sets the account's Name, and fills in what the list lacks.
	accounts.Listing
	Line       int
	GivenLogin string // empty unless the list has one

	New      bool   // has no account yet
	ByName   bool   // is known by nothing but the name, and so could be a namesake
	Unsure   bool   // is one of some namesakes whose accounts cannot be told apart
	Password string // set for a new pupil once their account is being made

	unknown []Standing
}

// A Note is something that the teacher should know of a line.
type Note struct {
	Line int
	Text string
}

func (n Note) String() string { return fmt.Sprintf("line %d: %s", n.Line, n.Text) }

func (l *List) notef(line int, format string, args ...any) {
	l.Notes = append(l.Notes, Note{Line: line, Text: fmt.Sprintf(format, args...)})
}

func (l *List) leaveOut(pupil Pupil, why string) {
	l.notef(pupil.Line, "left out %q: %s", prose.Shorten(pupil.label()), why)
}

func (l *List) sortNotes() {
	slices.SortStableFunc(l.Notes, func(a, b Note) int { return a.Line - b.Line })
}

// Read returns the rows that may be pupils, for [List.Admit] and then [List.Match]. If it cannot
// tell where the names are, the error is an [*UnclearError].
func Read(lines *textfile.LineReader, layout textfile.Layout) (List, error) {
	rows, delimiter, err := readRows(lines)
	if err != nil {
		return List{}, err
	}
	var list List
	sample := widestRow(rows) // before any cell is dropped, since the teacher counts the columns of the file
	joinHeaderRows(rows)
	if layout.Columns == nil {
		rows = list.dropBlockHeadings(list.dropMarkers(rows))
	}
	head, err := findHeader(rows, sample, delimiter, layout)
	if err != nil {
		return List{}, err
	}
	list.Headings = head.sample
	if head.isGuessed {
		const guess = "there is no header, so this row is a pupil, and %q has the surname %q"
		name := head.nameIn(rows[len(rows)-1])
		list.notef(rows[head.firstPupil].Line.Number, guess,
			prose.Shorten(name.whole), prose.Shorten(name.surname))
	}
	for i, row := range rows[:head.firstPupil] {
		if head.chosen || head.isGuessed || i < head.firstPupil-1 {
			list.skipTitle(row)
		}
	}
	if head.cells != nil {
		head.addMergedColumns(rows[head.firstPupil-1])
	}
	if err := list.addRows(head, rows[head.firstPupil:]); err != nil {
		return List{}, err
	}
	list.notePasswords(head, rows)
	list.dropRoundedIDs()
	list.isLog = isLog(rows[head.firstPupil:])
	return list, nil
}

// notePasswords keeps a teacher from handing out the list's own.
func (l *List) notePasswords(head header, rows []textfile.Row) {
	if i := slices.IndexFunc(head.cells, passwords.occursIn); i >= 0 {
		l.notef(rows[head.firstPupil-1].Line.Number, "the column %q is ignored: breaker makes the passwords itself",
			prose.Shorten(head.cells[i]))
	}
}

// dropRoundedIDs leaves out those that many pupils could share.
func (l *List) dropRoundedIDs() {
	isNoted := false
	for i := range l.Pupils {
		pupil := &l.Pupils[i]
		if !roundedID().MatchString(pupil.SchoolID) {
			continue
		}
		if !isNoted {
			l.notef(pupil.Line, "IDs such as %s were rounded by a spreadsheet, so they are not used", pupil.SchoolID)
		}
		isNoted = true
		pupil.SchoolID = ""
	}
}

func (l *List) skipTitle(row textfile.Row) {
	l.notef(row.Line.Number, "skipped as a title or header: %q", prose.Shorten(row.Line.Text))
}

// addRows takes those under a header. A further header starts a new table.
func (l *List) addRows(head header, rows []textfile.Row) error {
	head.findStandings(rows)
	for i, row := range rows {
		next, isHeader := head.restart(row)
		if isHeader && !slices.Equal(row.Cells, head.cells) {
			head = next
			head.addMergedColumns(row)
			head.findStandings(rows[i+1:])
		}
		if isHeader || head.isCaption(row, rows[i+1:]) {
			l.skipTitle(row)
			continue
		}
		followsMerge := i > 0 && len(rows[i-1].Merged) > 0
		if followsMerge && head.pupil(row).label() != "" { // a name that is merged down must not make two pupils
			fillFromAbove(&rows[i], rows[i-1])
		}
		if err := l.addRow(head, rows[i]); err != nil {
			return err
		}
	}
	return nil
}

// addRow takes a row for a pupil, or notes why it is none.
func (l *List) addRow(head header, row textfile.Row) error {
	pupil := head.pupil(row)
	exclusion, unknown := head.standings(row)
	switch {
	case head.hasFailedName(row):
		l.leaveOut(pupil, "that is what a formula shows when it finds no name")
	case pupil.isSubheading(len(l.Pupils) == 0 && row.Cell(0) == ""), head.isTitle(row):
		l.skipTitle(row)
	case exclusion != "":
		l.leaveOut(pupil, string(exclusion))
	case LowerLettersOnly(pupil.FullName) == "teststudent": // which learning platforms add to a course
		l.leaveOut(pupil, "that is the platform's test account")
	case pupil.label() == "":
		return head.unclear(fmt.Sprintf("line %d: the row has no name in the columns that were read", pupil.Line))
	case head.joinsNames && strings.ContainsFunc(pupil.FullName, unicode.IsDigit):
		return head.unclear(fmt.Sprintf("line %d: the cells under a merged header hold more than a name", pupil.Line))
	default:
		if err := pupil.check(); err != nil {
			return fmt.Errorf("line %d: %w", pupil.Line, err)
		}
		pupil.unknown = l.noteUnknown(unknown, pupil)
		l.noteUnusedNames(head, row, pupil)
		l.Pupils = append(l.Pupils, pupil)
	}
	return nil
}

// readRows returns the rows that are not blank, with their cells tidied, and what set the cells apart.
func readRows(lines *textfile.LineReader) (rows []textfile.Row, delimiter string, err error) {
	table := textfile.NewTable(lines, func(cells []string) int { return 100 * len(rolesIn(cells)) })
	table.Delimiters = slices.Insert(table.Delimiters, len(table.Delimiters)-1, "|")
	for {
		row, err := table.Next()
		switch {
		case errors.Is(err, io.EOF) && len(rows) == 0:
			return nil, "", errors.New("it is empty")
		case errors.Is(err, io.EOF):
			return rows, table.Delimiter(), nil
		case err != nil:
			return nil, "", err
		case row.Err != nil:
			return nil, "", fmt.Errorf("line %d: %w", row.Line.Number, row.Err)
		case len(rows) == maxRows:
			return nil, "", errTooMany
		}
		for i, cell := range row.Cells {
			row.Cells[i] = Tidy(cell)
		}
		isExcelsHint := strings.HasPrefix(row.Line.Text, "sep=")
		if !row.Blank() && !isExcelsHint {
			rows = append(rows, row)
		}
	}
}

var invisibles = strings.NewReplacer("\ufeff", "", "\u200b", "", "\u200e", "", "\u200f", "")

// Tidy removes what a spreadsheet does not show.
func Tidy(cell string) string {
	words := strings.Fields(invisibles.Replace(cell))
	return norm.NFC.String(strings.Join(words, " "))
}
