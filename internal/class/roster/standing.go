package roster

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/textfile"
)

// A Standing is a person's role or state with its column's heading, as in `Role is "Head Teacher"`.
type Standing string

// A meaning is what a cell of roles or states says. A word that breaker does not know has none.
type meaning int

const (
	meansBlank meaning = iota + 1
	meansPupil
	meansAdult
	meansActive
	meansEnded
	meansYes
	meansNo
	meansOne // which is yes in a column such as Active, but among states may be anything
	meansZero
)

var meanings = sync.OnceValue(func() map[string]meaning {
	return byWord(map[meaning]vocabulary{
		meansPupil: `student students pupil pupils learner studentenrollment attendee schuler schulerin eleve etudiant
			etudiante alumno alumna estudiante aluno aluna alunno alunna studente leerling uczen ученик`,
		meansAdult: `teacher guardian parent relative aide administrator admin proctor staff instructor observer ta
			organizer organiser lehrer lehrerin lehrkraft eltern enseignant professeur profesor docente docent
			nauczyciel`,
		meansActive: `active enabled current enrolled onroll aktiv actif activo ativo attivo actief`,
		meansEnded:  `tobedeleted deleted inactive disabled suspended withdrawn left`,
		meansYes:    `true yes y wahr ja vrai oui si sim`,
		meansNo:     `false no n falsch nein faux non`,
	})
})

// meaningOf judges the whole cell, so "Head Teacher" has no meaning.
func meaningOf(cell string) meaning {
	switch cell {
	case "":
		return meansBlank
	case "1":
		return meansOne
	case "0":
		return meansZero
	}
	return meanings()[LowerLettersOnly(cell)]
}

// standingRules say which cells of each kind of column let a row through, and which leave it out.
// A pupil's role lets it through any. The teacher is asked about the rest.
var standingRules = []struct {
	column           role
	passes, excludes []meaning
}{
	{position, nil, []meaning{meansAdult}},
	{state, []meaning{meansActive, meansYes}, []meaning{meansAdult, meansEnded, meansNo}},
	{enabled, []meaning{meansActive, meansYes, meansOne}, []meaning{meansEnded, meansNo, meansZero}},
	{disabled, []meaning{meansBlank, meansNo, meansZero}, []meaning{meansEnded, meansYes, meansOne}},
	{likelyState, []meaning{meansActive}, nil},
}

// standings returns the cell that leaves a row out, or else those that breaker does not know.
func (h header) standings(row textfile.Row) (exclusion Standing, unknown []Standing) {
	hasPupilRole := false
	for _, rule := range standingRules {
		for _, i := range h.columns[rule.column] {
			switch says := meaningOf(row.Cell(i)); {
			case slices.Contains(rule.excludes, says):
				return h.standing(row, i), nil
			case says == meansPupil:
				hasPupilRole = true
			case says == meansBlank && hasPupilRole, slices.Contains(rule.passes, says):
			default:
				unknown = append(unknown, h.standing(row, i))
			}
		}
	}
	return "", unknown
}

func (h header) standing(row textfile.Row, i int) Standing {
	heading := prose.Shorten(cmp.Or(textfile.Row{Cells: h.cells}.Cell(i), fmt.Sprint("column ", i+1)))
	if row.Cell(i) == "" {
		return Standing(heading + " is empty")
	}
	return Standing(fmt.Sprintf("%s is %.*q", heading, MaxName, row.Cell(i)))
}

// hasKnownRole reports whether a row is a person's, although "Student" could be a heading.
func (h header) hasKnownRole(row textfile.Row) bool {
	isKnown := func(i int) bool {
		says := meaningOf(row.Cell(i))
		return says == meansPupil || says == meansAdult
	}
	return slices.ContainsFunc(slices.Concat(h.columns[position], h.columns[state]), isKnown)
}

// A tally counts the meanings in a column, and the cells that are not blank.
type tally struct {
	of     map[meaning]int
	filled int
}

func countMeanings(rows []textfile.Row, column int) tally {
	t := tally{of: map[meaning]int{}}
	for _, row := range rows {
		if cell := row.Cell(column); cell != "" {
			t.of[meaningOf(cell)]++
			t.filled++
		}
	}
	return t
}

func (t tally) isOfRoles() bool {
	return t.filled > 0 && 2*(t.of[meansPupil]+t.of[meansAdult]) >= t.filled
}

// findStandings corrects the columns of roles and states by the rows under the header. One that is all blank
// says nothing. One that holds such words as "Student" or "Active" counts, whatever its heading.
func (h *header) findStandings(rows []textfile.Row) {
	isBlank := func(i int) bool {
		return !slices.ContainsFunc(rows, func(row textfile.Row) bool { return row.Cell(i) != "" })
	}
	for _, rule := range standingRules {
		h.columns[rule.column] = slices.DeleteFunc(h.columns[rule.column], isBlank)
	}
	read := h.readColumns()
	for i := range h.sample {
		if slices.Contains(read, i) {
			continue
		}
		switch t := countMeanings(rows, i); {
		case t.of[meansPupil] > 0 && (t.of[meansAdult] > 0 || t.isOfRoles()):
			h.columns[position] = append(h.columns[position], i)
		case t.of[meansActive] > 0 && 2*(t.of[meansActive]+t.of[meansEnded]) >= t.filled:
			h.columns[likelyState] = append(h.columns[likelyState], i)
		}
	}
	maps.DeleteFunc(h.columns, func(_ role, columns []int) bool { return len(columns) == 0 })
}
