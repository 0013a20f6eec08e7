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
	stdin, stdout, stderr bool // is a terminal
	escapes               bool // a terminal would understand them
	color                 bool // is wanted on those that are terminals
}

func detectScreen(stdin io.Reader, stdout, stderr io.Writer) screen {
	escapes := os.Getenv("TERM") != "dumb"
	return screen{
		stdin:   isTerminal(stdin),
		stdout:  isTerminal(stdout),
		stderr:  isTerminal(stderr),
		escapes: escapes,
		color:   escapes && os.Getenv("NO_COLOR") == "",
	}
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

// UseNoColor turns colour off, whatever the terminal can do.
func (c *Console) UseNoColor() { c.screen.color = false }

// UsePlainLines makes the console write and ask line by line, and never move the cursor.
func (c *Console) UsePlainLines() { c.screen.escapes = false }

// Width returns the number of columns that stdout has now.
func (c *Console) Width() int {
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
