package strength

import (
	"regexp"
	"slices"
	"sync"

	"github.com/breaker/breaker/pkg/strength/internal/lexicon"
)

// namedDateForms is about how many orders, separators and languages are tried.
const namedDateForms = 10

// A dateForm is what stands before and after a month's name. A group is the year.
type dateForm struct{ before, after *regexp.Regexp }

var dateForms = sync.OnceValue(func() (forms []dateForm) {
	const (
		day  = `(?:3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th|er)?`
		year = `((?:19|20)?\d\d)`
		gap  = `(?: de | of |[.,] |[ /\\_.,-])?`
	)
	sides := [][2]string{
		{day + gap, gap + year},
		{"", gap + day + gap + year},
		{year + gap, gap + day},
		{day + gap, ""},
	}
	for _, form := range sides {
		after := regexp.MustCompile("^" + form[1])
		after.Longest()
		forms = append(forms, dateForm{regexp.MustCompile(form[0] + "$"), after})
	}
	return forms
})

// findNamedDates adds the dates whose month is one of the words.
func (s *search) findNamedDates() {
	const reach = len(" 31st of 2000")
	for _, month := range s.words {
		if month.flags&lexicon.Month == 0 || month.end < len(s.text) && isLetter(s.text[month.end]) {
			continue
		}
		from := max(month.start-reach, 0)
		to := min(month.end+reach, len(s.text))
		head := string(s.text[from:month.start])
		tail := string(s.text[month.end:to])
		for _, form := range dateForms() {
			before := form.before.FindStringSubmatch(head)
			after := form.after.FindStringSubmatch(tail)
			if before == nil || after == nil {
				continue
			}
			guesses := 365 * namedDateForms * month.variants
			for _, year := range slices.Concat(before[1:], after[1:]) {
				guesses *= s.yearsToTry(fullYear(number([]rune(year))))
			}
			// What the forms match is ASCII, so its bytes are characters.
			start := month.start - len(before[0])
			end := month.end + len(after[0])
			s.add(Pattern{Kind: Date, Start: start, End: end, Guesses: guesses})
		}
	}
}
