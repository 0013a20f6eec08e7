package leak

import (
	"cmp"
	"fmt"
	"math"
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
	}
	if display.Medium == game.Page {
		ending.Details = game.Text{g.answerCards()}
	} else {
		ending.Details = g.answerTable(display.Columns)
	}
	ending.Details = append(ending.Details, game.Say(level.Lesson))
	if g.DailyDate != "" {
		ending.Share = g.shareLine()
		ending.Leaderboard = leaderboardID(dailyChoice)
		return ending
	}
	ending.Again = &game.Step{Label: game.PlayAgain, Entry: playEntry, Choice: level.Name}
	if i := levelIndex(level.Name) + 1; i < len(levels) && g.Won() {
		next := levels[i]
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
	spent := fmt.Sprintf("You spent %s. Par, for all %d, is %s.", guesses(g.leak.Spent), Breakable, par)
	text = append(text, headline.As(game.Headline), game.Say(spent))
	return append(text, g.Praise()...)
}

// An answer is all about one user. Its clues say which of them mislead.
type answer struct {
	User
	isOpened bool
	cost     int // of the solution
}

// answers returns the users from the cheapest to open to those whose passwords came by chance.
func (l *Leak) answers() (all []answer) {
	for i, user := range l.file.Users {
		a := answer{User: user, isOpened: l.Openings[i] != nil, cost: math.MaxInt}
		if !user.isByChance() {
			a.cost = l.aimedCost(user.Solution)
		}
		all = append(all, a)
	}
	slices.SortStableFunc(all, func(a, b answer) int { return cmp.Compare(a.cost, b.cost) })
	return all
}

func (a answer) fate() string {
	switch {
	case a.isOpened:
		return "opened"
	case a.isByChance():
		return "holds"
	}
	return "missed"
}

func (g *Game) timeForThief(password string) string {
	checker := strength.New(strength.Options{Year: g.year})
	return verdict.Verdict{Report: checker.Check(password)}.TimeIfChance()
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
		if a.isByChance() {
			held = append(held, game.Say(a.FirstName+" would take "+g.timeForThief(a.Password)+": "+a.Password))
			continue
		}
		a.Solution.Target = ""
		if a.Solution.Source == Own {
			a.Solution.Word = "WORD" // which the password shows
		}
		row := game.NewRow(a.FirstName, a.fate(), a.Password, a.evidence(), a.Solution.String())
		table.Rows = append(table.Rows, row)
	}
	if columns < wide {
		table.Drop("You", "Attack")
	}
	return append(game.Text{table}, held...)
}

// evidence returns the habit that the user's old password showed, or else the clues that told it.
func (a answer) evidence() string {
	var told []string
	for _, clue := range a.Clues {
		if clue.Shows != "" {
			return "older leak: " + clue.Shows
		}
		if !clue.Misleads {
			told = append(told, strings.TrimPrefix(clue.Text, "My trick: "))
		}
	}
	return strings.Join(told, " / ")
}

// answerCards shows each password with all of its clues, the false trails too.
func (g *Game) answerCards() game.Table {
	cards := game.Table{Caption: "The answers"}
	for _, a := range g.leak.answers() {
		lines := []game.Line{game.Strong.Say(a.Name()).Then(game.Quiet, " "+a.fate()), game.Secret.Say(a.Password)}
		for _, clue := range a.Clues {
			line := game.Say(clue.Label() + ": “" + clue.Text + "”")
			if clue.Misleads {
				line = line.Then(game.Remark, " (a false trail)")
			}
			if clue.Shows != "" {
				line = line.Then(game.Remark, " ("+clue.Shows+")")
			}
			lines = append(lines, line)
		}
		cards.Rows = append(cards.Rows, game.Row{Cells: append(lines, g.howToOpen(a)), IsMarked: a.isOpened})
	}
	return cards
}

// howToOpen gives an account's solution in the words of the page's form.
func (g *Game) howToOpen(a answer) game.Line {
	if a.isByChance() {
		line := game.Say("Chance chose it. A thief would need ")
		return line.Then(game.Strong, g.timeForThief(a.Password)).Then(game.Plain, ".")
	}
	line := game.Say("Try " + string(a.Solution.Source))
	if a.Solution.Source == Own {
		line = game.Say("Try the word ").Then(game.Typed, a.Solution.Word)
	}
	if a.Solution.Change != NoChange {
		line = line.Then(game.Plain, ", change "+string(a.Solution.Change))
	}
	if a.Solution.Ending != NoEnding {
		line = line.Then(game.Plain, ", ending "+string(a.Solution.Ending))
	}
	return line.Then(game.Plain, ": "+guesses(a.cost)+".").As(game.Footnote)
}
