//go:build linux

package e2e

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/term"
)

// A conversation is a running program that a test talks to.
type conversation struct {
	t       testing.TB
	command *exec.Cmd
	input   io.Writer

	mu      sync.Mutex
	output  []byte
	awaited int // how much of the output has been matched
}

func (c *conversation) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.output = append(c.output, p...)
	return len(p), nil
}

func (c *conversation) text() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return string(c.output)
}

func (c *conversation) send(keys string) {
	c.t.Helper()
	_, err := io.WriteString(c.input, keys)
	check(c.t, err)
}

// await returns once text has appeared after what was last awaited.
func (c *conversation) await(text string) {
	c.t.Helper()
	eventually(c.t, func() bool {
		i := strings.Index(c.text()[c.awaited:], text)
		if i >= 0 {
			c.awaited += i + len(text)
		}
		return i >= 0
	}, func() string { return fmt.Sprintf("%q in:\n%s", text, c.text()) })
}

// screen returns what a window of that size shows now.
func (c *conversation) screen(window pty.Winsize) string {
	emulator := vt.NewEmulator(int(window.Cols), int(window.Rows))
	_, err := emulator.WriteString(c.text())
	check(c.t, err)
	return emulator.String()
}

// seeIn waits until a window shows all the texts at once, and returns what it shows.
// A game's screen is drawn in patches, so its texts cannot be awaited in the output.
func (c *conversation) seeIn(window pty.Winsize, texts ...string) (screen string) {
	c.t.Helper()
	eventually(c.t, func() bool {
		screen = c.screen(window)
		return !slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(screen, text) })
	}, func() string { return fmt.Sprintf("%q on:\n%s", texts, screen) })
	return screen
}

func (c *conversation) answer(prompt, keys string) {
	c.t.Helper()
	c.await(prompt)
	c.send(keys)
}

func (c *conversation) wait() (code int) {
	_ = c.command.Wait()
	return c.command.ProcessState.ExitCode()
}

// converse starts the program on pipes.
func (u *user) converse(args ...string) *conversation {
	command := u.command(u.program, args...)
	input, err := command.StdinPipe()
	check(u.t, err)
	c := &conversation{t: u.t, command: command, input: input}
	command.Stdout, command.Stderr = c, c
	check(u.t, command.Start())
	return c
}

var usualWindow = pty.Winsize{Cols: 80, Rows: 24}

// A terminal is a conversation on a pseudo-terminal.
type terminal struct {
	*conversation
	tty     *os.File
	window  pty.Winsize
	before  *term.State
	drained chan struct{}
}

// sit starts the program on a terminal that answers no query, as some do not.
func (u *user) sit(args ...string) *terminal { return u.sitAt(u.command(u.program, args...)) }

func (u *user) sitAt(command *exec.Cmd) *terminal { return u.sitIn(usualWindow, command) }

func (u *user) sitIn(window pty.Winsize, command *exec.Cmd) *terminal {
	master, tty, err := pty.Open()
	check(u.t, err)
	u.t.Cleanup(func() { _, _ = tty.Close(), master.Close() })
	t := &terminal{
		conversation: &conversation{t: u.t, command: command, input: master},
		tty:          tty,
		drained:      make(chan struct{}),
	}
	t.resize(window)
	t.before, err = term.GetState(int(tty.Fd()))
	check(u.t, err)
	command.Stdin, command.Stdout, command.Stderr = tty, tty, tty
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	check(u.t, command.Start())
	go func() {
		_, _ = io.Copy(t.conversation, master)
		close(t.drained)
	}()
	return t
}

func (t *terminal) resize(window pty.Winsize) {
	t.window = window
	check(t.t, pty.Setsize(t.tty, &window))
}

func (t *terminal) see(texts ...string) string {
	t.t.Helper()
	return t.seeIn(t.window, texts...)
}

func (t *terminal) bracketsPastes() bool {
	text := t.text()
	return strings.LastIndex(text, ansi.SetModeBracketedPaste) > strings.LastIndex(text, ansi.ResetModeBracketedPaste)
}

// paste sends text as a terminal would: in brackets only if the program has asked for them.
func (t *terminal) paste(text string) {
	t.t.Helper()
	if t.bracketsPastes() {
		text = ansi.BracketedPasteStart + text + ansi.BracketedPasteEnd
	}
	t.send(text)
}

// leave checks the exit code and that the terminal is as it was found. It
// returns all that a person would have seen.
func (t *terminal) leave(wantCode int) (screen string) {
	t.t.Helper()
	code := t.wait()
	after, err := term.GetState(int(t.tty.Fd()))
	check(t.t, err)
	check(t.t, t.tty.Close())
	<-t.drained

	cursorShown := strings.LastIndex(t.text(), "\x1b[?25h") >= strings.LastIndex(t.text(), "\x1b[?25l")
	emulator := vt.NewEmulator(80, 200)
	_, err = emulator.WriteString(t.text())
	check(t.t, err)
	screen = strings.TrimSpace(emulator.String())
	hasGamesCursor := strings.LastIndex(t.text(), "\x1b[1 q") > strings.LastIndex(t.text(), "\x1b[0 q")
	if emulator.IsAltScreen() || hasGamesCursor || t.bracketsPastes() {
		t.t.Errorf("the terminal was left with a game's screen, cursor or bracketed paste:\n%s", screen)
	}
	if restored := reflect.DeepEqual(t.before, after); code != wantCode || !restored || !cursorShown {
		const format = "exit %d (want %d), echo restored %v, cursor shown %v:\n%s"
		t.t.Errorf(format, code, wantCode, restored, cursorShown, screen)
	}
	return screen
}
