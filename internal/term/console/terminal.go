package console

import (
	"io"
	"os"
	"time"

	"github.com/AlecAivazis/survey/v2/terminal"
	"github.com/charmbracelet/x/ansi"
)

const (
	// A long paste arrives in pieces, with less than pastePause between them.
	pastePause   = 50 * time.Millisecond
	longestPaste = 3 * time.Second
)

// holdTerminal turns off echo and line editing until the terminal is restored, and reports
// whether they were on. They stay off between questions, or a password typed early would show.
func (c *Console) holdTerminal() bool {
	c.terminalMu.Lock()
	defer c.terminalMu.Unlock()
	stdin, ok := c.stdin.(*os.File)
	if !ok || c.restore != nil {
		return false
	}
	// A terminal whose mode cannot be set has gone away, which the next read reports.
	mode := terminal.NewRuneReader(terminal.Stdio{In: stdin})
	if mode.SetTermMode() == nil {
		c.restore = func() { _ = mode.RestoreTermMode() }
	}
	return true
}

// RestoreTerminal gives the terminal back until the next question, so that
// Ctrl-C is a signal again. Any goroutine may call it.
func (c *Console) RestoreTerminal() {
	c.terminalMu.Lock()
	defer c.terminalMu.Unlock()
	if c.restore == nil {
		return
	}
	c.restore()
	c.restore = nil
	if c.canSurvey() {
		_, _ = io.WriteString(c.stderr, ansi.ShowCursor)
	}
}

// Release ends a conversation early, so that a pager can have the keyboard.
func (c *Console) Release() {
	c.RestoreTerminal()
	c.conversing = c.conversing && c.input.Buffered() > 0
}

// DiscardTypeahead drops what has been typed or pasted on a terminal, and not
// yet asked for. A script's input is left alone.
func (c *Console) DiscardTypeahead() {
	if !c.screen.stdin {
		return
	}
	c.holdTerminal()
	c.input.Reset(c.source)
	c.source.discard(pastePause, longestPaste)
	if !c.canSurvey() {
		c.RestoreTerminal()
	}
}
