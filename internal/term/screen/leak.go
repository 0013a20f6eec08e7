package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/game/leak"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/internal/term/console"
)

func newLeakBoard(running game.Running, style console.Style) board {
	g := running.(*leak.Game)
	b := &leakBoard{game: g, view: g.View(), style: style, cursor: everyone}
	const howToStart = "Press Down to read a user's clues, and to aim at them. Then type an attack. "
	b.notice = notice{howToStart + leak.LowerCase + " " + leak.FalseTrails, b.style.Bold}
	return b
}

// everyone is the cursor's place when it is on no user.
const everyone = -1

type leakBoard struct {
	game  *leak.Game
	view  leak.View
	style console.Style

	field  field
	notice notice
	cursor int       // the user whose clues are shown, and at whom an attack is aimed
	topRow int       // of the users, who may be scrolled
	sheet  game.Verb // Help or List, whose text covers the screen until the next key
}

func (b *leakBoard) press(key console.Key) error {
	const places = leak.Users + 1
	b.sheet = ""
	switch key {
	case console.Enter:
		return b.enter()
	case console.Down:
		b.cursor = (b.cursor+2)%places - 1
	case console.Up:
		b.cursor = (b.cursor+places)%places - 1
	case console.Tab:
		b.complete()
	default:
		b.field.edit(key)
	}
	return nil
}

// complete finishes the last word of the field, if it starts the name of a part.
func (b *leakBoard) complete() {
	text := b.field.String()
	begun := text[strings.LastIndex(text, " ")+1:]
	for _, step := range leak.Steps() {
		i := slices.IndexFunc(step.Names(), func(name string) bool { return strings.HasPrefix(name, begun) })
		if i >= 0 && begun != "" {
			b.field.set(strings.TrimSuffix(text, begun) + step.Names()[i] + " ")
			return
		}
	}
}

// plan prices what is typed, aimed at the user under the cursor while their account holds.
func (b *leakBoard) plan() (leak.Plan, error) {
	target := ""
	if b.cursor != everyone && b.view.Accounts[b.cursor].Opening == nil {
		target = b.view.Accounts[b.cursor].FirstName
	}
	return b.game.Plan(b.field.String(), target)
}

// enter asks nothing, since the price is on the screen.
func (b *leakBoard) enter() error {
	plan, err := b.plan()
	command := game.Parse(b.field.take())
	if command.Text == "" {
		return nil
	}
	if leak.IsAttack(command) && err == nil {
		command.Text = plan.String()
	}
	verb, err := b.game.Do(command)
	b.view = b.game.View()
	switch {
	case prose.IsRefusal(err):
		b.notice = notice{err.Error(), b.style.Bad}
		return nil
	case verb == game.Guess:
		b.notice = notice{b.news(command.Text), b.style.Accent}
	case verb == game.Help, verb == game.List:
		b.sheet = verb
	}
	return err
}

// news says what an attack came to.
func (b *leakBoard) news(attack string) string {
	words := []string{b.view.FallLine()}
	for _, account := range b.view.Fallen {
		words = append(words, account.FirstName+": "+account.Opening.Password+" ")
	}
	if len(b.view.Fallen) == 0 {
		words = []string{attack + ": no hash matched."}
	}
	words = append(words, b.view.InboxLine())
	if b.view.IsHopeless {
		words = slices.Insert(words, 0, leak.Hopeless, "Type quit for the ending.")
	}
	return strings.Join(words, " ")
}

// The leak's screen, from the top: a heading, the users, all about one of them, the
// parts of an attack, the price or a notice, the field and the keys.

func (b *leakBoard) draw(window size) frame {
	const leastUsers = 3
	columns := min(window.columns, widest)
	field, caret := b.field.draw(b.style.Bold(fmt.Sprintf("Attack %d:", len(b.view.Moves)+1))+" ", columns)
	keys := b.style.Dim(firstFitting(columns,
		"Up and Down aim   Tab finishes a word   Enter attacks   Also: ?, list or quit",
		"Arrows aim, Enter attacks. Also ?, list, quit", "Arrows aim, Enter attacks. ? or quit"))
	if b.sheet != "" {
		rows := max(window.rows-2, 0)
		return frame{lines: append(fill(b.drawSheet(columns, rows), rows), field, keys), caret: caret}
	}
	bottom := append(b.price(columns), field, keys)
	details := b.details(columns)
	parts := b.parts(columns)
	room := window.rows - 1 - len(details) - len(bottom)
	if room-len(parts) < leastUsers {
		parts = nil
	}
	users := b.users(columns, max(room-len(parts), 1))
	return frame{lines: slices.Concat([]string{b.heading(columns)}, users, details, parts, bottom), caret: caret}
}

func (b *leakBoard) heading(columns int) string {
	v := b.view
	left := humanize.Comma(int64(v.Left))
	state := firstFitting(columns/2,
		fmt.Sprintf("%d of %d open, %s guesses left", v.Opened, leak.Breakable, left),
		fmt.Sprintf("%d/%d open, %s left", v.Opened, leak.Breakable, left))
	labels := b.game.Labels()
	return spread(b.style.Bold(labels.Heading+", "+labels.Subheading), state, columns)
}

// users returns at most so many rows, scrolled to the cursor.
func (b *leakBoard) users(columns, rows int) (lines []string) {
	rows = min(rows, leak.Users)
	b.topRow = max(min(b.topRow, b.cursor, leak.Users-rows), b.cursor-rows+1, 0)
	for i := b.topRow; i < b.topRow+rows; i++ {
		account := b.view.Accounts[i]
		name := " " + pad(account.FirstName, 6)
		if i == b.cursor {
			name = b.style.Chosen(">" + pad(account.FirstName, 6))
		}
		start := name + " " + b.style.Dim(account.Hash) + " "
		if account.Opening != nil {
			lines = append(lines, start+b.style.Good("OPEN "+account.Opening.Password))
			continue
		}
		rest := ""
		if more := len(account.Clues) - 1; more > 0 {
			rest = b.style.Dim(fmt.Sprintf("+%d more", more))
		}
		first := account.Clues[0]
		lines = append(lines, spread(start+string(first.Kind)+": "+first.Text, rest, columns))
	}
	return lines
}

// details is as tall for one user as for any other, so that nothing jumps.
func (b *leakBoard) details(columns int) []string {
	title := func(text string) string {
		return b.style.Dim("-- ") + b.style.Bold(text) + " " +
			b.style.Dim(strings.Repeat("-", max(columns-console.Columns(text)-4, 0)))
	}
	story := b.view.StoryLine() + " " + b.view.Level.Defence
	if columns == widest {
		story += " " + b.view.Level.Tip
	}
	all := [][]string{append([]string{title("Everyone")}, wrap(story, columns)...)}
	for i, account := range b.view.Accounts {
		lines := []string{title(fmt.Sprintf("%s at %s, %d of %d", account.Name(), b.view.Site, i+1, leak.Users))}
		lines = append(lines, wrap(account.ProfileLine()+" "+b.style.Dim("("+account.HashLine()+")"), columns)...)
		for _, clue := range account.Clues {
			lines = append(lines, wrap(clue.String(), columns)...)
		}
		all = append(all, lines)
	}
	tallest := slices.MaxFunc(all, func(a, b []string) int { return len(a) - len(b) })
	return fill(all[b.cursor+1], len(tallest))
}

func (b *leakBoard) parts(columns int) (lines []string) {
	for _, step := range leak.Steps() {
		lines = append(lines, wrap(pad(step.Title+":", 8)+strings.Join(step.Names(), " "), columns)...)
	}
	return slicex.Map(lines, b.style.Dim)
}

// price returns what the typed attack would cost, or else the notice.
func (b *leakBoard) price(columns int) []string {
	rows := noticeRows
	if columns < widest {
		rows++
	}
	if !leak.IsAttack(game.Parse(b.field.String())) {
		return b.notice.draw(columns, rows)
	}
	plan, err := b.plan()
	if err != nil {
		return notice{err.Error(), b.style.Dim}.draw(columns, rows)
	}
	below := notice{plan.SampleLine(), b.style.Dim}
	if plan.Refusal != "" {
		below = notice{plan.Refusal, b.style.Bad}
	}
	cost := slicex.Map(wrap(plan.CostLine(), columns), b.style.Accent)
	return append(cost, below.draw(columns, rows)...)[:rows]
}

// drawSheet returns at most so many rows.
func (b *leakBoard) drawSheet(columns, rows int) []string {
	if b.sheet == game.List {
		lines := wrap(console.Escape(cmp.Or(b.view.TriedLine(), "You have tried nothing yet.")), columns)
		return lines[max(len(lines)-rows, 0):]
	}
	lines := slices.Concat(wrap(leak.WhatAHashIs, columns), leak.Help(columns))
	if len(lines) <= rows {
		return lines
	}
	lines = nil // so the parts are run together
	explain := func(part game.Usage) string { return b.style.Bold(part.Typed) + " (" + part.Does + ")" }
	for _, step := range leak.Steps() {
		choices := slicex.Map(step.Choices, explain)
		lines = append(lines, wrap(step.Title+": "+strings.Join(choices, ", "), columns)...)
	}
	lines = append(lines, wrap("As in: "+leak.Example, columns)...)
	return lines[:min(len(lines), rows)]
}
