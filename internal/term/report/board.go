package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/records"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/pkg/breaker"
)

// Words shows words of one length in rows of equal length.
func (p Printer) Words(words []string) {
	p.Console.Printf("%s", p.grid(convert(words, func(word string) string { return "  " + word })))
}

// Possible shows words, with a star on those that are still possible.
func (p Printer) Possible(words, possible []string) {
	style := p.Console.Style()
	p.Console.Printf("%s", p.grid(convert(words, func(word string) string {
		if slices.Contains(possible, word) {
			return " " + style.Good("*"+word)
		}
		return "  " + style.Dim(word)
	})))
}

// NotedBoard returns the board with the player's notes, which need no colour:
// (guessed), -crossed- and the letters of the last guess in capitals.
func (p Printer) NotedBoard(board []play.BoardWord) string {
	style := p.Console.Style()
	return p.grid(convert(board, func(word play.BoardWord) string {
		switch {
		case word.Guessed:
			return " " + style.Dim("("+word.Text+")")
		case word.Crossed:
			return " " + style.Struck("-"+word.Text+"-")
		}
		letters := convert(word.Letters, func(letter play.Letter) string {
			if letter.Counted {
				return style.Accent(strings.ToUpper(letter.Text))
			}
			return letter.Text
		})
		return "  " + strings.Join(letters, "") + " "
	}))
}

// grid sets cells in the fewest rows that fit the screen, all about as long.
func (p Printer) grid(cells []string) string {
	width := slices.Max(convert(cells, console.Columns))
	fitting := max(p.Console.TextWidth()/width, 1)
	rows := (len(cells) + fitting - 1) / fitting
	var lines []string
	for row := range slices.Chunk(cells, (len(cells)+rows-1)/rows) {
		var line strings.Builder
		for _, cell := range row {
			line.WriteString(cell + strings.Repeat(" ", width-console.Columns(cell)))
		}
		lines = append(lines, strings.TrimRight(line.String(), " "))
	}
	return strings.Join(lines, "\n")
}

// Clues shows the guesses so far.
func (p Printer) Clues(clues []breaker.Clue) {
	printTable(p, clues,
		textColumn("Guess", func(c breaker.Clue) string { return c.Guess }),
		countColumn("Letters", func(c breaker.Clue) int { return c.Count }))
}

// Review shows a finished game beside the solver's.
func (p Printer) Review(review play.Review) {
	const roomy = 64
	guess := textColumn("Your guess", func(t breaker.Turn) string { return t.Guess })
	count := countColumn("Letters", func(t breaker.Turn) int { return t.Count })
	left := numberColumn("Words left", func(t breaker.Turn) string {
		return fmt.Sprint(t.Left, " of ", len(t.Best.Candidates))
	})
	skill := textColumn("Skill", play.Skill).unwrapped()
	luck := textColumn("Luck", play.Luck).unwrapped()
	best := textColumn("Best guess", play.BestGuess)
	columns := []column[breaker.Turn]{guess, count, left, skill, luck, best}
	if p.Console.Width() < roomy {
		guess.heading = "Guess"
		left = countColumn("Left", func(t breaker.Turn) int { return t.Left })
		columns = []column[breaker.Turn]{guess.unwrapped(), left, skill, luck, best}
	}
	printTable(p, review.Turns, columns...)
	for _, note := range review.Notes {
		p.Console.Sayf("%s", note)
	}
}

// Plan shows the words that are left and the way to go on.
func (p Printer) Plan(plan breaker.Plan) {
	if p.JSON {
		p.Document(records.NewPlan(plan))
		return
	}
	p.Console.Printf("%s:", english.Plural(len(plan.Candidates), "word fits", "words fit"))
	p.Words(plan.Candidates)
	p.Console.Printf("\nBest guess: %s", p.Console.Style().Good(plan.Guess))
	const figures = "It wins in %.2f guesses on average and %d at worst, counting this one."
	p.Console.Sayf(figures, plan.MeanGuesses, plan.WorstCase)
	if !plan.Exact {
		p.Console.Sayf("The search was too large, so this is a heuristic: better play may exist.")
	}
}
