package strength

import (
	_ "embed"

	"github.com/breaker/breaker/pkg/strength/internal/lexicon"
)

//go:embed favourites.bin
var favourites string

const (
	// shortestTypo keeps out the short strings, all of which are near some password.
	shortestTypo = 6
	// slipsPerCharacter is about how many wrong, extra, missing or swapped
	// characters an attacker tries at each place.
	slipsPerCharacter = 30
)

// findTypos adds the common passwords, with one slip, that start the text of the
// last search for words.
func (s *wordSearch) findTypos(found []Pattern) []Pattern {
	words := lexicon.Lexicon(favourites)
	text := s.folded
	if len(text) < shortestTypo || s.startsWithWord() {
		return found
	}
	// finish goes on from the slip with no other.
	finish := func(at lexicon.Node, end int) {
		for ok := true; ok; end++ {
			mayEnd := end >= shortestTypo && (end == len(text) || !isLetter(s.text[end]))
			if mayEnd && words.Rank(at) > 0 {
				guesses := float64(words.Rank(at)*slipsPerCharacter*end) * capitalizations(s.text[:end])
				found = append(found, Pattern{Kind: Typo, End: end, Guesses: guesses})
			}
			if end == len(text) {
				return
			}
			at, ok = words.Step(at, text[end])
		}
	}
	for at, i, ok := lexicon.Root, 0, true; ok; i++ {
		for index := range len(words.Labels(at)) {
			child := words.Child(at, index)
			finish(child, i) // a character is missing
			if i < len(text) {
				finish(child, i+1) // or wrong
			}
		}
		if i == len(text) {
			break
		}
		finish(at, i+1) // or extra
		if i+1 < len(text) {
			if swapped, ok := words.Step(at, text[i+1]+text[i]); ok {
				finish(swapped, i+2)
			}
		}
		at, ok = words.Step(at, text[i])
	}
	return found
}

// startsWithWord spares the search, which is most of a check's time, where the
// first letters are a long word as they stand.
func (s *wordSearch) startsWithWord() bool {
	for _, w := range s.words {
		if w.start > 0 {
			break
		}
		if w.end >= shortestTypo-1 && w.variants == 1 && isLetter(s.text[w.end-1]) && w.standsAlone(s.text) {
			return true
		}
	}
	return false
}
