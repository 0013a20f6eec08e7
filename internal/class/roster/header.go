package roster

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/textfile"
)

// headerDepth is how many rows may stand before the first pupil.
const headerDepth = 20

// mostAboveHeader keeps a pupil called Student from turning more pupils than this into titles.
const mostAboveHeader = 2

// ParseColumns reads "first=Vorname,surname=2". A column with no role is part of the name.
func ParseColumns(text string) (textfile.Columns, error) {
	const last = "last"
	roles := []role{WholeName, FirstName, Surname, last, Login, SchoolID, Email}
	columns, ok := textfile.ParseColumns(norm.NFC.String(text), roles...)
	if !ok {
		const named = "login, name, first, surname, id or email"
		return nil, errors.New("give " + named + " with a header or a number, as in first=2,surname=1")
	}
	if columns[last] != nil {
		columns[Surname] = append(columns[Surname], columns[last]...)
		delete(columns, last)
	}
	return columns, nil
}

// An UnclearError means that the teacher has to choose the columns.
type UnclearError struct {
	Reason string
	// Headings are those to choose from, or else the cells of a row. There is
	// one if the doubt is whether a bare list's first line is a pupil.
	Headings []string
}

func (e *UnclearError) Error() string {
	if len(e.Headings) == 1 {
		return e.Reason
	}
	var columns []string
	for i, heading := range e.Headings {
		columns = append(columns, fmt.Sprintf("%d %q", i+1, prose.Shorten(heading)))
	}
	return e.Reason + "; the columns are " + strings.Join(columns, ", ")
}

// A header says where the pupils are.
type header struct {
	columns     map[role][]int
	nameColumns map[int]bool   // all that may hold a part of a name, read or not
	spares      map[role][]int // for a row in which a name's columns are blank; the best first
	cells       []string       // nil if the list has no header
	firstPupil  int            // an index into the rows
	isGuessed   bool           // from the look of the rows
	joinsNames  bool           // of the cells under a merged heading
	chosen      bool           // by the teacher
	sample      []string       // a full row, to choose columns from
}

func newHeader(row textfile.Row) header {
	h := header{columns: rolesIn(row.Cells), spares: map[role][]int{}, cells: row.Cells, sample: row.Filled()}
	h.nameColumns = map[int]bool{}
	for i, cell := range row.Cells {
		h.nameColumns[i] = isNameHeading(cell)
	}
	for _, preference := range []int{qualifiers[""], qualifiers["legal"]} {
		for i, cell := range row.Cells {
			r, rank := roleOf(cell)
			if rank == preference && r != Login && slices.Contains(nameRoles, r) {
				h.spares[r] = append(h.spares[r], i)
			}
		}
	}
	return h
}

// widestRow returns a copy of the fullest of the first rows.
func widestRow(rows []textfile.Row) []string {
	byWidth := func(a, b textfile.Row) int { return len(a.Filled()) - len(b.Filled()) }
	return slices.Clone(slices.MaxFunc(rows[:min(len(rows), headerDepth)], byWidth).Filled())
}

// readColumns returns those that have any role.
func (h header) readColumns() []int { return slices.Concat(slices.Collect(maps.Values(h.columns))...) }

func (h header) unclear(reason string) error {
	return &UnclearError{Reason: reason, Headings: h.sample}
}

func findHeader(rows []textfile.Row, sample []string, delimiter string, layout textfile.Layout) (header, error) {
	top := rows[:min(len(rows), headerDepth)]
	bare := header{columns: map[role][]int{WholeName: {0}}, sample: sample}
	if layout.Columns != nil {
		return bare.choose(top, layout)
	}
	isOneColumn := !slices.ContainsFunc(rows, func(row textfile.Row) bool { return len(row.Filled()) > 1 })
	if layout.NoHeader && isOneColumn {
		return bare, nil
	}
	best := likeliestHeader(top, isOneColumn)
	isUsable := best.isClear() && !layout.NoHeader
	switch {
	case isUsable && !isOneColumn, isUsable && len(withoutTitles(top[:best.firstPupil-1])) <= mostAboveHeader:
		return best, nil
	case isOneColumn:
		return bare, bare.checkBareList(rows)
	}
	guess := header{sample: sample, isGuessed: true}
	if len(rows[0].Filled()) == 1 && len(rolesIn(rows[0].Cells)) == 1 { // one heading stands over both halves
		guess.firstPupil = 1
	}
	guess.columns = halvesIn(rows[guess.firstPupil:], delimiter)
	if guess.columns != nil && (len(best.columns) == 0 || layout.NoHeader) && !countMeanings(rows, 1).isOfRoles() {
		return guess, nil
	}
	return header{}, bare.unclear("its headers do not say which columns hold the names")
}

// likeliestHeader returns the first of the rows that name the most roles.
func likeliestHeader(top []textfile.Row, isOneColumn bool) (best header) {
	for i, row := range top {
		isTitle := !isOneColumn && len(row.Filled()) == 1
		columns := rolesIn(row.Cells)
		others := slices.Concat(top[:i], top[i+1:])
		holdsRoles := func(column int) bool { return countMeanings(others, column).isOfRoles() }
		isPupil := !isOneColumn && slices.ContainsFunc(columns[WholeName], holdsRoles) // whose role is "Student"
		if len(columns) > len(best.columns) && !isTitle && !isPupil {
			best = newHeader(row)
			best.firstPupil = i + 1
		}
	}
	return best
}

// withoutTitles returns the first cells of the rows, except those that are surely titles.
func withoutTitles(rows []textfile.Row) (cells []string) {
	for _, row := range rows {
		if !surelyTitle(row.Cell(0)) {
			cells = append(cells, row.Cell(0))
		}
	}
	return cells
}

// isClear reports whether the header has names or logins, in one column each.
func (h header) isClear() bool {
	for _, r := range nameRoles {
		if len(h.columns[r]) > 1 {
			return false
		}
	}
	return h.columns[Login] != nil || h.columns[WholeName] != nil || h.columns[FirstName] != nil
}

// choose takes the first row that has the chosen columns, and is no title, for
// the header. That still says where the other things are, such as the IDs.
func (h header) choose(top []textfile.Row, layout textfile.Layout) (header, error) {
	for i, row := range top {
		chosen, hasAll := layout.Columns.In(row)
		isTitle := 2*len(row.Filled()) <= len(h.sample)
		if !hasAll || isTitle {
			continue
		}
		h.columns = chosen
		h.chosen = true
		if layout.NoHeader {
			return h, nil
		}
		h.columns = rolesIn(row.Cells)
		maps.DeleteFunc(h.columns, func(r role, _ []int) bool { return slices.Contains(nameRoles, r) })
		maps.Copy(h.columns, chosen)
		h.cells = row.Cells
		h.firstPupil = i + 1
		return h, nil
	}
	return header{}, h.unclear("it has no such columns")
}

// checkBareList is for names alone, one on each line.
func (h header) checkBareList(rows []textfile.Row) error {
	names := withoutTitles(rows)
	if len(names) == 0 {
		return nil
	}
	headsNumbers := len(names) == 1 && names[0] == rows[0].Cell(0) && len(rows) > 2 // as "ID" does
	if headsNumbers || maybeTitle(names[0], names[1:]) {
		return h.unclear(fmt.Sprintf("%q may be a title or a pupil", prose.Shorten(names[0])))
	}
	return nil
}

// restart returns the header of a further table, if the row is one.
func (h header) restart(row textfile.Row) (header, bool) {
	if slices.Equal(row.Cells, h.cells) {
		return h, true
	}
	// One header-like cell is not enough: a pupil's role may be "student".
	if named := len(rolesIn(row.Cells)); named <= 1 || named < len(h.columns)-1 {
		return header{}, false
	}
	next := newHeader(row)
	return next, next.isClear() && !h.looksLikePupil(row)
}
