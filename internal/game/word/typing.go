package word

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/breaker"
)

// resolveGuess returns the word to play for what was typed, and refuses a slip of the keyboard.
// The check is outside pkg/breaker, because a saved game may hold such a guess and must still replay.
func resolveGuess(board *breaker.Board, text string) (string, error) {
	if word, found := board.Find(text); found {
		return word, nil
	}
	words := board.Words()
	if isOtherScript(text, strings.Join(words, "")) {
		return "", prose.Refusef("That guess is not in the board's alphabet, so it is not counted. " +
			"Check your keyboard's layout.")
	}
	typed, _ := breaker.Normalize(text)
	if i := slices.IndexFunc(words, func(word string) bool { return width.Fold.String(word) == typed }); i >= 0 {
		return words[i], nil // the board itself is in full-width letters
	}
	bare := withoutAccents(typed)
	if i := slices.IndexFunc(words, func(word string) bool { return withoutAccents(word) == bare }); i >= 0 {
		return "", prose.Refusef("The board has %q, with other accents, so that guess is not counted.", words[i])
	}
	return text, nil
}

// isOtherScript reports whether a guess has letters, but none of a script that the board's text has.
func isOtherScript(guess, board string) bool {
	letters := slices.DeleteFunc([]rune(guess), func(r rune) bool { return !unicode.IsLetter(r) })
	for _, script := range unicode.Scripts {
		isOfScript := func(r rune) bool { return unicode.Is(script, r) }
		if slices.ContainsFunc(letters, isOfScript) && strings.ContainsFunc(board, isOfScript) {
			return false
		}
	}
	return len(letters) > 0
}

// plainLetters covers the letters that Unicode does not take apart, and the two forms of sigma.
var plainLetters = strings.NewReplacer("ł", "l", "ø", "o", "đ", "d", "ħ", "h", "ı", "i", "ς", "σ")

// withoutAccents keeps the marks of the scripts from Devanagari on, where they are vowels and not accents.
func withoutAccents(word string) string {
	const firstDevanagari = '\u0900'
	isAccent := func(r rune) bool { return unicode.IsMark(r) && r < firstDevanagari }
	bare := slices.DeleteFunc([]rune(norm.NFD.String(word)), isAccent)
	return plainLetters.Replace(string(bare))
}
