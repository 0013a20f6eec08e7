package classroom

import (
	"fmt"
	"io"
	"slices"

	"github.com/breaker/breaker/internal/class/roster"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/textfile"
	"github.com/breaker/breaker/pkg/accounts"
)

// A ClassList is a file of pupils, and what the teacher says about it.
type ClassList struct {
	Source   io.Reader
	Encoding textfile.Encoding
	Sheet    string // of a workbook; "" for the one that was open
	textfile.Layout
}

// Plan reads a class list and finds each pupil's login. It changes nothing. A fault in the list, unlike
// one of the store, is of the kind [prose.Refused]. The plan's Sheet is set even then, if it is known.
func (c Class) Plan(list ClassList) (plan Plan, err error) {
	lines, err := list.Encoding.Open(list.Source, roster.MaxRow, list.Sheet)
	if err != nil {
		return plan, prose.WithKind(err, prose.Refused)
	}
	plan.Sheet = lines.Sheet
	if plan.asRead, err = roster.Read(lines, list.Layout); err != nil {
		return plan, prose.WithKind(err, prose.Refused)
	}
	if plan.players, err = c.Members(); err != nil {
		return plan, err
	}
	plan.admitted = plan.asRead.Admit(nil)
	return plan.Answer(nil)
}

// A Plan is a class list with each pupil's login. It can be imported once its
// unknown standings are settled, and then its doubts.
type Plan struct {
	roster.List
	Sheet textfile.Sheet

	asRead, admitted roster.List
	players          []accounts.Member
}

// Admit returns the plan in which the rows of these unknown standings are pupils, and those of no other.
func (p Plan) Admit(standings []roster.Standing) (Plan, error) {
	p.admitted = p.asRead.Admit(standings)
	p.admitted.Unknowns = nil
	return p.Answer(nil)
}

// Answer returns the plan as it is with these answers to its doubts, and no others.
func (p Plan) Answer(answers roster.Answers) (_ Plan, err error) {
	if p.List, err = p.admitted.Match(p.players, answers); err != nil {
		return p, prose.WithKind(err, prose.Refused)
	}
	return p, nil
}

// Check returns why the plan cannot be imported, or nil.
func (p Plan) Check() error {
	switch {
	case len(p.Unknowns) > 0:
		return errUnknowns
	case len(p.Doubts) > 0:
		return ErrDoubts
	case len(p.Pupils) == 0:
		return prose.Refusef("the list has no pupils")
	}
	return nil
}

// Cautiously returns the plan with the cautious answer to each of its doubts, and a note that says so.
func (p Plan) Cautiously() Plan {
	p.Notes = slices.Clone(p.Notes)
	for _, doubt := range p.Doubts {
		text := fmt.Sprintf("%q is taken to be %s, who has the very same name", doubt.Name, doubt.Cautious)
		if doubt.Cautious == roster.NewAccount {
			text = fmt.Sprintf("%q gets a new account, and is not taken to be %s", doubt.Name, doubt.Candidates[0])
		}
		p.Notes = append(p.Notes, roster.Note{Line: doubt.Line, Text: text})
	}
	p.Doubts = nil
	return p
}

// ErrDoubts means that a plan has rows of which nobody has said whose they are.
var ErrDoubts = prose.Refusef("the list does not show for sure who has an account already")

var errUnknowns = prose.Refusef("the list does not show for sure who is a pupil")
