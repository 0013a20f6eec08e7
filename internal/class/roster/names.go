package roster

import (
	"cmp"
	"slices"
	"strings"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/textfile"
)

const (
	// particles belong to the surname that follows them.
	particles vocabulary = `van von de der den del della di da das dos du la le los ten ter te zu al el bin binti`
	suffixes  vocabulary = `jr sr ii iii iv`
)

// A name is a pupil's whole name, first name first, and the surname in which it ends if the list shows that.
type name struct{ whole, surname string }

// nameIn joins what a row has. Beside one half of a name, a column called "Name"
// is the other half, unless it holds both.
func (h header) nameIn(row textfile.Row) name {
	whole := parseName(h.cell(row, WholeName))
	first := h.cell(row, FirstName)
	last := Tidy(h.cell(row, Surname) + " " + h.cell(row, secondSurname))
	half := first + last
	holdsHalf := whole.whole != half && strings.Contains(" "+whole.whole+" ", " "+half+" ")
	switch {
	case whole.whole == "", first != "" && last != "":
	case half == "":
		return whole
	case holdsHalf && last != "" && strings.HasSuffix(whole.whole, last):
		return name{whole.whole, last}
	case holdsHalf:
		return whole
	case first == "":
		first = whole.whole
	default:
		last = whole.whole
	}
	return joinName(first, h.cell(row, prefix)+" "+last+" "+strings.TrimSuffix(h.cell(row, suffix), "."))
}

func joinName(first, surname string) name { return name{Tidy(first + " " + surname), Tidy(surname)} }

// parseName reads "Ann Reed", "Reed, Ann", "Ray Cole, Jr." and "Cole, Ray, Jr.".
func parseName(text string) name {
	if !strings.Contains(text, ",") {
		return name{whole: text}
	}
	var parts []string
	ending := ""
	for part := range strings.SplitSeq(text, ",") {
		words := strings.Fields(part)
		if n := len(words); n > 0 && suffixes.has(words[n-1]) && (n > 1 || len(parts) > 0) {
			ending = strings.TrimSuffix(words[n-1], ".")
			words = words[:n-1]
		}
		if len(words) > 0 {
			parts = append(parts, strings.Join(words, " "))
		}
	}
	switch len(parts) {
	case 1:
		return name{whole: Tidy(parts[0] + " " + ending)}
	case 2:
		return joinName(parts[1], parts[0]+" "+ending)
	}
	return name{whole: text}
}

// SplitName returns the first name and the surname. If surname is not known, it takes the last
// word for it, with any "van der" before it and any "Jr" after it. One word is a first name.
func SplitName(whole, surname string) (string, string) {
	if first, fits := strings.CutSuffix(whole, surname); fits && surname != "" {
		return strings.TrimSpace(first), surname
	}
	words := strings.Fields(whole)
	if len(words) < 2 {
		return whole, ""
	}
	start := len(words) - 1
	if start > 1 && suffixes.has(words[start]) {
		start--
	}
	for start > 1 && particles.has(words[start-1]) {
		start--
	}
	return strings.Join(words[:start], " "), strings.Join(words[start:], " ")
}

// noteUnusedNames says so if a column holds a part of a name that the pupil's name lacks.
func (l *List) noteUnusedNames(head header, row textfile.Row, pupil Pupil) {
	for i, heading := range head.cells {
		cell := row.Cell(i)
		if !head.nameColumns[i] || slices.Contains(l.unused, heading) || hasWordsOf(pupil.FullName, cell) {
			continue
		}
		l.unused = append(l.unused, heading)
		l.notef(pupil.Line, "the column %q is not used for names, so %q is not part of %q",
			prose.Shorten(heading), prose.Shorten(cell), cmp.Or(pupil.FullName, pupil.GivenLogin))
	}
}

// isNameHeading reports whether a heading speaks of some part of a pupil's name.
func isNameHeading(heading string) bool {
	const (
		ofNames  vocabulary = `name nom naam apellido cognom imie nazwisko middle initial suffix knownas`
		ofOthers vocabulary = `parent guardian mother father teacher tutor class course section school group
			user login file benutzer anmelde klasse password`
	)
	r, _ := roleOf(heading)
	return r != Login && ofNames.occursIn(heading) && !ofOthers.occursIn(heading)
}

func hasWordsOf(name, part string) bool {
	words := wordsOf(name)
	return !slices.ContainsFunc(wordsOf(part), func(word string) bool { return !slices.Contains(words, word) })
}

// looseName is equal for two names that differ only in accents, order, particles and suffixes.
func looseName(name string) string {
	words := strings.Fields(strings.ReplaceAll(plain(name), ",", " "))
	if len(words) > 2 {
		words = slices.DeleteFunc(words, func(word string) bool { return particles.has(word) || suffixes.has(word) })
	}
	slices.Sort(words)
	return strings.Join(words, " ")
}
