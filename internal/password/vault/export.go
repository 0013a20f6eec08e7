// Package vault audits the export of a password manager. Nothing that it returns,
// errors included, holds a password or a note.
package vault

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/textfile"
)

const (
	// MaxEntry is the limit in bytes on one entry, with its notes but without its attachments.
	MaxEntry = 4 << 20
	// MaxEntries is the limit on passwords, old ones included.
	MaxEntries = 250_000
	// maxField is as much as is kept of a name, a user name or a site, in characters.
	maxField = 200
)

const exportAgain = "Export the vault again as plain CSV, and delete that afterwards."

var (
	errEncrypted = prose.WithHint(errors.New("it is encrypted"), exportAgain)
	errJoined    = errors.New("more follows the end of the export; audit each export by itself")
	errUnknown   = prose.WithHint(errors.New("it is not the JSON of Bitwarden or Enpass, nor the XML of KeePass"),
		exportAgain)
)

// An entry is one login of an export.
type entry struct {
	line                            int
	name, username, email, password string
	address                         string // as the manager wrote it, until add makes a site of it
	site                            site
	isDiscarded                     bool
}

// LeftOut counts the entries that are not audited.
type LeftOut struct {
	NoPassword int
	Discarded  int // in the recycle bin, or archived
	References int // to another entry's password
}

// An export is what has been read of the file.
type export struct {
	entries   []entry
	passwords []string // that must not be printed: discarded and old ones too
	LeftOut
}

func readExport(file io.Reader, encoding textfile.Encoding, layout textfile.Layout) (x export, err error) {
	text := bufio.NewReader(encoding.Decode(file))
	peeked, _ := text.Peek(text.Size()) // the next read meets any error again
	start := strings.TrimSpace(string(peeked))
	switch {
	case layout.Columns == nil && strings.IndexAny(start, "{[") == 0:
		err = x.readJSON(&source{text: text, line: 1})
	case layout.Columns == nil && strings.HasPrefix(start, "<"):
		err = x.readXML(&source{text: text, line: 1})
	default:
		lines := textfile.UTF8.Lines(text, MaxEntry)
		if firstLine, _, _ := strings.Cut(start, "\n"); strings.Contains(firstLine, keepassHeadings) {
			lines.Rewrite = keepassEscapes
		}
		err = x.readTable(lines, layout)
	}
	return x, err
}

// add copies what it keeps, so that the row and its notes can be freed.
func (x *export) add(e entry) error {
	field := func(text string) string { return fmt.Sprintf("%.*s", maxField, strings.TrimSpace(text)) }
	password := strings.Clone(e.password)
	isReference := strings.Contains(strings.ToUpper(password), "{REF:")
	if err := x.keepSecret(password); err != nil {
		return err
	}
	switch {
	case e.isDiscarded:
		x.Discarded++
	case password == "":
		x.NoPassword++
	case isReference:
		x.References++
	default:
		x.entries = append(x.entries, entry{
			line:     e.line,
			name:     field(e.name),
			username: field(e.username),
			email:    field(e.email),
			password: password,
			site:     siteOf(field(e.address)),
		})
	}
	return nil
}

// keepSecret notes passwords that must not be printed, up to the limit.
func (x *export) keepSecret(passwords ...string) error {
	for _, password := range passwords {
		if password != "" {
			x.passwords = append(x.passwords, password)
		}
	}
	if len(x.passwords) > MaxEntries {
		return fmt.Errorf("it has more than the limit of %d passwords, old ones included", MaxEntries)
	}
	return nil
}

// IsExport reports whether a line looks like the start of an export that [Run] reads.
func IsExport(line textfile.Line) bool {
	const fewestHeadings = 3 // since "password;x" may well be a password
	if line.Number > headerDepth {
		return false
	}
	for _, delimiter := range []string{",", ";", "\t"} {
		if c := findColumns(strings.Split(line.Text, delimiter)); c.isHeader() && c.named() >= fewestHeadings {
			return true
		}
	}
	start := strings.TrimLeft(line.Text, "{ \t")
	hasStart := func(mark string) bool { return strings.HasPrefix(start, mark) }
	return slices.ContainsFunc([]string{`"encrypted":`, `"items":`, `"folders":`, "<KeePassFile>"}, hasStart)
}
