package main

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/cpuguy83/go-md2man/v2/md2man"
)

// revised is the date on every page. It is set at each release, so that generating changes no page by itself.
const revised = "2027-01-02"

// roffHeader asks for tables, for one space after a sentence, and for lines that are neither
// hyphenated nor stretched. Without the register HY, groff would hyphenate again after an example.
const roffHeader = `'\" t
.TH %q %d %s breaker breaker
.ss 12 0
.nr HY 0
.nh
.ad l
`

// restyle drops md2man's own header, indents the meanings of terms less, and sets code off from the prose.
var restyle = strings.NewReplacer(
	`'\" t`+"\n", "", ".nh\n", "", "\n.TP\n", "\n.TP 4\n", "\n.EX\n", "\n.RS 2\n.EX\n", "\n.EE\n", "\n.EE\n.RE\n")

// keepASCII stops man from setting typographic hyphens and quotes, which a shell would not
// take. The first two pairs leave md2man's own escapes alone.
var keepASCII = strings.NewReplacer(
	`\\`, `\\`, `\-`, `\-`, "-", `\-`, "'", `\(aq`, "`", `\(ga`, "~", `\(ti`, "^", `\(ha`)

// roff returns the page as man reads it.
func (p *page) roff() string {
	var markdown strings.Builder
	fmt.Fprintf(&markdown, "## NAME\n\n%s - %s\n", p.name, p.summary)
	for _, s := range p.sections {
		fmt.Fprintf(&markdown, "\n## %s\n", strings.ToUpper(s.title))
		for i, b := range s.blocks {
			if b.isTable() && !hasShortCells(b) {
				b = definitions(b.rows()[1:])
			}
			if i > 0 {
				markdown.WriteString("\n<!-- or md2man may take this block for a part of a list -->\n")
			}
			fmt.Fprintf(&markdown, "\n%s\n", b)
		}
	}
	header := fmt.Sprintf(roffHeader, strings.ToUpper(p.name), p.manSection, revised)
	body := string(md2man.Render([]byte(markdown.String())))
	return header + keepASCII.Replace(restyle.Replace(body))
}

// hasShortCells reports whether a table can be read as one in 80 columns.
func hasShortCells(table block) bool {
	const longest = 20
	isLong := func(cell string) bool { return utf8.RuneCountInString(cell) > longest }
	return !slices.ContainsFunc(slices.Concat(table.rows()...), isLong)
}

// definitions returns rows as a list of terms, each with its meaning below it.
func definitions(rows [][]string) block {
	var items []string
	for _, row := range rows {
		term, meaning := termAndMeaning(row)
		items = append(items, term+"\n: "+strings.ReplaceAll(meaning, cellBreak, lineBreak))
	}
	return block(strings.Join(items, "\n\n"))
}

// termAndMeaning takes a row's last cell for a sentence. Any middle cells follow the term, in brackets.
func termAndMeaning(row []string) (term, meaning string) {
	term = row[0]
	if middle := row[1 : len(row)-1]; len(middle) > 0 {
		term += " (" + strings.Join(middle, ", ") + ")"
	}
	meaning = row[len(row)-1]
	if !strings.HasSuffix(meaning, `"`) { // a quotation has its own full stop
		meaning += "."
	}
	return term, meaning
}
