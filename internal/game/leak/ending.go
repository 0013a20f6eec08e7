package leak

import (
	"fmt"
	"slices"
	"strings"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/password/verdict"
	"github.com/breaker/breaker/pkg/strength"
)

// Ending implements [game.Running]. It gives every password away.
func (g *Game) Ending(display game.Display) game.Ending {
	level := g.leak.level
	ending := game.Ending{
		Summary: g.summary(display),
		Advice: []string{
			"Let chance choose: six random words, or a password manager. Both held here.",
			"Give each site its own password, and tell it to nobody.",
			"Build on nothing that others know. A capital, a swap or a year hides little.",
		},
		Again: &game.Step{Label: game.PlayAgain, Entry: playEntry, Choice: level.Name},
	}
	if display.Medium == game.Page {
		ending.Details = game.Text{g.answerCards()}
	} else {
		ending.Details = g.answerTable(display.Columns)
	}
	ending.Details = append(ending.Details, game.Say(level.Lesson))
	if next, hasNext := level.next(); hasNext && g.Won() {
		about := fmt.Sprintf("The next level is %s: %s.", next.Name, next.About)
		ending.Harder = &game.Step{Label: "The next level", About: about, Entry: playEntry, Choice: next.Name}
	}
	if g.SaveMode == game.Saved && g.Guesses() > 0 {
		ending.Leaderboard = leaderboardID(level.Name)
	}
	return ending
}

func (g *Game) summary(display game.Display) (text game.Text) {
	opened := g.leak.Opened()
	score := fmt.Sprintf("You opened %d of the %d that can be opened. Score: %d", opened, Breakable, opened)
	headline := game.Strong.Say(score)
	switch {
	case g.Won():
		headline = game.Good.Say("You won! " + score)
	case g.Lost():
		headline = game.Strong.Say("You lost: too few guesses were left. " + score)
	}
	if g.Won() && display.Medium == game.Page {
		text = append(text, game.Say("All eight!").As(game.Cheer))
	}
	par := thousands(g.leak.Par())
	spent := fmt.Sprintf("You spent %s. Par, for all %d, is %s.", guesses(g.leak.spent), Breakable, par)
	text = append(text, headline.As(game.Headline), game.Say(spent))
	return append(text, g.Praise()...)
}

// An answer is all about one account. It has every clue, and says which of them mislead.
type answer struct {
	Account
	password string
	byChance bool
	solution Attack // the cheapest that the clues make sure of, unless chance made the password
	cost     int    // of the solution
}

// answers returns the accounts from the cheapest to open to those made by chance.
func (l *Leak) answers() []answer {
	var byHabit, byChance []answer
	for i, account := range l.Accounts() {
		user := l.file.Users[i]
		account.Clues = user.Clues
		a := answer{Account: account, password: user.Password, byChance: user.Solution == ""}
		if a.byChance {
			byChance = append(byChance, a)
			continue
		}
		a.solution = l.solutions[i]
		a.cost = l.aimedCost(a.solution)
		byHabit = append(byHabit, a)
	}
	slices.SortStableFunc(byHabit, func(a, b answer) int { return a.cost - b.cost })
	return append(byHabit, byChance...)
}

func (a answer) fate() string {
	switch {
	case a.Opening != nil:
		return "opened"
	case a.byChance:
		return "holds"
	}
	return "missed"
}

func (g *Game) timeForThief(password string) string {
	checker := strength.New(strength.Options{Year: g.year})
	return verdict.Verdict{Report: checker.Check(password)}.TimeForThief()
}

// answerTable shows each password beside the clues that gave it away, as far as a terminal has room.
func (g *Game) answerTable(columns int) game.Text {
	const wide = 72
	table := game.Table{Columns: []game.Column{
		{Heading: "User", IsWhole: true},
		{Heading: "You", IsWhole: true},
		{Heading: "Password", IsWhole: true},
		{Heading: "Given away by"},
		{Heading: "Attack"},
	}}
	var held game.Text
	for _, a := range g.leak.answers() {
		if a.byChance {
			held = append(held, game.Say(a.FirstName+" would take "+g.timeForThief(a.password)+": "+a.password))
			continue
		}
		var evidence []string
		for _, clue := range a.Clues {
			if !clue.Misleads {
				evidence = append(evidence, strings.TrimPrefix(clue.Text, "My trick: "))
			}
		}
		a.solution.Target = ""
		row := game.NewRow(a.FirstName, a.fate(), a.password, strings.Join(evidence, " / "), a.solution.String())
		table.Rows = append(table.Rows, row)
	}
	if columns < wide {
		table.Drop("You", "Attack")
	}
	return append(game.Text{table}, held...)
}

// answerCards shows each password with all of its clues, the false trails too.
func (g *Game) answerCards() game.Table {
	cards := game.Table{Caption: "The answers"}
	for _, a := range g.leak.answers() {
		lines := []game.Line{game.Strong.Say(a.Name()).Then(game.Quiet, " "+a.fate()), game.Secret.Say(a.password)}
		for _, clue := range a.Clues {
			line := game.Say(clue.Label() + ": “" + clue.Text + "”")
			if clue.Misleads {
				line = line.Then(game.Remark, " (a false trail)")
			}
			lines = append(lines, line)
		}
		cards.Rows = append(cards.Rows, game.Row{Cells: append(lines, g.howToOpen(a)), IsMarked: a.Opening != nil})
	}
	return cards
}

// howToOpen gives an account's solution in the words of the page's form.
func (g *Game) howToOpen(a answer) game.Line {
	if a.byChance {
		line := game.Say("Chance chose it. A thief would need ")
		return line.Then(game.Strong, g.timeForThief(a.password)).Then(game.Plain, ".")
	}
	line := game.Say("Try " + string(a.solution.Source))
	if a.solution.Source == Own {
		line = game.Say("Try the word ").Then(game.Typed, a.solution.Word)
	}
	if a.solution.Change != NoChange {
		line = line.Then(game.Plain, ", change "+string(a.solution.Change))
	}
	if a.solution.Ending != NoEnding {
		line = line.Then(game.Plain, ", ending "+string(a.solution.Ending))
	}
	return line.Then(game.Plain, ": "+guesses(a.cost)+".").As(game.Footnote)
}
