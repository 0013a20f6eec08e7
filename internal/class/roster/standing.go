package roster

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/textfile"
)

// What a column of roles or states says of a row. Only a whole cell counts.
const (
	pupilRoles vocabulary = `student students pupil pupils learner studentenrollment attendee schuler schulerin eleve
		etudiant etudiante alumno alumna estudiante aluno aluna alunno alunna studente leerling uczen ученик`
	activeStates vocabulary = `true yes y active enabled current enrolled onroll wahr ja aktiv vrai oui actif si activo
		sim ativo attivo actief`
	adults vocabulary = `teacher guardian parent relative aide administrator admin proctor staff instructor observer ta
		organizer organiser lehrer lehrerin lehrkraft eltern enseignant professeur profesor docente docent nauczyciel`
	endedStates vocabulary = `false no falsch nein tobedeleted deleted inactive disabled suspended withdrawn left`
)

var standingRoles = []role{position, state, enabled}

// A Standing is a role or a state with its column's heading, as in `Role is "Head Teacher"`.
type Standing string

// An Unknown is a standing of which only the teacher can say whether it is a pupil's.
type Unknown struct {
	Standing Standing
	Names    []string // of the rows that have it
}

func (u Unknown) String() string {
	if len(u.Names) == 1 {
		return fmt.Sprintf("%s: %s", u.Standing, u.Names[0])
	}
	return fmt.Sprintf("%s: %s and %d more", u.Standing, u.Names[0], len(u.Names)-1)
}

// standings returns what shows that a row is no pupil, if anything does, and else what leaves that open.
// A blank cell leaves it open unless the row has a pupil's role.
func (h header) standings(row textfile.Row) (against Standing, unknown []Standing) {
	hasPupilRole := false
	for _, r := range standingRoles {
		for _, i := range h.columns[r] {
			value := row.Cell(i)
			heading := cmp.Or(textfile.Row{Cells: h.cells}.Cell(i), fmt.Sprint("column ", i+1))
			standing := Standing(fmt.Sprintf("%s is %q", prose.Shorten(heading), prose.Shorten(value)))
			if r == enabled { // among states, 0 can mean active
				value = cmp.Or(map[string]string{"1": "true", "0": "false"}[value], value)
			}
			switch {
			case adults.has(value), r != position && endedStates.has(value):
				return standing, nil
			case pupilRoles.has(value):
				hasPupilRole = true
			case r != position && activeStates.has(value):
			case value != "" || !hasPupilRole:
				unknown = append(unknown, standing)
			}
		}
	}
	return "", unknown
}

// findStandings settles the columns of roles and states by the rows under the header. One that is all blank
// says nothing. One in which half the cells say "Student" holds roles, whatever its heading.
func (h *header) findStandings(rows []textfile.Row) {
	pupils, isFilled := map[int]int{}, map[int]bool{}
	for _, row := range rows {
		for i, cell := range row.Cells {
			isFilled[i] = isFilled[i] || cell != ""
			if pupilRoles.has(cell) {
				pupils[i]++
			}
		}
	}
	read := slices.Concat(slices.Collect(maps.Values(h.columns))...)
	for _, i := range slices.Sorted(maps.Keys(pupils)) {
		if 2*pupils[i] >= len(rows) && !slices.Contains(read, i) {
			h.columns[position] = append(h.columns[position], i)
		}
	}
	for _, r := range standingRoles {
		h.columns[r] = slices.DeleteFunc(h.columns[r], func(i int) bool { return !isFilled[i] })
	}
}

// hasKnownStanding reports whether a row's role is one that only a person has.
func (h header) hasKnownStanding(row textfile.Row) bool {
	isKnown := func(i int) bool { return pupilRoles.has(row.Cell(i)) || adults.has(row.Cell(i)) }
	return slices.ContainsFunc(h.columns[position], isKnown) || slices.ContainsFunc(h.columns[state], isKnown)
}

// noteUnknown adds a pupil's standings to the list's Unknowns. It returns them as those spell them.
func (l *List) noteUnknown(standings []Standing, pupil Pupil) (spelt []Standing) {
	for _, standing := range standings {
		isSame := func(u Unknown) bool { return strings.EqualFold(string(u.Standing), string(standing)) }
		i := slices.IndexFunc(l.Unknowns, isSame)
		if i < 0 {
			i = len(l.Unknowns)
			l.Unknowns = append(l.Unknowns, Unknown{Standing: standing})
		}
		l.Unknowns[i].Names = append(l.Unknowns[i].Names, prose.Shorten(pupil.label()))
		spelt = append(spelt, l.Unknowns[i].Standing)
	}
	return spelt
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
