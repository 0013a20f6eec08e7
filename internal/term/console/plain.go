package console

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"syscall"

	"github.com/AlecAivazis/survey/v2/terminal"

	"github.com/breaker/breaker/internal/textfile"
)

// plainLine asks without survey and leaves a readable transcript on stderr.
func (c *Console) plainLine(prompt string, secret bool) (answer string, err error) {
	if secret && c.screen.stdin {
		c.holdTerminal()
		defer c.RestoreTerminal()
		c.toStderr(prompt)
		answer, err = c.readUnseen()
	} else {
		c.toStderr(prompt)
		answer, err = c.readLine()
	}
	switch {
	case secret || err != nil:
		c.toStderr("\n")
	case !c.Interactive(): // a terminal has echoed the line itself
		c.toStderr(Escape(answer) + "\n")
	}
	return answer, err
}

func (c *Console) readLine() (string, error) {
	data, err := c.input.ReadSlice('\n')
	line := bytes.TrimSuffix(bytes.TrimSuffix(data, []byte("\n")), []byte("\r"))
	switch {
	case errors.Is(err, bufio.ErrBufferFull), len(line) > textfile.MaxLine:
		return "", textfile.ErrLongLine
	case err == nil, errors.Is(err, io.EOF) && len(data) > 0:
		return textfile.WithoutBOM(line)
	}
	return "", c.inputError(err)
}

// readUnseen reads a line from a terminal whose echo is off.
func (c *Console) readUnseen() (string, error) {
	var line []rune
	keys := keyboard{input: c.input}
	for {
		key, err := keys.next()
		switch {
		case err != nil:
			return "", c.inputError(err)
		case key == terminal.KeyEnter:
			return string(line), nil
		case key == terminal.KeyBackspace:
			line = line[:max(len(line)-1, 0)]
		case key >= ' ':
			line = append(line, key)
		}
	}
}

// inputError tells the end of input from the ways of going away, which end the
// context: a held terminal sends no signal for Ctrl-C, and one for a hang-up may
// come late or never.
func (c *Console) inputError(err error) error {
	ended := errors.Is(err, io.EOF) || errors.Is(err, syscall.EIO)
	switch {
	case ended && c.screen.stdin && (errors.Is(err, syscall.EIO) || !isTerminal(c.stdin)):
		c.cancel(ErrHungUp)
	case errors.Is(err, ErrInterrupted):
		c.cancel(ErrInterrupted)
	case ended:
		return ErrNoAnswer
	default:
		return err
	}
	return context.Cause(c.ctx)
}
