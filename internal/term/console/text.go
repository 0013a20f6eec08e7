package console

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fatih/color"
	"github.com/jedib0t/go-pretty/v6/text"
)

// A Paint colours text, or returns it as it is where colour is off.
type Paint func(string) string

// A Style is the palette of one stream. Colour never carries meaning alone.
type Style struct {
	Bold, Dim, Accent, Good, Warn, Bad, Struck, Chosen Paint
}

// Style returns the palette for stdout.
func (c *Console) Style() Style { return newStyle(c.screen.color && c.screen.stdout) }

func (c *Console) stderrStyle() Style { return newStyle(c.screen.color && c.screen.stderr) }

func newStyle(on bool) Style {
	paint := func(attributes ...color.Attribute) Paint {
		if !on {
			return func(s string) string { return s }
		}
		ink := color.New(attributes...)
		ink.EnableColor()
		return func(s string) string { return ink.Sprint(s) }
	}
	return Style{
		Bold: paint(color.Bold), Dim: paint(color.Faint), Accent: paint(color.FgMagenta, color.Bold),
		Good: paint(color.FgGreen, color.Bold), Warn: paint(color.FgYellow), Bad: paint(color.FgRed),
		Struck: paint(color.Faint, color.CrossedOut), Chosen: paint(color.ReverseVideo),
	}
}

// Escape spells out the characters by which text could command a terminal.
func Escape(s string) string {
	var escaped strings.Builder
	for len(s) > 0 {
		r, size := utf8.DecodeRuneInString(s)
		char := s[:size]
		isInvalid := r == utf8.RuneError && size == 1
		turnsText := r >= utf8.RuneSelf && unicode.Is(unicode.Bidi_Control, r)
		if unicode.IsControl(r) || isInvalid || turnsText {
			char = strings.Trim(strconv.QuoteToASCII(char), `"`)
		}
		escaped.WriteString(char)
		s = s[size:]
	}
	return escaped.String()
}

// Columns returns the width of s on a screen, colour aside.
func Columns(s string) int { return text.StringWidthWithoutEscSequences(s) }

// TextWidth returns the console's width, or [DefaultWidth] on a wider one.
func (c *Console) TextWidth() int { return min(c.Width(), DefaultWidth) }

// Wrap is the function [Wrap] at [Console.TextWidth].
func (c *Console) Wrap(s, indent string) string { return Wrap(s, indent, c.TextWidth()) }

// Wrap breaks s at spaces to fit limit columns, and indents the lines that it
// adds. A word is never split, so that a path can still be copied.
func Wrap(s, indent string, limit int) string {
	if len(s) <= limit {
		return s
	}
	var wrapped strings.Builder
	used := 0
	for i, word := range strings.Split(s, " ") {
		width := Columns(word)
		if i > 0 && used+1+width > limit {
			wrapped.WriteString("\n" + indent)
			used = len(indent)
		} else if i > 0 {
			wrapped.WriteByte(' ')
			used++
		}
		wrapped.WriteString(word)
		used += width
	}
	return wrapped.String()
}
