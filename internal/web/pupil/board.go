package pupil

import (
	"html"
	"html/template"
	"strings"

	"github.com/breaker/breaker/internal/game/play"
)

// A drawnBoard is the words as buttons, with what the last tap left on them.
type drawnBoard struct {
	HTML     template.HTML
	picked   string // the word for the field, or ""
	hasFocus bool
}

// A tileState is a word's style, what the next tap does to it, and what a screen reader adds.
type tileState struct{ class, mark, spoken string }

// drawBoard draws the words as buttons. The last tap picked one of them, or touched one to
// cross it out or bring it back. This is no template, which would take most of a guess's time.
func drawBoard(words []play.BoardWord, picked, touched string) (board drawnBoard) {
	var list strings.Builder
	for _, word := range words {
		text := html.EscapeString(word.Text)
		state := tileState{mark: markPick}
		switch {
		case word.Guessed:
			list.WriteString(`<li><button disabled aria-label="` + text + `, guessed">` + text + "</button></li>")
			continue
		case word.Crossed:
			state = tileState{class: "crossed", mark: markClear, spoken: ", crossed out"}
		case word.Text == picked:
			state = tileState{class: "picked", mark: markCross, spoken: ", picked"}
			board.picked = word.Text
		}
		list.WriteString(`<li><button name="mark" value="` + state.mark + " " + text + `" class="` + state.class + `"`)
		list.WriteString(` aria-label="` + text + state.spoken + `"`)
		if word.Text == picked || word.Text == touched {
			list.WriteString(" autofocus")
			board.hasFocus = true
		}
		list.WriteString(">")
		writeLetters(&list, word.Letters)
		list.WriteString("</button></li>")
	}
	board.HTML = template.HTML(list.String())
	return board
}

func writeLetters(list *strings.Builder, letters []play.Letter) {
	for _, letter := range letters {
		if letter.Counted {
			list.WriteString("<mark>" + html.EscapeString(letter.Text) + "</mark>")
		} else {
			list.WriteString(html.EscapeString(letter.Text))
		}
	}
}
