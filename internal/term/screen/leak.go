package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/breaker/breaker/internal/game/leak"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/internal/term/report"
)

// PlayLeak shows a leak until it is over. If the player leaves, the error is the
// console's, and the game is still open.
func PlayLeak(c *console.Console, game *play.Leak) error {
	p := &leakPage{game: game, view: game.View(), style: c.Style(), cursor: everyone}
	const howToStart = "Press Down to read a user's clues, and to aim at them. Then type an attack, such as: "
	p.notice = notice{howToStart + p.view.Level.Example, p.style.Bold}
	return run(c, p)
}

// everyone is the cursor's place when it is on no user.
const everyone = -1

type leakPage struct {
	game  *play.Leak
	view  play.LeakView
	style console.Style

	field  field
	notice notice
	cursor int   // the user whose clues are shown, and at whom an attack is aimed
	topRow int   // of the users, who may be scrolled
	sheet  sheet // shown in place of the users until the next key
}

// A sheet is a text that covers the screen.
type sheet int

const (
	noSheet sheet = iota
	helpSheet
	triedSheet
)

func (p *leakPage) isOver() bool { return p.game.Over() }

func (p *leakPage) press(key console.Key) error {
	const places = leak.Users + 1
	p.sheet = noSheet
	switch key {
	case console.Enter:
		return p.enter()
	case console.Down:
		p.cursor = (p.cursor+2)%places - 1
	case console.Up:
		p.cursor = (p.cursor+places)%places - 1
	case console.Tab:
		p.complete()
	default:
		p.field.edit(key)
	}
	return nil
}

// complete finishes the last word of the field, if it starts the name of a part.
func (p *leakPage) complete() {
	text := p.field.String()
	begun := text[strings.LastIndex(text, " ")+1:]
	for _, step := range play.AttackSteps() {
		i := slices.IndexFunc(step.Names(), func(name string) bool { return strings.HasPrefix(name, begun) })
		if i >= 0 && begun != "" {
			p.field.set(strings.TrimSuffix(text, begun) + step.Names()[i] + " ")
			return
		}
	}
}

// plan prices what is typed, aimed at the user under the cursor while their account holds.
func (p *leakPage) plan() (play.Plan, error) {
	target := ""
	if p.cursor != everyone && p.view.Accounts[p.cursor].Opening == nil {
		target = p.view.Accounts[p.cursor].FirstName
	}
	return p.game.Plan(p.field.String(), target)
}

// enter asks nothing, since the price is on the screen.
func (p *leakPage) enter() error {
	plan, err := p.plan()
	command := play.Parse(p.field.take())
	if command.Text == "" {
		return nil
	}
	if command.IsAttack() && err == nil {
		command.Text = plan.String()
	}
	reply, err := p.game.Do(command)
	p.view = p.game.View()
	switch {
	case prose.IsRefusal(err):
		p.notice = notice{err.Error(), p.style.Bad}
		return nil
	case reply.Verb == play.Guess:
		p.notice = notice{p.news(command.Text), p.style.Accent}
	case reply.Verb == play.Help:
		p.sheet = helpSheet
	case reply.Verb == play.List:
		p.sheet = triedSheet
	}
	return err
}

// news says what an attack came to.
func (p *leakPage) news(attack string) string {
	words := []string{p.view.FallLine()}
	for _, account := range p.view.Fallen {
		words = append(words, account.FirstName+": "+account.Opening.Password+" ")
	}
	if len(p.view.Fallen) == 0 {
		words = []string{attack + ": no hash matched."}
	}
	words = append(words, p.view.InboxLine())
	if p.view.IsHopeless {
		words = slices.Insert(words, 0, play.Hopeless, "Type quit for the ending.")
	}
	return strings.Join(words, " ")
}

// The leak's screen, from the top: a heading, the users, all about one of them, the
// parts of an attack, the price or a notice, the field and the keys.

func (p *leakPage) draw(window size) frame {
	const leastUsers = 3
	columns := min(window.columns, widest)
	field, caret := p.field.draw(p.style.Bold(fmt.Sprintf("Attack %d:", len(p.view.Moves)+1))+" ", columns)
	keys := p.style.Dim(firstFitting(columns,
		"Up and Down aim   Tab finishes a word   Enter attacks   Also: ?, list or quit",
		"Arrows aim, Enter attacks. Also ?, list, quit", "Arrows aim, Enter attacks. ? or quit"))
	if p.sheet != noSheet {
		rows := max(window.rows-2, 0)
		return frame{lines: append(fill(p.drawSheet(columns, rows), rows), field, keys), caret: caret}
	}
	bottom := append(p.price(columns), field, keys)
	details := p.details(columns)
	parts := p.parts(columns)
	room := window.rows - 1 - len(details) - len(bottom)
	if room-len(parts) < leastUsers {
		parts = nil
	}
	users := p.users(columns, max(room-len(parts), 1))
	return frame{lines: slices.Concat([]string{p.heading(columns)}, users, details, parts, bottom), caret: caret}
}

func (p *leakPage) heading(columns int) string {
	v := p.view
	left := humanize.Comma(int64(v.Left))
	state := firstFitting(columns/2,
		fmt.Sprintf("%d of %d open, %s guesses left", v.Opened, leak.Breakable, left),
		fmt.Sprintf("%d/%d open, %s left", v.Opened, leak.Breakable, left))
	return spread(p.style.Bold(v.Site+" leak, "+v.Level.Name), state, columns)
}

// users returns at most so many rows, scrolled to the cursor.
func (p *leakPage) users(columns, rows int) (lines []string) {
	rows = min(rows, leak.Users)
	p.topRow = max(min(p.topRow, p.cursor, leak.Users-rows), p.cursor-rows+1, 0)
	for i := p.topRow; i < p.topRow+rows; i++ {
		account := p.view.Accounts[i]
		name := " " + pad(account.FirstName, 6)
		if i == p.cursor {
			name = p.style.Chosen(">" + pad(account.FirstName, 6))
		}
		start := name + " " + p.style.Dim(account.Hash) + " "
		switch more := len(account.Clues) - 1; {
		case account.Opening != nil:
			lines = append(lines, start+p.style.Good("OPEN "+account.Opening.Password))
		case more > 0:
			rest := p.style.Dim(fmt.Sprintf("+%d more", more))
			lines = append(lines, spread(start+account.Clues[0].String(), rest, columns))
		default:
			lines = append(lines, start+account.Clues[0].String())
		}
	}
	return lines
}

// details is as tall for one user as for any other, so that nothing jumps.
func (p *leakPage) details(columns int) []string {
	title := func(text string) string {
		return p.style.Dim("-- ") + p.style.Bold(text) + " " +
			p.style.Dim(strings.Repeat("-", max(columns-console.Columns(text)-4, 0)))
	}
	story := p.view.StoryLine() + " " + p.view.Level.Defence
	if columns == widest {
		story += " " + play.LeakTip
	}
	all := [][]string{append([]string{title("Everyone")}, wrap(story, columns)...)}
	for i, account := range p.view.Accounts {
		lines := []string{title(fmt.Sprintf("%s, %d of %d", account.Name(), i+1, leak.Users))}
		lines = append(lines, wrap(play.ProfileLine(account), columns)...)
		for _, clue := range account.Clues {
			lines = append(lines, wrap(clue.String(), columns)...)
		}
		all = append(all, lines)
	}
	tallest := slices.MaxFunc(all, func(a, b []string) int { return len(a) - len(b) })
	return fill(all[p.cursor+1], len(tallest))
}

func (p *leakPage) parts(columns int) (lines []string) {
	for _, step := range play.AttackSteps() {
		lines = append(lines, wrap(pad(step.Title+":", 8)+strings.Join(step.Names(), " "), columns)...)
	}
	return paintLines(lines, p.style.Dim)
}

// price returns what the typed attack would cost, or else the notice.
func (p *leakPage) price(columns int) []string {
	rows := noticeRows
	if columns < widest {
		rows++
	}
	if !play.Parse(p.field.String()).IsAttack() {
		return p.notice.draw(columns, rows)
	}
	plan, err := p.plan()
	if err != nil {
		return notice{err.Error(), p.style.Dim}.draw(columns, rows)
	}
	below := notice{plan.SampleLine(), p.style.Dim}
	if plan.Refusal != "" {
		below = notice{plan.Refusal, p.style.Bad}
	}
	cost := paintLines(wrap(plan.CostLine(), columns), p.style.Accent)
	return append(cost, below.draw(columns, rows)...)[:rows]
}

// drawSheet returns at most so many rows.
func (p *leakPage) drawSheet(columns, rows int) []string {
	if p.sheet == triedSheet {
		lines := wrap(console.Escape(cmp.Or(p.view.TriedLine(), "You have tried nothing yet.")), columns)
		return lines[max(len(lines)-rows, 0):]
	}
	lines := slices.Concat(wrap(play.WhatAHashIs, columns), report.LeakHelp(columns))
	if len(lines) <= rows {
		return lines
	}
	lines = nil // so the parts are run together
	for _, step := range play.AttackSteps() {
		var choices []string
		for _, choice := range step.Choices {
			choices = append(choices, p.style.Bold(choice.Typed)+" ("+choice.Does+")")
		}
		lines = append(lines, wrap(step.Title+": "+strings.Join(choices, ", "), columns)...)
	}
	lines = append(lines, wrap("As in: "+play.LeakExamples()[0].Typed, columns)...)
	return lines[:min(len(lines), rows)]
}
