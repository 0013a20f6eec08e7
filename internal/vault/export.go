// Package vault audits the CSV export of a password manager. Nothing that it
// returns, errors included, holds a password or a note.
package vault

import (
	"errors"
	"fmt"
	"io"
	"net/url"
	"slices"
	"strings"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/textfile"
)

const (
	// MaxRow is the limit in bytes on one entry, notes included.
	MaxRow = 4 << 20
	// MaxEntries is the limit on those with a password.
	MaxEntries = 250_000
	// maxField is as much as is kept of a name, a user name or a site, in characters.
	maxField = 200
	// headerDepth is how many rows may stand before the first entry.
	headerDepth = 5
)

// An entry is one row of an export.
type entry struct {
	line                           int
	name, site, username, password string
}

// columns holds the indices of a header's cells, and -1 for one that it lacks.
type columns struct{ name, site, username, password, count int }

func findColumns(header []string) columns {
	headings := make([]string, len(header))
	for i, cell := range header {
		headings[i] = strings.ToLower(strings.Trim(cell, `" `))
	}
	find := func(names ...string) int {
		return slices.IndexFunc(headings, func(heading string) bool { return slices.Contains(names, heading) })
	}
	return columns{
		name: find("name", "title", "account"), site: find("url", "login_uri", "website", "web site"),
		username: find("username", "login_username", "user name", "login name"), password: find("password", "login_password"),
		count: len(header),
	}
}

func (c columns) isHeader() bool { return c.count > 1 && c.password >= 0 }

// IsHeader reports whether a line is the first of an export.
func IsHeader(line string) bool {
	return findColumns(strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(",;\t", r) })).isHeader()
}

// readEntries returns those with a password, and counts the others.
func readEntries(lines *textfile.LineReader) (entries []entry, noPassword int, err error) {
	table := textfile.NewTable(lines, func(cells []string) int {
		if findColumns(cells).isHeader() {
			return 1000
		}
		return 0
	})
	header, err := readHeader(table)
	if err != nil {
		return nil, 0, err
	}
	for {
		row, err := table.Next()
		switch {
		case errors.Is(err, io.EOF):
			return entries, noPassword, nil
		case err != nil:
			return nil, 0, err
		case row.Err != nil:
			return nil, 0, fmt.Errorf("line %d: %w", row.Line.Number, row.Err)
		case len(row.Filled()) > header.count: // its password might stand in a column that is printed
			return nil, 0, fmt.Errorf("line %d has more cells than the header", row.Line.Number)
		case row.Cell(header.password) == "" && row.Blank(), findColumns(row.Cells) == header:
		case row.Cell(header.password) == "":
			noPassword++
		case len(entries) == MaxEntries:
			return nil, 0, fmt.Errorf("it has more than the limit of %d entries", MaxEntries)
		default:
			entries = append(entries, header.entry(row))
		}
	}
}

func readHeader(table *textfile.Table) (columns, error) {
	for range headerDepth {
		row, err := table.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return columns{}, err
		}
		if header := findColumns(row.Cells); header.isHeader() {
			return header, nil
		}
	}
	return columns{}, prose.WithHint(errors.New("it has no header with a password column"),
		"Export the vault as CSV. For a plain list of passwords, use `breaker check`.")
}

// entry copies what it keeps, so that the row and its notes can be freed.
func (c columns) entry(row textfile.Row) entry {
	field := func(text string) string { return fmt.Sprintf("%.*s", maxField, strings.TrimSpace(text)) }
	return entry{
		line: row.Line.Number, name: field(row.Cell(c.name)), site: field(host(row.Cell(c.site))),
		username: field(row.Cell(c.username)), password: strings.Clone(row.Cell(c.password)),
	}
}

// host leaves out the rest of an address, which may hold a secret.
func host(address string) string {
	address, _, _ = strings.Cut(strings.TrimSpace(address), ",") // Bitwarden lists several
	if !strings.Contains(address, "://") {
		address = "//" + address
	}
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	return strings.TrimPrefix(parsed.Hostname(), "www.")
}
