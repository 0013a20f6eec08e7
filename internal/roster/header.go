package roster

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/textfile"
	"github.com/breaker/breaker/pkg/accounts"
)

// headerDepth is how many rows may stand before the first pupil.
const headerDepth = 20

// Columns are the teacher's choice of columns, each by its header or its number.
type Columns map[role][]string

// ParseColumns reads "first=Vorname,surname=2". A column with no role is part of the name.
func ParseColumns(text string) (Columns, error) {
	columns := Columns{}
	for part := range strings.SplitSeq(text, ",") {
		name, column, hasRole := strings.Cut(part, "=")
		if !hasRole {
			name, column = string(wholeName), part
		}
		r := role(strings.ToLower(tidy(name)))
		if r == "last" {
			r = surname
		}
		if _, known := headings[r]; !known || tidy(column) == "" {
			return nil, errors.New("give login, name, first or surname with a header or a number, as in first=2,surname=1")
		}
		columns[r] = append(columns[r], tidy(column))
	}
	return columns, nil
}

// in finds the chosen columns in a row, if it has them all.
func (c Columns) in(row textfile.Row) (found map[role][]int, ok bool) {
	found = map[role][]int{}
	for r, names := range c {
		for _, name := range names {
			i := slices.IndexFunc(row.Cells, func(cell string) bool { return strings.EqualFold(cell, name) })
			if number, err := strconv.Atoi(name); err == nil {
				i = number - 1
			}
			if row.Cell(i) == "" {
				return nil, false
			}
			found[r] = append(found[r], i)
		}
	}
	return found, true
}

// A header says where the pupils are.
type header struct {
	columns    map[role][]int
	cells      []string // nil if the list has no header
	firstPupil int      // an index into the rows
	guessed    []textfile.Line
}

func findHeader(rows []textfile.Row, layout Layout) (header, error) {
	top := rows[:min(len(rows), headerDepth)]
	if layout.Columns != nil {
		return chosenHeader(top, layout)
	}
	isOneColumn := !slices.ContainsFunc(rows, func(row textfile.Row) bool { return len(row.Filled()) > 1 })
	if layout.NoHeader && isOneColumn {
		return header{columns: map[role][]int{wholeName: {0}}}, nil
	}
	var best header
	for i, row := range top {
		isTitle := !isOneColumn && len(row.Filled()) == 1
		if columns := rolesIn(row.Cells); len(columns) > len(best.columns) && !isTitle {
			best = header{columns: columns, cells: row.Cells, firstPupil: i + 1}
		}
	}
	switch {
	case best.isClear() && !layout.NoHeader && (!isOneColumn || allTitles(top[:best.firstPupil-1])):
		return best, nil
	case isOneColumn:
		return bareList(rows)
	}
	return header{}, unclear(top, "its headers do not say which columns hold the names")
}

// allTitles keeps a pupil called Student from turning those above into titles.
func allTitles(rows []textfile.Row) bool {
	const mostUnknown = 2
	return len(slices.DeleteFunc(slices.Clone(rows), func(row textfile.Row) bool { return surelyTitle(row.Cell(0)) })) <= mostUnknown
}

func (h header) isClear() bool {
	for _, columns := range h.columns {
		if len(columns) > 1 {
			return false
		}
	}
	return h.columns[login] != nil || h.columns[wholeName] != nil || h.columns[firstName] != nil
}

// chosenHeader takes the first row that has the chosen columns for the header.
func chosenHeader(top []textfile.Row, layout Layout) (header, error) {
	for i, row := range top {
		columns, ok := layout.Columns.in(row)
		switch {
		case !ok, len(row.Filled()) == 1 && len(widest(top).Filled()) > 1:
		case layout.NoHeader:
			return header{columns: columns}, nil
		default:
			return header{columns, row.Cells, i + 1, []textfile.Line{row.Line}}, nil
		}
	}
	return header{}, unclear(top, "it has no such columns")
}

// bareList is for names alone, one on each line.
func bareList(rows []textfile.Row) (header, error) {
	var names []string
	for _, row := range rows {
		if !surelyTitle(row.Cell(0)) {
			names = append(names, row.Cell(0))
		}
	}
	headsNumbers := len(names) == 1 && names[0] == rows[0].Cell(0) && len(rows) > 2 // as "ID" does
	if headsNumbers || len(names) > 0 && maybeTitle(names[0], names[1:]) {
		return header{}, prose.WithHint(fmt.Errorf("%q may be a title or a pupil", prose.Shorten(names[0])),
			"Give --columns 1 to skip the first line, or --no-header if it is a pupil.")
	}
	return header{columns: map[role][]int{wholeName: {0}}}, nil
}

// isTitle finds what stands among the pupils: a total, a next class, the header again.
func (h header) isTitle(row textfile.Row) bool {
	first := row.Cell(0)
	if slices.Equal(row.Cells, h.cells) || strings.EqualFold(strings.TrimSuffix(first, ":"), "total") {
		return true
	}
	isLogin := slices.Contains(h.columns[login], 0) && accounts.CheckName(first) == nil // which may be a number
	return len(row.Filled()) == 1 && surelyTitle(first) && !isLogin
}

func widest(rows []textfile.Row) textfile.Row {
	return slices.MaxFunc(rows, func(a, b textfile.Row) int { return len(a.Filled()) - len(b.Filled()) })
}

func unclear(top []textfile.Row, why string) error {
	var columns []string
	for i, cell := range widest(top).Filled() {
		columns = append(columns, fmt.Sprintf("%d %q", i+1, prose.Shorten(cell)))
	}
	return prose.WithHint(fmt.Errorf("%s; they are %s", why, strings.Join(columns, ", ")),
		"Choose with --columns, as in --columns first=2,surname=1 or name=1,login=3. Add --no-header if the first row is a pupil.")
}
