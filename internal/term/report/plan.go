package report

import (
	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/game/word"
	"github.com/breaker/breaker/internal/records"
	"github.com/breaker/breaker/pkg/breaker"
)

// Plan shows the words that the solver has left, and the way to go on.
func (p Printer) Plan(plan breaker.Plan) {
	if p.JSON {
		p.Document(records.Plan(plan))
		return
	}
	p.Console.Printf("%s:", english.Plural(len(plan.Candidates), "word fits", "words fit"))
	p.Text(word.Grid(plan.Candidates, p.Display())...)
	p.Console.Printf("\nBest guess: %s", p.Console.Style().Good(plan.Guess))
	const figures = "It wins in %.2f guesses on average and %d at worst, counting this one."
	p.Console.Sayf(figures, plan.MeanGuesses, plan.WorstCase)
	if !plan.Exact {
		p.Console.Sayf("The search was too large, so this is a heuristic: better play may exist.")
	}
}
