package vault

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/internal/textfile"
)

// headerDepth is how many rows may stand before the first entry.
const headerDepth = 5

// ErrNoHeader means that the user has to name the columns.
var ErrNoHeader = errors.New("it has no header with a password column")

// What a column can hold.
const (
	passwordRole textfile.Role = "password"
	nameRole     textfile.Role = "name"
	urlRole      textfile.Role = "url"
	usernameRole textfile.Role = "username"
	emailRole    textfile.Role = "email"
)

// ParseColumns reads "password=4,name=Title".
func ParseColumns(text string) (textfile.Columns, error) {
	columns, ok := textfile.ParseColumns(text, passwordRole, nameRole, urlRole, usernameRole, emailRole)
	if !ok || len(columns[passwordRole]) != 1 {
		const others = "and if you like name, url, username or email"
		return nil, errors.New("give password, " + others + ", each with a header or a number, as in password=4,name=2")
	}
	return columns, nil
}

// columns holds the indices of a header's cells, and -1 for one that it lacks.
type columns struct {
	name, url, username, email, password int
	group, archived                      int
	count                                int
	hasMore                              bool // its rows may have more cells than that
	isPadded                             bool // a space follows each delimiter
}

var withoutGaps = strings.NewReplacer(" ", "", "_", "", "-", "", `"`, "")

func findColumns(header []string) columns {
	headings := slicex.Map(header, func(cell string) string { return withoutGaps.Replace(strings.ToLower(cell)) })
	const urlHeadings = `url urls uri loginurl loginurls loginuri siteurl websiteurl website webaddress hostname
		domain site`
	find := func(names ...string) int {
		for _, name := range names {
			if i := slices.Index(headings, name); i >= 0 {
				return i
			}
		}
		return -1
	}
	return columns{
		name:     find("name", "title", "account", "displayname", "sitename", "label"),
		url:      find(strings.Fields(urlHeadings)...),
		username: find("username", "loginusername", "loginname", "login", "user"),
		email:    find("email"),
		password: find("password", "loginpassword", "pwd"),
		group:    find("group"),
		archived: find("archived", "archiveddate"),
		count:    len(header),
		hasMore:  find("rffieldsv2", "rffields") >= 0, // RoboForm's
		isPadded: len(header) > 1 && !slices.ContainsFunc(header[1:], lacksSpace),
	}
}

func lacksSpace(cell string) bool { return !strings.HasPrefix(cell, " ") }

// named counts the columns of an entry that the header names.
func (c columns) named() (n int) {
	for _, index := range []int{c.name, c.url, c.username, c.email, c.password} {
		if index >= 0 {
			n++
		}
	}
	return n
}

func (c columns) isHeader() bool { return c.count > 1 && c.password >= 0 }

func (x *export) readTable(lines *textfile.LineReader, layout textfile.Layout) error {
	table := textfile.NewTable(lines, func(cells []string) int {
		if findColumns(cells).isHeader() {
			return 1000
		}
		return 0
	})
	c, header, err := x.readHeader(table, layout)
	if err != nil {
		return err
	}
	for {
		row, err := table.Next()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		case row.Err == nil && slices.Equal(row.Cells, header): // of a second export, joined on
			continue
		}
		if err := x.addRow(c, row); err != nil {
			return err
		}
	}
}

// readHeader also returns its cells. If there is none, it adds the first row.
func (x *export) readHeader(table *textfile.Table, layout textfile.Layout) (columns, []string, error) {
	for range headerDepth {
		row, err := table.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return columns{}, nil, err
		}
		known := findColumns(row.Cells)
		if layout.Columns == nil && known.isHeader() && !slices.ContainsFunc(row.Cells, isAddress) {
			return known, row.Cells, nil
		}
		if layout.Columns == nil && row.Line.Number == 1 && isKeepers(row) {
			return keepersColumns, nil, x.addRow(keepersColumns, row)
		}
		indexes, hasAll := layout.Columns.In(row)
		if layout.Columns == nil || !hasAll {
			continue
		}
		if chosen := known.with(indexes); startsWithHeader(layout, row, known, chosen) {
			return chosen, row.Cells, nil
		}
		chosen := findColumns(nil).with(indexes)
		chosen.hasMore = true
		return chosen, nil, x.addRow(chosen, row)
	}
	if layout.Columns != nil {
		return columns{}, nil, errors.New("it has no such columns")
	}
	return columns{}, nil, ErrNoHeader
}

// isAddress finds the data in a row that looks like a header. Enpass puts a label before each value.
func isAddress(cell string) bool { return strings.Contains(cell, "://") || strings.Contains(cell, "@") }

// keepersColumns are those of Keeper's export, which has no header.
var keepersColumns = columns{
	name: 1, username: 2, password: 3, url: 4, email: -1, group: -1, archived: -1, count: 7, hasMore: true,
}

// isKeepers asks for all of Keeper's shape, since in another table the column that is
// printed as the user may hold the password. Custom fields add pairs of cells.
func isKeepers(row textfile.Row) bool {
	c := keepersColumns
	isQuoted := strings.HasPrefix(row.Line.Text, `"`) && strings.Count(row.Line.Text, `","`) >= c.url
	hasCells := len(row.Cells) >= c.count && (len(row.Cells)-c.count)%2 == 0
	address := row.Cell(c.url)
	hasAddress := strings.HasPrefix(address, "https://") || strings.HasPrefix(address, "http://")
	return isQuoted && hasCells && hasAddress && row.Cell(c.name) != "" && row.Cell(c.password) != ""
}

func (c columns) with(indexes map[textfile.Role][]int) columns {
	fields := map[textfile.Role]*int{
		passwordRole: &c.password, nameRole: &c.name, urlRole: &c.url, usernameRole: &c.username, emailRole: &c.email,
	}
	for role, chosen := range indexes {
		*fields[role] = chosen[0]
	}
	return c
}

// startsWithHeader takes a row for an entry if in doubt: one finding too many is
// better than a password that is never looked at.
func startsWithHeader(layout textfile.Layout, row textfile.Row, known, chosen columns) bool {
	if layout.NoHeader {
		return false
	}
	address := row.Cell(chosen.url)
	isNoAddress := address != "" && !strings.ContainsAny(address, ".:")
	return layout.Columns.NeedHeader() || known.named() > 1 || isNoAddress
}

func (x *export) addRow(c columns, row textfile.Row) error {
	switch {
	case row.Err != nil:
		return fmt.Errorf("line %d: %w", row.Line.Number, row.Err)
	case len(row.Filled()) > c.count && !c.hasMore: // its password might stand in a column that is printed
		return fmt.Errorf("line %d has more cells than the header", row.Line.Number)
	case row.Cell(c.password) == "" && row.Blank():
		return nil
	}
	if c.isPadded {
		for i := 1; i < len(row.Cells); i++ {
			row.Cells[i] = strings.TrimPrefix(row.Cells[i], " ")
		}
	}
	return x.add(entry{
		line:        row.Line.Number,
		name:        row.Cell(c.name),
		address:     row.Cell(c.url),
		username:    row.Cell(c.username),
		email:       row.Cell(c.email),
		password:    row.Cell(c.password),
		isDiscarded: isArchived(row.Cell(c.archived)) || isInBin(row.Cell(c.group)),
	})
}

// isArchived takes 1Password's "true", or the date that Bitwarden gives.
func isArchived(cell string) bool {
	_, err := time.Parse(time.RFC3339, cell)
	return err == nil || strings.EqualFold(cell, "true")
}

// isInBin takes KeePassXC's path of a group, which names the bin in the user's language.
func isInBin(group string) bool {
	bins := []string{"recycle bin", "papierkorb", "corbeille", "papelera", "cestino", "lixeira", "prullenbak", "kosz"}
	isBin := func(name string) bool { return slices.Contains(bins, name) }
	return slices.ContainsFunc(strings.Split(strings.ToLower(group), "/"), isBin)
}
