package roster

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/internal/textfile"
	"github.com/breaker/breaker/pkg/accounts"
)

// MaxName is the limit on the characters of a name, an ID or an address.
const MaxName = 200

// errorCell finds what a formula shows when it fails, such as #N/A, #REF! or their translations.
var errorCell = lazyRegexp(`^(#(\S+[!?]|\pL/\pL|NV|GETTING_DATA|#+)|Err:\d+)$`)

// isFailure also finds the 0 that a formula shows for an empty cell.
func isFailure(name string) bool { return name == "0" || errorCell().MatchString(name) }

func (h header) hasFailedName(row textfile.Row) bool {
	hasFailed := func(r role) bool { return slices.ContainsFunc(h.parts(row, r), isFailure) }
	return slices.ContainsFunc([]role{WholeName, FirstName, Surname}, hasFailed)
}

// parts returns a row's cells of one role. If those are blank, as a preferred name often is, it takes the next best.
func (h header) parts(row textfile.Row, r role) []string {
	parts := slicex.Map(h.columns[r], row.Cell)
	for _, i := range h.spares[r] {
		if text := strings.Join(parts, ""); (text == "" || isFailure(text)) && row.Cell(i) != "" {
			parts = []string{row.Cell(i)}
		}
	}
	return parts
}

func (h header) cell(row textfile.Row, r role) string {
	return Tidy(strings.Join(h.parts(row, r), " "))
}

// key returns an ID or a login, without the # that Brightspace puts before it.
func (h header) key(row textfile.Row, r role) string {
	text := h.cell(row, r)
	if errorCell().MatchString(text) {
		return ""
	}
	return strings.TrimPrefix(text, "#")
}

func (h header) pupil(row textfile.Row) Pupil {
	name := h.nameIn(row)
	pupil := Pupil{
		Listing:    accounts.Listing{FullName: name.whole, Surname: name.surname, SchoolID: h.key(row, SchoolID)},
		Line:       row.Line.Number,
		GivenLogin: h.key(row, Login),
	}
	if !strings.ContainsFunc(pupil.SchoolID, unicode.IsDigit) && placeholders.has(pupil.SchoolID) {
		pupil.SchoolID = ""
	}
	for _, address := range []string{pupil.GivenLogin, h.cell(row, Email)} { // schools sign in by address
		if strings.Contains(address, "@") {
			pupil.Email = strings.ToLower(address)
		}
	}
	return pupil
}

// label returns the name, or else the login that stands in for it.
func (p Pupil) label() string { return cmp.Or(p.FullName, p.GivenLogin) }

// dateOrTime in a name means that several columns were read as one.
var dateOrTime = lazyRegexp(`\d[./-]\d\d?[./-]\d|\d:\d\d`)

func (p Pupil) check() error {
	if dateOrTime().MatchString(p.FullName) {
		return fmt.Errorf("%q holds a date or a time; put commas or tabs between the columns",
			prose.Shorten(p.FullName))
	}
	for _, text := range []string{p.label(), p.SchoolID, p.Email} {
		if utf8.RuneCountInString(text) > MaxName {
			return fmt.Errorf("a name, ID or address is longer than the limit of %d characters", MaxName)
		}
		if strings.ContainsFunc(text, unicode.IsControl) {
			return errors.New("a name, ID or address holds a control character")
		}
	}
	return nil
}

// isTitle finds what stands among the pupils: a total, a next class.
func (h header) isTitle(row textfile.Row) bool {
	first := row.Cell(0)
	if strings.EqualFold(strings.TrimSuffix(first, ":"), "total") {
		return true
	}
	isLogin := slices.Contains(h.columns[Login], 0) && accounts.CheckName(first) == nil // which may be a number
	return len(row.Filled()) == 1 && surelyTitle(first) && !isLogin
}

// isCaption reports whether a row is a lone cell above a further table.
func (h header) isCaption(row textfile.Row, rest []textfile.Row) bool {
	if len(row.Filled()) > 1 || len(rest) == 0 || len(h.cells) < 2 {
		return false
	}
	next, isHeader := h.restart(rest[0])
	return isHeader && !slices.Equal(next.cells, h.cells)
}

// isSubheading finds a gradebook's rows of dates, points and settings, which
// have nothing to know a person by. One with no label must be at the top, and
// start with an empty cell.
func (p Pupil) isSubheading(mayLackLabel bool) bool {
	if p.hasKey() || p.GivenLogin != "" {
		return false
	}
	return rowLabels.has(p.FullName) || p.FullName == "" && mayLackLabel
}

// looksLikePupil reports whether a row has what no header has: an address, a number for an ID, or a role.
func (h header) looksLikePupil(row textfile.Row) bool {
	pupil := h.pupil(row)
	return pupil.Email != "" || strings.ContainsFunc(pupil.SchoolID, unicode.IsDigit) || h.hasKnownRole(row)
}

// clockTime in each row makes a table a log, in which one pupil has many rows.
var clockTime = lazyRegexp(`\d:\d\d`)

func isLog(rows []textfile.Row) bool {
	return !slices.ContainsFunc(rows, func(row textfile.Row) bool { return !clockTime().MatchString(row.Line.Text) })
}

// mergeRepeats keeps the first of the rows with one ID, address or login and one
// name. In a log, the name is enough. An ID or address that different people share tells nobody apart.
func (l *List) mergeRepeats() {
	l.dropShared("ID", func(p *Pupil) *string { return &p.SchoolID })
	l.dropShared("e-mail address", func(p *Pupil) *string { return &p.Email })
	firstLines := map[[2]string]int{}
	l.Pupils = slices.DeleteFunc(l.Pupils, func(p Pupil) bool {
		key := cmp.Or(p.SchoolID, p.Email, p.GivenLogin)
		person := [2]string{accounts.NameKey(key), accounts.NameKey(p.FullName)}
		first, isRepeat := firstLines[person]
		if isRepeat {
			l.leaveOut(p, fmt.Sprintf("that is the pupil of line %d again", first))
		} else if key != "" || l.isLog {
			firstLines[person] = p.Line
		}
		return isRepeat
	})
}

func (l *List) dropShared(what string, field func(*Pupil) *string) {
	firsts := map[string]Pupil{}
	shared := map[string]bool{}
	for _, pupil := range l.Pupils {
		value := accounts.NameKey(*field(&pupil))
		first, seen := firsts[value]
		if !seen {
			firsts[value] = pupil
		} else if value != "" && !first.mayBe(pupil) {
			shared[value] = true
		}
	}
	for i := range l.Pupils {
		pupil := &l.Pupils[i]
		if shared[accounts.NameKey(*field(pupil))] {
			l.notef(pupil.Line, "the %s of %q is someone else's too, so it is not used", what, pupil.label())
			*field(pupil) = ""
		}
	}
}

// mayBe reports whether two rows could be of one person.
func (p Pupil) mayBe(other Pupil) bool {
	isSame := func(a, b string) bool { return accounts.NameKey(a) == accounts.NameKey(b) }
	lacksID := p.SchoolID == "" || other.SchoolID == ""
	return isSame(p.FullName, other.FullName) && (lacksID || isSame(p.SchoolID, other.SchoolID))
}

// hasKey reports whether the list has more to know the pupil by than a login or a name.
func (p Pupil) hasKey() bool { return p.SchoolID != "" || p.Email != "" }

func (p Pupil) loginIsAddress() bool { return strings.Contains(p.GivenLogin, "@") }
