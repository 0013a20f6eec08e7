package screen

import (
	"slices"
	"strings"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/term/console"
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
