package console

import (
	"bytes"
	"strings"
	"time"
	"unicode"

	"github.com/AlecAivazis/survey/v2/terminal"
	"github.com/charmbracelet/x/ansi"

	"github.com/breaker/breaker/internal/textfile"
)

// readPaste consumes a bracketed paste, whose start has been read, and queues its first line.
// A Ctrl-C after a pause was typed, not pasted: it is the way out of a paste whose end is lost.
func (k *keyboard) readPaste() error {
	const pause = time.Second
	end := []byte(ansi.BracketedPasteEnd)
	var pasted []byte
	for !bytes.HasSuffix(pasted, end) {
		waitingSince := time.Now()
		b, err := k.input.ReadByte()
		if err != nil {
			return err
		}
		if b == terminal.KeyInterrupt && time.Since(waitingSince) > pause {
			return ErrInterrupted
		}
		pasted = append(pasted, b)
	}
	pasted = bytes.TrimSuffix(pasted, end)
	pasted = pasted[:min(len(pasted), textfile.MaxLine)]
	k.queued = []rune(firstLine(string(pasted)))
	return nil
}

// firstLine returns the first line that is not blank, as printable words with one space between.
func firstLine(text string) string {
	text = strings.ReplaceAll(ansi.Strip(text), "\r", "\n")
	isGap := func(r rune) bool { return unicode.IsSpace(r) || !isPrintable(r) }
	for line := range strings.Lines(text) {
		if words := strings.FieldsFunc(line, isGap); len(words) > 0 {
			return strings.Join(words, " ")
		}
	}
	return ""
}
