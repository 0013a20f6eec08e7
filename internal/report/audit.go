package report

import (
	"fmt"
	"strings"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/records"
	"github.com/breaker/breaker/internal/vault"
)

// Audit lists the entries that need attention and sums up. JSON has every entry.
func (p Printer) Audit(audit vault.Audit) {
	list := listing[vault.Finding, records.Finding]{row: records.NewFinding, columns: []column[vault.Finding]{
		countColumn("Line", func(f vault.Finding) int { return f.Line }).unwrapped(),
		textColumn("Site", func(f vault.Finding) string { return f.Name }),
		textColumn("User", func(f vault.Finding) string { return f.Username }),
		countColumn("Score", func(f vault.Finding) int { return f.Score }).unwrapped(),
		textColumn("Problem", problems),
	}}
	if p.JSON {
		list.print(p, audit.Findings)
		return
	}
	if firstFine := len(audit.Findings) - audit.Count(vault.Finding.Fine); firstFine > 0 { // the fine ones come last
		list.print(p, audit.Findings[:firstFine])
		p.Console.Printf("")
	}
	p.Console.Sayf("%s: %s.", prose.Count(len(audit.Findings), "password", "passwords"), strings.Join(auditCounts(audit), ", "))
	if audit.NoPassword > 0 {
		p.Console.Sayf("Left out: %s with no password.", prose.Count(audit.NoPassword, "entry", "entries"))
	}
}

func problems(f vault.Finding) string {
	var found []string
	if f.IsBreached() {
		found = append(found, "breached ("+prose.Count(*f.Breached, "time", "times")+")")
	} else if f.Weak {
		found = append(found, "weak")
	}
	if f.ReuseGroup > 0 {
		found = append(found, fmt.Sprintf("reused (group %d)", f.ReuseGroup))
	}
	if f.SimilarGroup > 0 {
		found = append(found, fmt.Sprintf("nearly reused (group %d)", f.SimilarGroup))
	}
	return strings.Join(found, ", ")
}

func auditCounts(audit vault.Audit) (counts []string) {
	if len(audit.Findings) > 0 && audit.Findings[0].Breached != nil {
		counts = append(counts, fmt.Sprint(audit.Count(vault.Finding.IsBreached), " breached"))
	}
	return append(counts,
		fmt.Sprint(audit.Count(func(f vault.Finding) bool { return f.Weak }), " weak"),
		fmt.Sprint(audit.Count(func(f vault.Finding) bool { return f.ReuseGroup > 0 }), " reused"),
		fmt.Sprint(audit.Count(func(f vault.Finding) bool { return f.SimilarGroup > 0 }), " nearly reused"),
		fmt.Sprint(audit.Count(vault.Finding.Fine), " fine"))
}
