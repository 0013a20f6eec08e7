package textfile

import (
	"slices"
	"strconv"
	"strings"
)

// A Role is what a column holds, by the name that a user gives it.
type Role string

// Columns are a user's choice of a table's columns, each by its header or its number.
type Columns map[Role][]string

// A Layout is what the user says about a table. The zero one leaves all to its header.
type Layout struct {
	Columns  Columns
	NoHeader bool
}

// ParseColumns reads "first=Vorname,surname=2", and reports whether each part
// has a column and one of the roles. A part with no role has the first.
func ParseColumns(text string, roles ...Role) (columns Columns, ok bool) {
	columns = Columns{}
	for part := range strings.SplitSeq(text, ",") {
		name, column, hasRole := strings.Cut(part, "=")
		role := Role(strings.ToLower(strings.TrimSpace(name)))
		if !hasRole {
			role = roles[0]
			column = part
		}
		column = strings.TrimSpace(column)
		if !slices.Contains(roles, role) || column == "" {
			return nil, false
		}
		columns[role] = append(columns[role], column)
	}
	return columns, true
}

// NeedHeader reports whether any column is chosen by its header.
func (c Columns) NeedHeader() bool {
	for _, names := range c {
		if strings.Trim(strings.Join(names, ""), "0123456789") != "" {
			return true
		}
	}
	return false
}

// In returns the indexes of the chosen columns, if a row reaches to them all and
// has those that are chosen by header.
func (c Columns) In(row Row) (indexes map[Role][]int, ok bool) {
	indexes = map[Role][]int{}
	for role, names := range c {
		for _, name := range names {
			i := columnIndex(row, name)
			if i < 0 || i >= len(row.Cells) {
				return nil, false
			}
			indexes[role] = append(indexes[role], i)
		}
	}
	return indexes, true
}

func columnIndex(row Row, name string) int {
	if number, err := strconv.Atoi(name); err == nil {
		return number - 1
	}
	isNamed := func(cell string) bool { return strings.EqualFold(strings.TrimSpace(cell), name) }
	return slices.IndexFunc(row.Cells, isNamed)
}
