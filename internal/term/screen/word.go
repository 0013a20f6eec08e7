package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/game/word"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/internal/term/console"
)

func newWordBoard(running game.Running, style console.Style) board {
	g := running.(*word.Game)
	b := &wordBoard{game: g, view: g.View(), style: style, perRow: 1}
	b.notice = notice{b.opening(), b.style.Bold}
	return b
}

type wordBoard struct {
	game  *word.Game
	view  word.View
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

func (b *wordBoard) opening() string {
	v := b.view
	note := b.game.SaveMode.Note()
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
	return strings.TrimSpace(word.Welcome + " " + note)
}

func (b *wordBoard) press(key console.Key) error {
	b.showsHelp = false
	isSideways := key == console.Left || key == console.Right
	switch {
	case key == console.Enter:
		return b.enter()
	case key == ' ' && b.field.isEmpty():
		return b.crossOut()
	case key == console.Tab && b.showsCursor && !b.field.isEmpty():
		b.field.set(b.view.Board[b.cursor].Text)
	case key == console.Up, key == console.Down, key == console.Tab, isSideways && b.field.isEmpty():
		b.field.take()
		b.moveCursor(key)
	default:
		b.field.edit(key)
		b.followField()
	}
	return nil
}

// moveCursor first only shows the cursor. It goes round at the ends of the board.
func (b *wordBoard) moveCursor(key console.Key) {
	if !b.showsCursor {
		b.showsCursor = true
		return
	}
	words := len(b.view.Board)
	places := (words + b.perRow - 1) / b.perRow * b.perRow // with the gaps of the last row
	step := 1
	switch key {
	case console.Left:
		step = -1
	case console.Up:
		step = -b.perRow
	case console.Down:
		step = b.perRow
	}
	b.cursor = (b.cursor + step + places) % places
	for b.cursor >= words {
		b.cursor = (b.cursor + step + places) % places
	}
}

// followField puts the cursor on the first word that starts with what is typed.
func (b *wordBoard) followField() {
	typed := strings.ToLower(strings.TrimLeft(game.Parse(b.field.String()).Text, "-+"))
	i := slices.IndexFunc(b.view.Board, func(w word.BoardWord) bool { return strings.HasPrefix(w.Text, typed) })
	b.showsCursor = i >= 0 && typed != ""
	if b.showsCursor {
		b.cursor = i
	}
}

func (b *wordBoard) crossOut() error {
	if !b.showsCursor {
		return nil
	}
	word := b.view.Board[b.cursor]
	return b.refresh(b.game.CrossOut(word.Text, !word.Crossed))
}

// enter takes what was typed, or else the word under the cursor.
func (b *wordBoard) enter() error {
	word := b.view.Board[b.cursor]
	switch {
	case !b.field.isEmpty():
		b.showsCursor = false
		return b.do(game.Parse(b.field.take()))
	case !b.showsCursor:
		return nil
	case word.Crossed:
		return b.refresh(prose.Refusef("You crossed that word out. Space brings it back."))
	}
	return b.do(game.Command{Verb: game.Guess, Text: word.Text})
}

func (b *wordBoard) do(command game.Command) error {
	verb, err := b.game.Do(command)
	b.notice = notice{}
	if err := b.refresh(err); err != nil {
		return err
	}
	switch verb {
	case game.Guess:
		text := b.view.MissLine()
		if b.game.MovedElsewhere {
			text += " " + word.MovedElsewhere
		}
		b.notice = notice{text, b.style.Accent}
	case game.Hint:
		b.notice = notice{strings.Join(b.game.Advice.Lines(), " "), b.style.Bold}
		isAdvised := func(w word.BoardWord) bool { return w.Text == b.game.Advice.Guess }
		b.cursor = slices.IndexFunc(b.view.Board, isAdvised)
	case game.List:
		b.showsStars = b.view.Possible != nil && !b.showsStars
	case game.Help:
		b.showsHelp = true
	}
	return nil
}

// refresh looks at the game again after a move, and shows a refusal. It returns any other error.
func (b *wordBoard) refresh(err error) error {
	b.view = b.game.View()
	if prose.IsRefusal(err) {
		b.notice = notice{err.Error(), b.style.Bad}
		return nil
	}
	return err
}

// The word game's screen, from the top: a heading, the rule, the board, the guesses, a
// notice, the field and the keys. The board and the guesses share the rows that are left.

// guessRows is the rows that are kept free for guesses, so that the board does not jump.
const guessRows = 5

func (b *wordBoard) draw(window size) frame {
	columns := min(window.columns, widest)
	top := append([]string{b.heading(columns)}, slicex.Map(wrap(b.view.RuleLine(), columns), b.style.Dim)...)
	prompt := b.style.Bold(fmt.Sprintf("Guess %d:", len(b.view.Clues)+1)) + " "
	field, caret := b.field.draw(prompt, columns)
	bottom := append(b.notice.draw(columns, noticeRows), field, b.style.Dim(b.keys(columns)))

	room := window.rows - len(top) - len(bottom) - 2 // a blank line before each of the two parts
	board := b.words(columns, max(room-1-min(guessRows, room/2), 1))
	room = min(room-len(board), 1+max(len(b.view.Clues), guessRows)+1)
	middle := slices.Concat([]string{""}, board, []string{""}, fill(b.guesses(room), room))
	if b.showsHelp {
		middle = fill(b.help(), len(middle))
	}
	return frame{lines: slices.Concat(top, middle, bottom), caret: caret}
}

func (b *wordBoard) heading(columns int) string {
	v := b.view
	title := word.Title + ", " + v.Level
	switch {
	case v.Challenge != "":
		title = fmt.Sprintf("Round %d of %d, %s", v.Round, v.Rounds, v.Challenge)
	case v.Par > 0:
		title = fmt.Sprintf("Daily %s, par %d", v.DailyDate, v.Par)
	case v.DailyDate != "":
		title = "Daily " + v.DailyDate
	}
	left := strings.TrimSuffix(v.RemainingLine(), ".")
	if b.showsStars {
		left = fmt.Sprintf("* possible: %d of %d", len(v.Possible), len(v.Board))
	}
	return spread(b.style.Bold(console.Escape(title)), cmp.Or(left, "unlimited guesses"), columns)
}

func (b *wordBoard) keys(columns int) string {
	if b.field.isEmpty() && b.showsCursor {
		return firstFitting(columns,
			"Arrows move   Enter guesses   Space crosses out   Or type a word, ? or quit",
			"Arrows move, Enter guesses, Space crosses out", "Enter guesses, Space crosses out")
	}
	commands := "? or quit"
	if b.view.AllowsHints() {
		commands = "hint, ? or quit"
	}
	return firstFitting(columns,
		"Type a word and Enter, or pick one with the arrows   Also: "+commands,
		"Type a word, "+commands+". Arrows pick.", "Type a word, ? or quit. Arrows pick.")
}

func (b *wordBoard) help() []string {
	usages := append([]game.Usage{
		{Typed: "Arrows", Does: "pick a word, and compare it"},
		{Typed: "Tab", Does: "finish the word that you began"},
		{Typed: "Space", Does: "cross it out, or bring it back"},
	}, b.view.Usages()...)
	return append([]string{""}, slicex.Map(usages, game.Usage.Line)...)
}

// words returns at most so many rows of the board, scrolled to the cursor.
func (b *wordBoard) words(columns, rows int) []string {
	width := 0
	for _, word := range b.view.Board {
		width = max(width, console.Columns(word.Text)+2)
	}
	if columns/(width+1) >= 7 { // there is room for a gap
		width++
	}
	words := len(b.view.Board)
	fitting := max((columns-1)/width, 1) // the cursor may take one more column
	allRows := (words + fitting - 1) / fitting
	b.perRow = (words + allRows - 1) / allRows
	isScrolled := allRows > rows
	if isScrolled {
		rows = max(rows-1, 1)
	}
	cursorRow := b.cursor / b.perRow
	b.topRow = max(min(b.topRow, cursorRow, allRows-rows), cursorRow-rows+1, 0)

	first := b.topRow * b.perRow
	end := min(first+rows*b.perRow, words)
	lines := make([]string, min(rows, allRows))
	for i := first; i < end; i++ {
		lines[(i-first)/b.perRow] += pad(b.cell(i), width)
	}
	if isScrolled {
		lines = append(lines, b.style.Dim(fmt.Sprintf(" Words %d to %d of %d. Arrows scroll.", first+1, end, words)))
	}
	return lines
}

// cell draws a word with marks that need no colour: (guessed), -crossed, *possible and >the cursor<.
// Under the cursor a guessed or crossed word keeps its marks, and so is one column wider.
func (b *wordBoard) cell(i int) string {
	word := b.view.Board[i]
	isPicked := b.showsCursor && i == b.cursor
	switch {
	case isPicked && word.Guessed:
		return b.style.Chosen(">(" + word.Text + ")")
	case isPicked && word.Crossed:
		return b.style.Chosen(">-" + word.Text + "<")
	case isPicked:
		return b.style.Chosen(">" + word.Text + "<")
	case word.Guessed:
		return b.style.Dim("(" + word.Text + ")")
	case word.Crossed:
		return b.style.Struck("-"+word.Text) + " " // a second dash would run into the next word's
	case b.showsStars && slices.Contains(b.view.Possible, word.Text):
		return b.style.Good("*" + word.Text + " ")
	}
	return " " + word.Text + " "
}

// guesses returns the latest guesses that fit so many rows, each held against the word under the cursor.
func (b *wordBoard) guesses(rows int) []string {
	if len(b.view.Clues) == 0 {
		return []string{"The password is on this board."}
	}
	word := b.view.Board[b.cursor].Text
	compared := b.view.Compare(word)
	width := max(console.Columns(word), len("Guess")) + 2
	heading := " " + pad("Guess", width) + "Letters"
	if b.showsCursor {
		heading += "  If it is " + word
	}
	lines := []string{b.style.Bold(heading)}
	if hidden := len(compared) - max(rows-2, 1); hidden > 1 {
		lines = append(lines, b.style.Dim(b.earlier(compared[:hidden])))
		compared = compared[hidden:]
	}
	for _, guess := range compared {
		line := " " + pad(guess.Guess, width) + b.style.Accent(fmt.Sprintf("%7d", guess.Count))
		if b.showsCursor {
			line += "  " + b.comparison(guess)
		}
		lines = append(lines, line)
	}
	return lines
}

func (b *wordBoard) earlier(compared []word.Comparison) string {
	text := fmt.Sprintf(" %d earlier guesses", len(compared))
	if !b.showsCursor {
		return text
	}
	differing := 0
	for _, guess := range compared {
		if guess.CountIfSecret != guess.Count {
			differing++
		}
	}
	return fmt.Sprintf("%s, with %d that would differ", text, differing)
}

// comparison shows the count that a guess would have had, and of its letters only those that would count.
func (b *wordBoard) comparison(guess word.Comparison) string {
	var letters strings.Builder
	for _, letter := range guess.Letters {
		if letter.Counted {
			letters.WriteString(b.style.Accent(letter.Text))
		} else {
			letters.WriteString(b.style.Dim(pad(".", console.Columns(letter.Text))))
		}
	}
	verdict := b.style.Good("same")
	switch {
	case guess.Guess == b.view.Board[b.cursor].Text:
		verdict = b.style.Bad("missed")
	case guess.CountIfSecret != guess.Count:
		verdict = b.style.Bad("differs")
	}
	return fmt.Sprint(guess.CountIfSecret, "  ", letters.String(), "  ", verdict)
}
