package roster

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/breaker/breaker/internal/slicex"
)

// maxCandidates keeps a question short, however many pupils share a name.
const maxCandidates = 10

// A Doubt is a row that may be a pupil who has an account, but whose evidence conflicts or falls short.
type Doubt struct {
	Line       int
	Name       string
	Candidates []Candidate
	// Cautious is the answer that moves no account to another name: [NewAccount], or
	// the login of a pupil of the very same name.
	Cautious string
}

// A Candidate is an account that a row may stand for.
type Candidate struct {
	Login    string
	FullName string // empty if the account is from no list
	Why      string // as in "the same ID, but another name"
}

func (c Candidate) String() string {
	if c.FullName == "" {
		return fmt.Sprintf("%s (%s)", c.Login, c.Why)
	}
	return fmt.Sprintf("%s, %q (%s)", c.Login, c.FullName, c.Why)
}

func (d Doubt) String() string {
	candidates := slicex.Map(d.Candidates, Candidate.String)
	return fmt.Sprintf("line %d: %q may be %s", d.Line, d.Name, strings.Join(candidates, ", or "))
}

// Answers resolve doubts: they hold a candidate's login or [NewAccount], by the row's line.
// NewAccount also makes a namesake of a row that is in no doubt.
type Answers map[int]string

// NewAccount is the answer for a row that is none of its candidates. No login is spelt so.
const NewAccount = "+"

func (m *matcher) candidates(r *row) []*account {
	return free(m.sharingKey(r), m.byName[r.is.name], m.byLooseName[r.is.looseName])
}

// resolveDoubts gives the waiting rows the accounts that were answered, and then the cautious ones.
// An answer that names no free candidate counts as none.
func (m *matcher) resolveDoubts(answers Answers) {
	for _, r := range m.waiting() {
		for _, a := range m.candidates(r) {
			if a.Name == answers[r.Line] {
				r.take(a)
			}
		}
	}
	var doubtful []*row
	rowsByName := map[string]int{}
	for _, r := range m.waiting() {
		if doubt := m.doubt(r); len(doubt.Candidates) > 0 && !r.isNew {
			m.Doubts = append(m.Doubts, doubt)
			doubtful = append(doubtful, r)
			rowsByName[r.is.name]++
		}
	}
	for i, r := range doubtful {
		m.takeCautiously(r, rowsByName[r.is.name])
		m.Doubts[i].Cautious = cmp.Or(r.Name, NewAccount)
	}
}

func (m *matcher) doubt(r *row) Doubt {
	doubt := Doubt{Line: r.Line, Name: r.label()}
	for _, a := range m.candidates(r) {
		doubt.Candidates = append(doubt.Candidates, Candidate{a.Name, a.FullName, weigh(r, a).String()})
	}
	return doubt
}

// takeCautiously takes the one account of the very same name, unless two other things
// differ. Among namesakes it takes one that fits, and leaves what the store knows of it alone.
func (m *matcher) takeCautiously(r *row, rowsOfThatName int) {
	named := free(m.byName[r.is.name])
	if len(named) == 1 && rowsOfThatName == 1 {
		if len(weigh(r, named[0]).different) < 2 {
			r.take(named[0])
		}
		return
	}
	if i := slices.IndexFunc(named, r.mayTake); i >= 0 {
		r.take(named[i])
		r.Unsure = true
	}
}
