package console

import (
	"bufio"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/AlecAivazis/survey/v2/terminal"

	"github.com/breaker/breaker/internal/textfile"
)

const (
	ctrlE = 0x05
	ctrlU = 0x15
	ctrlZ = 0x1a
)

// The escape sequences whose second byte matters, less their ESC.
const (
	keypadEnter = "OM" // "[M" starts a mouse report
	pasteStart  = "[200~"
)

// escapeKeys maps the escape sequences that survey can act on, less their first
// two bytes, to its own codes.
var escapeKeys = map[string]rune{
	"A": terminal.KeyArrowUp, "B": terminal.KeyArrowDown, "C": terminal.KeyArrowRight, "D": terminal.KeyArrowLeft,
	"H": terminal.SpecialKeyHome, "1~": terminal.SpecialKeyHome,
	"F": terminal.SpecialKeyEnd, "4~": terminal.SpecialKeyEnd,
	"3~": terminal.SpecialKeyDelete,
}

// A keyboard reads the keys of one answer from a held terminal. It reads no
// further than it must, so that lines pasted ahead wait for their own questions.
type keyboard struct {
	input  *bufio.Reader
	queued []rune
	typed  int // bytes, erased or not
	// isForCanvas passes Ctrl-Z and Ctrl-U on as keys, since survey knows neither. It also
	// reads a paste as one line, and leaves the limit on a line's length to the screen.
	isForCanvas bool
}

// next returns a printable character or one of survey's key codes. Ctrl-D is
// [io.EOF] and Ctrl-C is [ErrInterrupted].
func (k *keyboard) next() (rune, error) {
	for len(k.queued) == 0 {
		if err := k.read(); err != nil {
			return 0, err
		}
	}
	key := k.queued[0]
	k.queued = k.queued[1:]
	return key, nil
}

// read queues the keys, perhaps none, that one press stands for.
func (k *keyboard) read() error {
	key, _, err := k.input.ReadRune()
	if err != nil {
		return err
	}
	switch key {
	case terminal.KeyEscape:
		return k.readEscape()
	case terminal.KeyInterrupt:
		return ErrInterrupted
	case terminal.KeyEndTransmission:
		return io.EOF
	case '\r', '\n':
		k.queued = []rune{terminal.KeyEnter}
	case terminal.KeyBackspace, terminal.KeyDelete:
		k.queued = []rune{terminal.KeyBackspace}
	case ctrlU, terminal.KeyDeleteWord:
		k.queued = append([]rune{terminal.SpecialKeyEnd}, slices.Repeat([]rune{terminal.KeyBackspace}, k.typed)...)
		if k.isForCanvas {
			k.queued = []rune{ctrlU}
		}
		k.typed = 0
	case ctrlZ:
		if k.isForCanvas {
			k.queued = []rune{ctrlZ}
		}
	case ctrlE:
		k.queued = []rune{terminal.SpecialKeyEnd}
	case terminal.SpecialKeyHome, terminal.KeyTab,
		terminal.KeyArrowUp, terminal.KeyArrowDown, terminal.KeyArrowLeft, terminal.KeyArrowRight:
		k.queued = []rune{key} // survey's codes are the Emacs keys
	default:
		if !isPrintable(key) {
			return nil
		}
		k.typed += utf8.RuneLen(key)
		if k.typed > textfile.MaxLine && !k.isForCanvas {
			return textfile.ErrLongLine
		}
		k.queued = []rune{key}
	}
	return nil
}

func isPrintable(r rune) bool { return !unicode.IsControl(r) && !unicode.Is(unicode.Bidi_Control, r) }

// readEscape consumes what follows ESC, even if that arrives in pieces.
func (k *keyboard) readEscape() error {
	withAlt := k.input.Buffered() > 0
	kind, _, err := k.input.ReadRune()
	switch {
	case err != nil:
		return err
	case kind == '[' || kind == 'O':
	case withAlt && !unicode.IsControl(kind):
		return nil
	default: // the Escape key alone, then another
		return k.input.UnreadRune()
	}
	var sequence strings.Builder
	for sequence.Len() < textfile.MaxLine {
		b, err := k.input.ReadByte()
		if err != nil {
			return err
		}
		if b < ' ' { // not a sequence after all, and Ctrl-C must get through
			return k.input.UnreadByte()
		}
		sequence.WriteByte(b)
		if b >= '@' {
			break
		}
	}
	switch string(kind) + sequence.String() {
	case keypadEnter:
		k.queued = []rune{terminal.KeyEnter}
	case pasteStart:
		if k.isForCanvas {
			return k.readPaste()
		}
	default:
		if key, ok := escapeKeys[sequence.String()]; ok {
			k.queued = []rune{key}
		}
	}
	return nil
}
