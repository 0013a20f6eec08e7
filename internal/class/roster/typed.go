package roster

import (
	"slices"
	"strings"
	"unicode"

	"github.com/breaker/breaker/internal/textfile"
)

// What a list has that a person typed, and no system exported: numbers, bullets, groups, and no header.

const (
	numberMark = `\(?(\d{1,3})(?:[.):] ?| - | |$)`
	letterMark = `\(?[a-zA-Z]\) ?|[a-z]\.(?: |$)`
	bulletMark = `[-–*•·▪◦‣●○■□☐\x{f0b7}] ?` // the last is Word's
)

// marker finds "1. ", "12) ", "a) " and a bullet. An initial, as in "A. Reed", is none.
var marker = lazyRegexp(`^(?:` + numberMark + `|` + letterMark + `|` + bulletMark + `)`)

// dropMarkers takes the numbers or bullets off a list in which at least half the rows have one,
// and leaves out the headings between its parts.
func (l *List) dropMarkers(rows []textfile.Row) []textfile.Row {
	marks := make([][]string, len(rows))
	marked := 0
	for i, row := range rows {
		marks[i] = markOf(row)
		if marks[i] != nil {
			marked++
		}
	}
	isHeader := func(row textfile.Row) bool {
		return len(row.Filled()) > 1 && len(rolesIn(row.Cells)) > 0 && markOf(row) == nil
	}
	if 2*marked < len(rows) || slices.ContainsFunc(rows, isHeader) {
		return rows
	}
	var kept []textfile.Row
	for i, row := range rows {
		startsPart := i+1 < len(rows) && marks[i+1] != nil && (marks[i+1][1] == "1" || marks[i+1][1] == "" || i == 0)
		switch {
		case marks[i] != nil:
			row.Cells[0] = row.Cells[0][len(marks[i][0]):]
			if row.Cells[0] == "" {
				row.Cells = row.Cells[1:]
			}
		case startsPart:
			l.skipTitle(row)
			continue
		}
		kept = append(kept, row)
	}
	return kept
}

// markOf returns a row's marker and its number, or nil. A name must follow it.
func markOf(row textfile.Row) []string {
	mark := marker().FindStringSubmatch(row.Cell(0))
	if mark == nil {
		return nil
	}
	rest := []rune(strings.TrimSpace(row.Cell(0)[len(mark[0]):] + " " + row.Cell(1)))
	if len(rest) < 2 || !unicode.IsLetter(rest[0]) {
		return nil
	}
	return mark
}

const (
	groupNames vocabulary = `boys girls jungen madchen garcons filles chicos chicas ninos ninas jongens meisjes ` +
		`meninos meninas ragazzi ragazze absent`
	groupWords vocabulary = `group team table gruppe tisch groupe equipe grupo equipo groep`
)

// isGroupHeading finds "Girls", "Group A" and "Red Team".
func isGroupHeading(text string) bool {
	words := strings.Fields(text)
	return groupNames.has(text) || len(words) == 2 && slices.ContainsFunc(words, groupWords.has)
}

// dropBlockHeadings leaves out the single words that stand above blocks of whole names,
// if blank lines set several such blocks apart.
func (l *List) dropBlockHeadings(rows []textfile.Row) []textfile.Row {
	isWord := func(row textfile.Row) bool { return len(row.Filled()) == 1 && !strings.Contains(row.Cell(0), " ") }
	var headings []int
	for i, row := range rows {
		startsBlock := i == 0 || row.Line.Number > rows[i-1].Line.Number+1
		leadsNames := i+1 < len(rows) && rows[i+1].Line.Number == row.Line.Number+1 && !isWord(rows[i+1])
		if isWord(row) && startsBlock && leadsNames && len(rolesIn(row.Cells)) == 0 {
			headings = append(headings, i)
		}
	}
	if len(headings) < 2 {
		return rows
	}
	for _, i := range slices.Backward(headings) {
		l.skipTitle(rows[i])
		rows = slices.Delete(rows, i, i+1)
	}
	return rows
}

// halvesIn returns the columns of a list that has two halves of a name in each row and no header:
// "Sample, Lea" as it is typed, or two cells as they are pasted. For any other list it returns nil.
func halvesIn(rows []textfile.Row, delimiter string) map[role][]int {
	isNoName := func(r rune) bool { return unicode.IsDigit(r) || r == '@' }
	seconds := map[string]bool{}
	pupils, twoWords, spaced := 0, 0, 0
	for _, row := range rows {
		cells := row.Filled()
		if len(cells) == 1 && surelyTitle(cells[0]) {
			continue
		}
		if len(cells) != 2 || cells[0] == "" || strings.ContainsFunc(cells[0]+cells[1], isNoName) {
			return nil
		}
		pupils++
		seconds[cells[1]] = true
		if !strings.Contains(cells[0]+cells[1], " ") {
			twoWords++
		}
		if strings.Contains(row.Line.Text, ", ") {
			spaced++
		}
	}
	switch {
	case 2*twoWords < pupils || 2*len(seconds) <= pupils: // such as whole names, beside their houses
		return nil
	case delimiter == "\t":
		return map[role][]int{FirstName: {0}, Surname: {1}}
	case delimiter == "," && 2*spaced > pupils:
		return map[role][]int{Surname: {0}, FirstName: {1}}
	}
	return nil
}
