package console

import (
	"fmt"
	"os"

	"github.com/AlecAivazis/survey/v2/terminal"
)

const showCursor = "\x1b[?25h"

// holdTerminal turns off echo and line editing until the terminal is restored.
// They stay off between questions, or a password typed early would show.
func (c *Console) holdTerminal() {
	c.mu.Lock()
	defer c.mu.Unlock()
	stdin, ok := c.stdin.(*os.File)
	if !ok || c.restore != nil {
		return
	}
	// A terminal whose mode cannot be set has gone away, which the next read reports.
	mode := terminal.NewRuneReader(terminal.Stdio{In: stdin})
	if mode.SetTermMode() == nil {
		c.restore = func() { _ = mode.RestoreTermMode() }
	}
}

func (c *Console) restoreTerminal() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.restore == nil {
		return
	}
	c.restore()
	c.restore = nil
	if takesEscapes(c.stderr) {
		_, _ = fmt.Fprint(c.stderr, showCursor)
	}
}

// Release gives the terminal and the signals back until the next question, so
// that Ctrl-C stops long work and a pager can have the keyboard.
func (c *Console) Release() {
	c.restoreTerminal()
	c.signals.stop()
}
