package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/breaker/breaker/internal/game/leak"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/pkg/accounts"
)

// Users shows the stolen file. An opened account has its password in place of its clues.
func (p Printer) Users(users []leak.Account) {
	c := p.Console
	for _, a := range users {
		line := fmt.Sprintf("%s, hash %s. %s", c.Style().Bold(a.Name()), a.Hash, play.ProfileLine(a))
		c.Printf("%s", c.Wrap(line, "  "))
		if a.Opening != nil {
			c.Printf("  %s", c.Style().Good("OPEN "+a.Opening.Password))
			continue
		}
		for _, clue := range a.Clues {
			c.Printf("%s", c.Wrap("  "+clue.String(), "    "))
		}
	}
}

// LeakHelp explains the parts of an attack, side by side if there is room.
func LeakHelp(columns int) []string {
	const blockWidth = 34
	var blocks [][]string
	for _, step := range play.AttackSteps() {
		block := []string{step.Title}
		for _, choice := range step.Choices {
			block = append(block, fmt.Sprintf(" %-8s %s", choice.Typed, choice.Does))
		}
		blocks = append(blocks, block)
	}
	examples := []string{"Examples"}
	for _, example := range play.LeakExamples() {
		examples = append(examples, fmt.Sprintf(" %-18s  %s", example.Typed, example.Does))
	}
	if columns < 2*blockWidth {
		return slices.Concat(slices.Concat(blocks...), examples)
	}
	return append(sideBySide([][]string{blocks[0], slices.Concat(blocks[1:]...)}, blockWidth), examples...)
}

// Answers shows each password of a leak beside the clues that gave it away.
func (p Printer) Answers(answers []play.Answer) {
	opened := func(a play.Answer) string {
		if a.Opening == nil {
			return "missed"
		}
		return "opened"
	}
	evidence := func(a play.Answer) string {
		var texts []string
		for _, clue := range a.Evidence() {
			texts = append(texts, strings.TrimPrefix(clue.Text, "My trick: "))
		}
		return strings.Join(texts, " / ")
	}
	solution := func(a play.Answer) string {
		a.Solution.Target = ""
		return a.Solution.String()
	}
	columns := []column[play.Answer]{
		textColumn("User", func(a play.Answer) string { return a.FirstName }).unwrapped(),
		textColumn("You", opened).unwrapped(),
		textColumn("Password", func(a play.Answer) string { return a.Password }).unwrapped(),
		textColumn("Given away by", evidence),
		textColumn("Attack", solution),
	}
	const roomy = 72
	if p.Console.Width() < roomy {
		columns = []column[play.Answer]{columns[0], columns[2], columns[3]}
	}
	printTable(p, answers[:leak.Breakable], columns...)
	for _, a := range answers[leak.Breakable:] {
		p.Console.Sayf("%s would take %s: %s", a.FirstName, a.Takes, a.Password)
	}
}

// LeakBoard shows each player's best at one level.
func (p Printer) LeakBoard(board play.LeakBoard) {
	spent := func(guesses int) string { return humanize.Comma(int64(guesses)) }
	p.Console.Printf("%s", p.Console.Style().Bold(board.Title()))
	printTable(p, board.Bests,
		countColumn("Rank", func(b accounts.Best) int { return b.Rank }),
		textColumn("Player", func(b accounts.Best) string { return b.Player }),
		countColumn("Opened", func(b accounts.Best) int { return b.Score }),
		numberColumn("Guesses spent", func(b accounts.Best) string { return optional(b.Spent, spent) }))
}
