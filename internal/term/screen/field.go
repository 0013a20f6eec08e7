package screen

import (
	"slices"

	"github.com/breaker/breaker/internal/term/console"
)

// longestField is the most characters that a field takes.
const longestField = 500

// A field is the line that the player is typing.
type field struct {
	text  []rune
	caret int // an index into text
}

func (f *field) String() string { return string(f.text) }

func (f *field) isEmpty() bool { return len(f.text) == 0 }

// take empties the field, and returns what it held.
func (f *field) take() string {
	text := f.String()
	*f = field{}
	return text
}

func (f *field) set(text string) {
	f.text = []rune(text)
	f.caret = len(f.text)
}

// edit ignores a key that does not edit a line.
func (f *field) edit(key console.Key) {
	switch {
	case key.IsCharacter() && len(f.text) < longestField:
		f.text = slices.Insert(f.text, f.caret, rune(key))
		f.caret++
	case key == console.Backspace && f.caret > 0:
		f.text = slices.Delete(f.text, f.caret-1, f.caret)
		f.caret--
	case key == console.Delete && f.caret < len(f.text):
		f.text = slices.Delete(f.text, f.caret, f.caret+1)
	case key == console.EraseLine:
		*f = field{}
	case key == console.Left:
		f.caret = max(f.caret-1, 0)
	case key == console.Right:
		f.caret = min(f.caret+1, len(f.text))
	case key == console.Home:
		f.caret = 0
	case key == console.End:
		f.caret = len(f.text)
	}
}

// draw returns the field after a prompt, and the caret's column. Of a long text it drops the start.
func (f *field) draw(prompt string, columns int) (line string, caret int) {
	room := max(columns-console.Columns(prompt)-1, 1)
	start := max(f.caret-room, 0)
	for console.Columns(string(f.text[start:f.caret])) > room {
		start++
	}
	return prompt + string(f.text[start:]), console.Columns(prompt + string(f.text[start:f.caret]))
}
