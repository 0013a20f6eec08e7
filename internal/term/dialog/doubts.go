package dialog

import (
	"fmt"
	"slices"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/class/roster"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/slicex"
)

// CanAsk reports whether a person is there to answer questions.
func (a Admin) CanAsk() bool { return a.Console.Interactive() && !a.Scripted }

// SettleUnknowns asks, once for them all, which of a class list's unknown roles and states are those of pupils.
func (a Admin) SettleUnknowns(plan classroom.Plan) (classroom.Plan, error) {
	entries := slicex.Map(plan.Unknowns, roster.Unknown.String)
	chosen, err := a.Console.ChooseMany("Which of these are pupils? The others are left out.", entries)
	if err != nil {
		return plan, err
	}
	standingOf := func(entry string) roster.Standing { return plan.Unknowns[slices.Index(entries, entry)].Standing }
	return plan.Admit(slicex.Map(chosen, standingOf))
}

// SettleDoubts asks whose each doubtful row of a class list is, and returns the plan that has no doubts left.
func (a Admin) SettleDoubts(plan classroom.Plan) (classroom.Plan, error) {
	answers := roster.Answers{}
	for len(plan.Doubts) > 0 {
		doubt := plan.Doubts[0]
		entries := []string{"Someone new (gets a new account)"}
		logins := []string{roster.NewAccount}
		for _, candidate := range doubt.Candidates {
			a.Console.Notef("Line %d: %q may be %s.", doubt.Line, doubt.Name, candidate)
			entries = append(entries, candidate.Login+" (keeps the account and its password)")
			logins = append(logins, candidate.Login)
		}
		if len(plan.Doubts) > 1 {
			entries = append(entries, fmt.Sprintf("The cautious answer (to all %d doubts)", len(plan.Doubts)))
		}
		question := fmt.Sprintf("Who is %q?", prose.Shorten(doubt.Name))
		chosen, err := a.Console.Choose(question, entries, slices.Index(logins, doubt.Cautious))
		if err != nil {
			return plan, err
		}
		if chosen == len(logins) {
			return plan.Cautiously(), nil
		}
		answers[doubt.Line] = logins[chosen]
		if plan, err = plan.Answer(answers); err != nil {
			return plan, err
		}
	}
	return plan, nil
}
