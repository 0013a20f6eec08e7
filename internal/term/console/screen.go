package console

import (
	"io"
	"os"

	"golang.org/x/term"
)

// The size that output fits where there is no terminal. Sentences never run wider.
const (
	DefaultWidth  = 80
	defaultHeight = 24
	leastWidth    = 20
)

// A screen is what a console knows of its terminal.
type screen struct {
	stdin, stdout, stderr    bool // is a terminal
	escapes                  bool // a terminal would understand them
	stdoutColor, stderrColor bool
	width                    int // 0 follows the terminal
}

func detectScreen(stdin io.Reader, stdout, stderr io.Writer) screen {
	s := screen{
		stdin:   isTerminal(stdin),
		stdout:  isTerminal(stdout),
		stderr:  isTerminal(stderr),
		escapes: os.Getenv("TERM") != "dumb",
	}
	color := s.escapes && os.Getenv("NO_COLOR") == ""
	s.stdoutColor = color && s.stdout
	s.stderrColor = color && s.stderr
	return s
}

// isTerminal takes a reader or a writer.
func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// Interactive reports whether a person can be asked questions.
func (c *Console) Interactive() bool { return c.screen.stdin && c.screen.stderr }

// InputIsTerminal reports whether stdin is typed.
func (c *Console) InputIsTerminal() bool { return c.screen.stdin }

// OutputIsTerminal reports whether a person reads stdout.
func (c *Console) OutputIsTerminal() bool { return c.screen.stdout }

// SetColor overrules the terminal, NO_COLOR and TERM.
func (c *Console) SetColor(on bool) {
	c.screen.stdoutColor = on
	c.screen.stderrColor = on
}

// UsePlainLines makes the console write and ask line by line, and never move the cursor.
func (c *Console) UsePlainLines() { c.screen.escapes = false }

// SetWidth makes stdout count as a terminal of that many columns.
func (c *Console) SetWidth(columns int) {
	c.screen.stdout = true
	c.screen.width = columns
}

// Width returns the number of columns that stdout has now.
func (c *Console) Width() int {
	if c.screen.width > 0 {
		return c.screen.width
	}
	width, _ := size(c.stdout)
	return width
}

// Height returns the number of rows that stdout has now.
func (c *Console) Height() int {
	_, height := size(c.stdout)
	return height
}

func size(w io.Writer) (width, height int) {
	file, ok := w.(*os.File)
	if !ok {
		return DefaultWidth, defaultHeight
	}
	width, height, err := term.GetSize(int(file.Fd()))
	if err != nil || width == 0 || height == 0 {
		return DefaultWidth, defaultHeight
	}
	return max(width, leastWidth), height
}

// Redraw puts text in place of all that is on the screen. Where that cannot be
// done, it follows the earlier text.
func (c *Console) Redraw(text string) {
	if c.screen.stdout && c.screen.escapes {
		text = "\x1b[H\x1b[J" + text
	} else {
		text += "\n"
	}
	_, _ = io.WriteString(c, text)
}
