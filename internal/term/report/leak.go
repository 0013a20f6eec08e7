package report

import (
	"github.com/breaker/breaker/internal/game/leak"
	"github.com/breaker/breaker/internal/game/play"
)

// Users shows the stolen file. An opened account has its password in place of its hint.
func (p Printer) Users(users []leak.Account) {
	hint := func(a leak.Account) string {
		if a.Opening != nil {
			return p.Console.Style().Good("OPEN " + a.Opening.Password)
		}
		return a.Hint
	}
	printTable(p, users,
		textColumn("User", leak.Account.Name),
		textColumn("Pet", func(a leak.Account) string { return a.Pet }),
		countColumn("Born", func(a leak.Account) int { return a.Born }),
		textColumn("Likes", func(a leak.Account) string { return a.Likes }),
		textColumn("Hash", func(a leak.Account) string { return a.Hash }),
		column[leak.Account]{heading: "Their hint", cell: hint})
}

// Answers shows the end of a leak.
func (p Printer) Answers(answers []play.Answer) {
	opened := func(a play.Answer) string {
		if a.Opening != nil {
			return "opened"
		}
		return "missed"
	}
	printTable(p, answers[:leak.Breakable],
		textColumn("User", func(a play.Answer) string { return a.FirstName }),
		textColumn("You", opened),
		textColumn("Password", func(a play.Answer) string { return a.Password }).unwrapped(),
		textColumn("Cheapest attack", func(a play.Answer) string { return a.Cheapest.String() }),
		numberColumn("Guesses", func(a play.Answer) string { return a.Takes }))
	for _, a := range answers[leak.Breakable:] {
		p.Console.Sayf("%s would take %s: %s", a.FirstName, a.Takes, a.Password)
	}
}
