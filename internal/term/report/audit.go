package report

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/password/vault"
	"github.com/breaker/breaker/internal/records"
	"github.com/breaker/breaker/internal/term/console"
)

// Audit says what to change first, and sums up. JSON has every entry.
func (p Printer) Audit(audit vault.Audit, todo vault.Todo) {
	if p.JSON {
		listing[vault.Finding, records.Finding]{row: records.NewFinding}.print(p, audit.Findings)
		return
	}
	for _, group := range todo.Shared {
		heading := fmt.Sprintf("One password opens these %d accounts", len(group))
		if problem := problemOf(group[0]); problem != "" {
			heading += ", and it is " + problem
		}
		p.auditSection(heading, group, false)
	}
	p.auditSection("These are easy to guess", todo.Weak, true)
	relatives := audit.Relatives()
	for _, group := range todo.Similar {
		heading := "These have nearly the same password"
		if relative, hasRelative := relatives[group[0].SimilarGroup]; hasRelative {
			heading = fmt.Sprintf("Nearly the same password as %s on line %d", relative.Name, relative.Line)
		}
		p.auditSection(heading, group, false)
	}
	p.auditSection("These are passable, but not strong", todo.Passable, false)
	p.auditSummary(audit, todo)
}

func (p Printer) auditSection(heading string, findings []vault.Finding, withProblems bool) {
	if len(findings) == 0 {
		return
	}
	columns := []column[vault.Finding]{
		countColumn("Line", func(f vault.Finding) int { return f.Line }).unwrapped(),
		textColumn("Site", func(f vault.Finding) string { return f.Name }),
		textColumn("User", func(f vault.Finding) string { return f.Username }),
	}
	if withProblems {
		columns = append(columns, textColumn("Problem", problemOf))
	}
	p.Console.Printf("%s", p.Console.Style().Bold(p.Console.Wrap(console.Escape(heading)+":", "")))
	printTable(p, findings, columns...)
	p.Console.Printf("")
}

func problemOf(f vault.Finding) string {
	switch {
	case f.IsBreached():
		return "breached (" + english.Plural(*f.Breached, "time", "times") + ")"
	case f.Weak:
		return "weak: " + f.Reason
	}
	return ""
}

func (p Printer) auditSummary(audit vault.Audit, todo vault.Todo) {
	weak := "weak"
	if audit.SoughtBreaches {
		weak = "weak or breached"
	}
	all := english.Plural(todo.Accounts, "password", "passwords")
	p.Console.Sayf("%s: %d reused, %d %s, %d nearly reused, %d passable, %d fine.", all,
		todo.SharedAccounts, len(todo.Weak), weak, todo.SimilarAccounts, len(todo.Passable), todo.Fine)
	if todo.Fine > 0 {
		p.Console.Sayf("Fine means strong, if a generator or dice made it and nobody has published it.")
	}
	var leftOut []string
	add := func(n int, one, many string) {
		if n > 0 {
			leftOut = append(leftOut, english.Plural(n, one, many))
		}
	}
	add(audit.NoPassword, "entry with no password", "entries with no password")
	add(audit.Discarded, "entry in the recycle bin or archived", "entries in the recycle bin or archived")
	add(audit.References, "reference to another entry", "references to other entries")
	add(todo.Repeats, "further row of the same account", "further rows of the same accounts")
	if len(leftOut) > 0 {
		p.Console.Sayf("Left out: %s.", strings.Join(leftOut, ", "))
	}
	if !audit.SoughtBreaches {
		p.Console.Sayf("Breaches were not checked: that needs --breached.")
	}
}
