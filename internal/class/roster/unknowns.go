package roster

import (
	"fmt"
	"slices"
	"strings"

	"github.com/breaker/breaker/internal/prose"
)

// An Unknown is a standing of which only the teacher can say whether it is a pupil's.
type Unknown struct {
	Standing Standing
	Names    []string // of the rows that have it
}

func (u Unknown) String() string {
	const mostNamed = 3
	text := fmt.Sprintf("%s: %s", u.Standing, strings.Join(u.Names[:min(len(u.Names), mostNamed)], ", "))
	if len(u.Names) > mostNamed {
		text += fmt.Sprintf(" and %d more", len(u.Names)-mostNamed)
	}
	return text
}

// noteUnknown adds a pupil's standings to the list's Unknowns. It returns each in the spelling that was seen first.
func (l *List) noteUnknown(standings []Standing, pupil Pupil) (known []Standing) {
	for _, standing := range standings {
		isSame := func(u Unknown) bool { return strings.EqualFold(string(u.Standing), string(standing)) }
		i := slices.IndexFunc(l.Unknowns, isSame)
		if i < 0 {
			i = len(l.Unknowns)
			l.Unknowns = append(l.Unknowns, Unknown{Standing: standing})
		}
		l.Unknowns[i].Names = append(l.Unknowns[i].Names, prose.Shorten(pupil.label()))
		known = append(known, l.Unknowns[i].Standing)
	}
	return known
}

// Admit returns the list with each pupil once. The rows with these standings are pupils,
// and those with any other unknown one are left out with a note.
func (l List) Admit(admitted []Standing) List {
	l.Notes = slices.Clone(l.Notes)
	l.Pupils = slices.DeleteFunc(slices.Clone(l.Pupils), func(pupil Pupil) bool {
		i := slices.IndexFunc(pupil.unknown, func(s Standing) bool { return !slices.Contains(admitted, s) })
		if i >= 0 {
			l.leaveOut(pupil, string(pupil.unknown[i]))
		}
		return i >= 0
	})
	l.mergeRepeats()
	l.sortNotes()
	return l
}
