package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/pkg/accounts"
)

// PlayWord shows a word game until it is over. If the player
// leaves, the error is the console's, and the game is still open.
func PlayWord(c *console.Console, game *play.Word) error {
	p := &wordPage{game: game, view: game.View(), style: c.Style(), perRow: 1}
	p.notice = notice{p.opening(), p.style.Bold}
	return run(c, p)
}

type wordPage struct {
	game  *play.Word
	view  play.WordView
	style console.Style

	field  field
	notice notice
	// The cursor is on the board only while it is shown. So a stray Enter guesses nothing.
	cursor      int
	showsCursor bool
	showsHelp   bool
	showsStars  bool // on the words that are still possible
	perRow      int  // words, as the board was last drawn
	topRow      int  // of the board, which may be scrolled
}

func (p *wordPage) opening() string {
	v := p.view
	note := v.SaveMode.Note()
	switch {
	case len(v.Clues) > 0:
		return "You go on where you left off."
	case v.Earlier != nil:
		return v.Earlier.Line() + " This one is practice."
	case !v.Proved:
		return v.LuckLine()
	case v.Par > 0:
		return strings.TrimSpace(v.ParLine() + " " + note)
	}
	return strings.TrimSpace(play.Welcome + " " + note)
}

func (p *wordPage) isOver() bool { return p.game.Over() }

func (p *wordPage) press(key console.Key) error {
	p.showsHelp = false
	isSideways := key == console.Left || key == console.Right
	switch {
	case key == console.Enter:
		return p.enter()
	case key == ' ' && p.field.isEmpty():
		return p.crossOut()
	case key == console.Tab && p.showsCursor && !p.field.isEmpty():
		p.field.set(p.view.Board[p.cursor].Text)
	case key == console.Up, key == console.Down, key == console.Tab, isSideways && p.field.isEmpty():
		p.field.take()
		p.moveCursor(key)
	default:
		p.field.edit(key)
		p.followField()
	}
	return nil
}

// moveCursor first only shows the cursor. It goes round at the ends of the board.
func (p *wordPage) moveCursor(key console.Key) {
	if !p.showsCursor {
		p.showsCursor = true
		return
	}
	words := len(p.view.Board)
	places := (words + p.perRow - 1) / p.perRow * p.perRow // with the gaps of the last row
	step := 1
	switch key {
	case console.Left:
		step = -1
	case console.Up:
		step = -p.perRow
	case console.Down:
		step = p.perRow
	}
	p.cursor = (p.cursor + step + places) % places
	for p.cursor >= words {
		p.cursor = (p.cursor + step + places) % places
	}
}

// followField puts the cursor on the first word that starts with what is typed.
func (p *wordPage) followField() {
	typed := strings.ToLower(strings.TrimLeft(p.field.String(), "-+"))
	i := slices.IndexFunc(p.view.Board, func(word play.BoardWord) bool { return strings.HasPrefix(word.Text, typed) })
	p.showsCursor = i >= 0 && typed != ""
	if p.showsCursor {
		p.cursor = i
	}
}

func (p *wordPage) crossOut() error {
	if !p.showsCursor {
		return nil
	}
	word := p.view.Board[p.cursor]
	return p.tell(p.game.CrossOut(word.Text, !word.Crossed))
}

// enter takes what was typed, or else the word under the cursor.
func (p *wordPage) enter() error {
	word := p.view.Board[p.cursor]
	switch {
	case !p.field.isEmpty():
		p.showsCursor = false
		return p.do(play.Parse(p.field.take()))
	case !p.showsCursor:
		return nil
	case word.Crossed:
		return p.tell(prose.Refusef("You crossed that word out. Space brings it back."))
	}
	return p.do(play.Command{Verb: play.Guess, Text: word.Text})
}

func (p *wordPage) do(command play.Command) error {
	known := p.game.Guesses()
	reply, err := p.game.Do(command)
	p.notice = notice{}
	if err := p.tell(err); err != nil {
		return err
	}
	switch reply.Verb {
	case play.Guess:
		text := p.view.MissLine()
		if p.game.Guesses() > known+1 {
			text += " " + play.MovedElsewhere
		}
		p.notice = notice{text, p.style.Accent}
	case play.Hint:
		p.notice = notice{reply.Advice.Line() + " " + strings.Join(reply.Advice.Notes(), " "), p.style.Bold}
		p.cursor = slices.Index(p.view.Words(), reply.Advice.Guess)
	case play.List:
		p.showsStars = p.view.Possible != nil && !p.showsStars
	case play.Help:
		p.showsHelp = true
	}
	return nil
}

// tell looks at the game again after a move, and shows a refusal. It returns any other error.
func (p *wordPage) tell(err error) error {
	p.view = p.game.View()
	if prose.IsRefusal(err) {
		p.notice = notice{err.Error(), p.style.Bad}
		return nil
	}
	return err
}

// The word game's screen, from the top: a heading, the rule, the board, the guesses, a
// notice, the field and the keys. The board and the guesses share the rows that are left.

const (
	widest       = 80 // columns; a wider window gets margins
	noticeRows   = 2
	wantedTrials = 5 // rows that are kept free for guesses, so that the board does not jump
)

func (p *wordPage) draw(window size) frame {
	columns := min(window.columns, widest)
	top := append([]string{p.heading(columns)}, paintLines(wrap(p.view.RuleLine(), columns), p.style.Dim)...)
	prompt := p.style.Bold(fmt.Sprintf("Guess %d:", len(p.view.Clues)+1)) + " "
	field, caret := p.field.draw(prompt, columns)
	bottom := append(p.notice.draw(columns, noticeRows), field, p.style.Dim(p.keys(columns)))

	room := window.rows - len(top) - len(bottom) - 2 // a blank line before each of the two parts
	board := p.board(columns, max(room-1-min(wantedTrials, room/2), 1))
	room = min(room-len(board), 1+max(len(p.view.Clues), wantedTrials)+1)
	middle := slices.Concat([]string{""}, board, []string{""}, fill(p.trials(room), room))
	if p.showsHelp {
		middle = fill(p.help(), len(middle))
	}
	return frame{lines: slices.Concat(top, middle, bottom), caret: caret}
}

func (p *wordPage) heading(columns int) string {
	v := p.view
	title := play.FindGame(accounts.WordGame).Title + ", " + v.Level
	switch {
	case v.Challenge != "":
		title = fmt.Sprintf("Round %d of %d, %s", v.Round, v.Rounds, v.Challenge)
	case v.Par > 0:
		title = fmt.Sprintf("Daily %s, par %d", v.DailyDate, v.Par)
	case v.DailyDate != "":
		title = "Daily " + v.DailyDate
	}
	left := strings.TrimSuffix(v.RemainingLine(), ".")
	if p.showsStars {
		left = fmt.Sprintf("* possible: %d of %d", len(v.Possible), len(v.Board))
	}
	return spread(p.style.Bold(console.Escape(title)), cmp.Or(left, "unlimited guesses"), columns)
}

func (p *wordPage) keys(columns int) string {
	if p.field.isEmpty() && p.showsCursor {
		return firstFitting(columns,
			"Arrows move   Enter guesses   Space crosses out   Or type a word, ? or quit",
			"Arrows move, Enter guesses, Space crosses out", "Enter guesses, Space crosses out")
	}
	commands := "? or quit"
	if p.view.AllowsHints() {
		commands = "hint, ? or quit"
	}
	return firstFitting(columns,
		"Type a word and Enter, or pick one with the arrows   Also: "+commands,
		"Type a word, "+commands+". Arrows pick.", "Type a word, ? or quit. Arrows pick.")
}

func (p *wordPage) help() []string {
	usages := append([]play.Usage{
		{Typed: "Arrows", Does: "pick a word, and compare it"},
		{Typed: "Tab", Does: "finish the word that you began"},
		{Typed: "Space", Does: "cross it out, or bring it back"},
	}, p.view.Usages()...)
	return append([]string{""}, usageLines(usages)...)
}

// board returns at most so many rows, scrolled to the cursor.
func (p *wordPage) board(columns, rows int) []string {
	width := 0
	for _, word := range p.view.Board {
		width = max(width, console.Columns(word.Text)+2)
	}
	if columns/(width+1) >= 7 { // there is room for a gap
		width++
	}
	words := len(p.view.Board)
	fitting := max(columns/width, 1)
	allRows := (words + fitting - 1) / fitting
	p.perRow = (words + allRows - 1) / allRows
	isScrolled := allRows > rows
	if isScrolled {
		rows = max(rows-1, 1)
	}
	cursorRow := p.cursor / p.perRow
	p.topRow = max(min(p.topRow, cursorRow, allRows-rows), cursorRow-rows+1, 0)

	first := p.topRow * p.perRow
	end := min(first+rows*p.perRow, words)
	lines := make([]string, min(rows, allRows))
	for i := first; i < end; i++ {
		lines[(i-first)/p.perRow] += pad(p.cell(i), width)
	}
	if isScrolled {
		lines = append(lines, p.style.Dim(fmt.Sprintf(" Words %d to %d of %d. Arrows scroll.", first+1, end, words)))
	}
	return lines
}

// cell draws a word between two marks, which need no colour: (guessed), -crossed, *possible and >the cursor<.
func (p *wordPage) cell(i int) string {
	word := p.view.Board[i]
	before, after := " ", " "
	paint := func(text string) string { return text }
	switch {
	case word.Guessed:
		before, after, paint = "(", ")", p.style.Dim
	case word.Crossed:
		if !p.showsCursor || i != p.cursor {
			return p.style.Struck("-"+word.Text) + " " // a second dash would run into the next word's
		}
		after = "-"
	case p.showsStars && slices.Contains(p.view.Possible, word.Text):
		before, paint = "*", p.style.Good
	}
	if p.showsCursor && i == p.cursor {
		return p.style.Chosen(">" + word.Text + cmp.Or(strings.TrimSpace(after), "<"))
	}
	return paint(before + word.Text + after)
}

// trials returns the latest guesses that fit so many rows, each held against the word under the cursor.
func (p *wordPage) trials(rows int) []string {
	if len(p.view.Clues) == 0 {
		return []string{"The password is on this board."}
	}
	word := p.view.Board[p.cursor].Text
	trials := p.view.Trials(word)
	width := max(console.Columns(word), len("Guess")) + 2
	heading := " " + pad("Guess", width) + "Letters"
	if p.showsCursor {
		heading += "  If it is " + word
	}
	lines := []string{p.style.Bold(heading)}
	if hidden := len(trials) - max(rows-2, 1); hidden > 1 {
		lines = append(lines, p.style.Dim(p.earlier(trials[:hidden])))
		trials = trials[hidden:]
	}
	for _, trial := range trials {
		line := " " + pad(trial.Guess, width) + p.style.Accent(fmt.Sprintf("%7d", trial.Count))
		if p.showsCursor {
			line += "  " + p.comparison(trial)
		}
		lines = append(lines, line)
	}
	return lines
}

func (p *wordPage) earlier(trials []play.Trial) string {
	text := fmt.Sprintf(" %d earlier guesses", len(trials))
	if !p.showsCursor {
		return text
	}
	differing := 0
	for _, trial := range trials {
		if trial.Would != trial.Count {
			differing++
		}
	}
	return fmt.Sprintf("%s, with %d that would differ", text, differing)
}

// comparison shows the count that a guess would have had, and of its letters only those that would count.
func (p *wordPage) comparison(trial play.Trial) string {
	var letters strings.Builder
	for _, letter := range trial.Letters {
		if letter.Counted {
			letters.WriteString(p.style.Accent(letter.Text))
		} else {
			letters.WriteString(p.style.Dim(pad(".", console.Columns(letter.Text))))
		}
	}
	verdict := p.style.Good("same")
	switch {
	case trial.Guess == p.view.Board[p.cursor].Text:
		verdict = p.style.Bad("missed")
	case trial.Would != trial.Count:
		verdict = p.style.Bad("differs")
	}
	return fmt.Sprint(trial.Would, "  ", letters.String(), "  ", verdict)
}
