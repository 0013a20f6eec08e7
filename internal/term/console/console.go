// Package console owns one person's streams: results on stdout, notes and
// questions on stderr, width, colour, and the terminal's state. On a terminal it
// asks through survey; anywhere else it asks the same questions line by line.
package console

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"sync"
	"syscall"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/textfile"
)

// The ways in which a person goes away. Each ends the console's context.
var (
	ErrInterrupted = errors.New("interrupted by Ctrl-C")
	ErrHungUp      = errors.New("the terminal has gone")
	ErrClosedPipe  = errors.New("the output was closed")
)

// A Console is the three streams of one run. Close it before exiting.
type Console struct {
	// BeforeAsking, if set, is called before each question.
	BeforeAsking func()

	ctx            context.Context
	cancel         context.CancelCauseFunc
	stdin          io.Reader
	stdout, stderr io.Writer
	source         *waitingReader
	input          *bufio.Reader // the one buffer over source that all questions share
	writeErr       error
	screen         screen
	unseen         int  // lines written since the last answer
	conversing     bool // a person has been asked, and may have typed ahead

	stderrMu sync.Mutex
	erase    func() // removes the progress indicator, or nil

	terminalMu sync.Mutex
	restore    func() // gives the terminal back, or nil
}

// New returns a console on the given streams. Once ctx ends, every question
// returns its cause.
func New(ctx context.Context, stdin io.Reader, stdout, stderr io.Writer) *Console {
	c := &Console{stdin: stdin, stdout: stdout, stderr: stderr, screen: detectScreen(stdin, stdout, stderr)}
	c.ctx, c.cancel = context.WithCancelCause(ctx)
	c.source = &waitingReader{ctx: c.ctx, source: stdin}
	c.input = bufio.NewReaderSize(c.source, textfile.MaxLine+len("\r\n"))
	return c
}

// Context ends when the console's own does, or when the person goes away.
func (c *Console) Context() context.Context { return c.ctx }

// Close gives the terminal back, less any lines that were pasted ahead, which the
// shell would run. It returns [Console.Err].
func (c *Console) Close() error {
	if c.conversing {
		c.DiscardTypeahead()
	}
	c.RestoreTerminal()
	return c.Err()
}

// Err returns why the context ended, or else the write to stdout that failed, or nil.
func (c *Console) Err() error {
	return cmp.Or(context.Cause(c.ctx), c.writeErr)
}

// Stdin returns the rest of the input, for a command that reads data.
func (c *Console) Stdin() io.Reader {
	if c.input.Buffered() > 0 {
		return c.input
	}
	return c.stdin
}

// Write writes to stdout. The first failure sticks: it ends the next question
// and is returned by Close, so callers that only print need not check.
func (c *Console) Write(p []byte) (int, error) {
	if c.writeErr != nil {
		return 0, c.writeErr
	}
	if c.screen.stdout {
		c.unseen += bytes.Count(p, []byte("\n"))
	}
	n, err := c.stdout.Write(p)
	if isClosedPipe(err) {
		c.writeErr = ErrClosedPipe
		c.cancel(ErrClosedPipe)
	} else if err != nil {
		c.writeErr = fmt.Errorf("cannot write the output: %w", textfile.Cause(err))
	}
	return n, c.writeErr
}

func isClosedPipe(err error) bool {
	if runtime.GOOS == "windows" {
		const brokenPipe, noData = syscall.Errno(109), syscall.Errno(232)
		return errors.Is(err, brokenPipe) || errors.Is(err, noData)
	}
	return errors.Is(err, syscall.EPIPE)
}

// Printf writes to stdout and adds a newline.
func (c *Console) Printf(format string, args ...any) {
	_, _ = fmt.Fprintf(c, format+"\n", args...)
}

// Sayf writes a sentence to stdout, with control characters escaped, wrapped to fit.
func (c *Console) Sayf(format string, args ...any) {
	c.Printf("%s", c.Wrap(Escape(fmt.Sprintf(format, args...)), ""))
}

// Notef writes a line to stderr, with control characters escaped.
func (c *Console) Notef(format string, args ...any) {
	c.tell(fmt.Sprintf(format, args...), c.stderrStyle().Dim)
}

// Warnf is [Console.Notef] for something that needs attention.
func (c *Console) Warnf(format string, args ...any) {
	c.tell(fmt.Sprintf(format, args...), c.stderrStyle().Warn)
}

// Fail writes an error to stderr, then its hint if it has one.
func (c *Console) Fail(err error) {
	c.tell("breaker: "+err.Error(), c.stderrStyle().Bad)
	if next := prose.HintOf(err); next != "" {
		c.Notef("%s", next)
	}
}

// Label writes to stderr the start of a line that stdout will finish.
func (c *Console) Label(text string) { c.toStderr(text) }

// tell wraps only on a terminal, so that a script finds each message on one line.
func (c *Console) tell(text string, paint Paint) {
	text = Escape(text)
	if c.screen.stderr {
		text = c.Wrap(text, "")
	}
	c.toStderr(paint(text) + "\n")
}

func (c *Console) toStderr(text string) {
	c.stderrMu.Lock()
	defer c.stderrMu.Unlock()
	if c.erase != nil {
		c.erase()
		c.erase = nil
	}
	if _, err := io.WriteString(c.stderr, text); isClosedPipe(err) { // any other failure has nowhere to go
		c.cancel(ErrClosedPipe)
	}
}
