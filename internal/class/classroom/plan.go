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

// Plan reads a class list and finds each pupil's login. It changes nothing.
// A fault in the list, unlike one of the store, is of the kind [prose.Refused].
func (c Class) Plan(source io.Reader, encoding textfile.Encoding, layout roster.Layout) (Plan, error) {
	lines, err := encoding.Sheet(source, roster.MaxRow)
	if err != nil {
		return Plan{}, prose.WithKind(err, prose.Refused)
	}
	list, err := roster.Read(lines, layout)
	if err != nil {
		return Plan{}, prose.WithKind(err, prose.Refused)
	}
	players, err := c.Members()
	if err != nil {
		return Plan{}, err
	}
	return Plan{asRead: list, players: players}.Answer(nil)
}

// A Plan is a class list with each pupil's login. It can be imported once it has no doubts.
type Plan struct {
	roster.List
	asRead  roster.List
	players []accounts.Member
}

// Answer returns the plan as it is with these answers, and no others.
func (p Plan) Answer(answers roster.Answers) (_ Plan, err error) {
	if p.List, err = p.asRead.Match(p.players, answers); err != nil {
		return p, prose.WithKind(err, prose.Refused)
	}
	return p, nil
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
