// Package screen draws a game as one screen that changes in place. bubbletea does the drawing,
// but the keys come from the console, one at a time. So no line that was typed ahead is lost,
// and the terminal is asked nothing whose late answer could reach the shell.
package screen

import (
	"cmp"
	"io"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/term/console"
)

const (
	widest     = 80 // columns of a board; a wider window gets margins
	noticeRows = 2
)

type size struct{ columns, rows int }

// A frame is what is on the screen. The field in which the player types is its last line but one.
type frame struct {
	lines []string
	caret int // the cursor's column in that field
}

// Play shows a game for which [CanShow] is true until it is over. If the player
// leaves, the error is the console's, and the game is still open.
func Play(c *console.Console, running game.Running) error {
	shown := boards[running.AsMatch().Game](running, c.Style())
	canvas, err := c.OpenCanvas()
	if err != nil {
		return err
	}
	for {
		m := &model{canvas: canvas, game: running, board: shown, size: size{c.Width(), c.Height()}}
		program := tea.NewProgram(m, tea.WithInput(nil), tea.WithOutput(canvas.Output), tea.WithoutSignalHandler(),
			tea.WithColorProfile(colorprofile.ANSI), tea.WithFPS(120)) // the console's style has settled the colours
		_, err := program.Run()
		_, _ = io.WriteString(canvas.Output, ansi.SetCursorStyle(0)) // bubbletea leaves it a blinking block
		if err := cmp.Or(m.err, c.Err(), err); err != nil || running.Over() {
			return err
		}
		canvas.Suspend()
	}
}

type model struct {
	canvas *console.Canvas
	game   game.Running
	board  board
	size   size
	err    error
}

// A keyMessage is a key, or else why none will come.
type keyMessage struct {
	key console.Key
	err error
}

func (m *model) readKey() tea.Msg {
	key, err := m.canvas.ReadKey()
	return keyMessage{key, err}
}

func (m *model) Init() tea.Cmd { return m.readKey }

func (m *model) Update(message tea.Msg) (tea.Model, tea.Cmd) {
	switch message := message.(type) {
	case tea.WindowSizeMsg:
		m.size = size{message.Width, message.Height}
	case keyMessage:
		return m, m.press(message)
	}
	return m, nil
}

// press asks for the next key only if the game goes on.
func (m *model) press(message keyMessage) tea.Cmd {
	m.err = message.err
	if m.err != nil || message.key == console.Suspend {
		return tea.Quit
	}
	m.err = m.board.press(message.key)
	switch {
	case m.err != nil || m.game.Over():
		return tea.Quit
	case m.canvas.Reclaim():
		return tea.Sequence(tea.ClearScreen, m.readKey)
	}
	return m.readKey
}

// View keeps the bottom of a frame that a shrunken window cannot hold, since the player types there.
func (m *model) View() tea.View {
	drawn := m.board.draw(size{max(m.size.columns, 1), m.size.rows})
	lines := drawn.lines[max(len(drawn.lines)-m.size.rows, 0):]
	for i, line := range lines {
		lines[i] = ansi.Truncate(line, m.size.columns, "…")
	}
	view := tea.NewView(strings.Join(lines, "\n")) // bubbletea turns bracketed paste on, and off when it stops
	view.AltScreen = true
	view.Cursor = tea.NewCursor(drawn.caret, max(len(lines)-2, 0))
	return view
}
