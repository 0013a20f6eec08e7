package console

import (
	"io"

	"github.com/AlecAivazis/survey/v2/terminal"
)

// A Key is a printable character, or one of the constants below.
type Key rune

// The keys that are no characters.
const (
	Enter     Key = terminal.KeyEnter
	Backspace Key = terminal.KeyBackspace
	Delete    Key = terminal.SpecialKeyDelete
	Home      Key = terminal.SpecialKeyHome
	End       Key = terminal.SpecialKeyEnd
	Tab       Key = terminal.KeyTab
	Up        Key = terminal.KeyArrowUp
	Down      Key = terminal.KeyArrowDown
	Left      Key = terminal.KeyArrowLeft
	Right     Key = terminal.KeyArrowRight
	EraseLine Key = ctrlU
	Suspend   Key = ctrlZ
)

// IsCharacter reports whether the key types something.
func (k Key) IsCharacter() bool { return k >= ' ' }

// CanDraw reports whether a person sits at a terminal that can show a whole screen of at least that size.
func (c *Console) CanDraw(columns, rows int) bool {
	return c.canSurvey() && c.screen.stdout && c.Width() >= columns && c.Height() >= rows
}

// A Canvas is the terminal, lent to something that draws a whole screen. The keys still come
// through the console, so that what is typed ahead waits for the next question.
type Canvas struct {
	Output  io.Writer // the terminal itself
	console *Console
	keys    keyboard
}

// OpenCanvas requires [Console.CanDraw].
func (c *Console) OpenCanvas() (*Canvas, error) {
	if err := c.begin(); err != nil {
		return nil, err
	}
	c.holdTerminal()
	c.unseen = 0
	return &Canvas{Output: c.stdout, console: c, keys: keyboard{input: c.input, isForCanvas: true}}, nil
}

// ReadKey waits for the next key. Its errors are those of [Console.Ask].
func (v *Canvas) ReadKey() (Key, error) {
	key, err := v.keys.next()
	if err != nil {
		return 0, v.console.inputError(err)
	}
	return Key(key), nil
}

// Reclaim takes the terminal again if it was given back for a message. It reports
// whether it was, in which case the screen needs drawing afresh.
func (v *Canvas) Reclaim() bool { return v.console.holdTerminal() }

// Suspend gives the terminal to the shell, as Ctrl-Z does, and returns once the program is brought back.
func (v *Canvas) Suspend() {
	v.console.RestoreTerminal()
	suspend()
	v.console.holdTerminal()
}
