package strength

import (
	"math"
	"slices"
	"unicode"

	"github.com/breaker/breaker/pkg/strength/internal/lexicon"
)

// undoWeaving sets one after another the runs that take turns in a text: p1a2s3s4 becomes pass1234.
func undoWeaving(text []rune) (unmasked, bool) {
	const mostRuns, fewestTurns, shortestOfWords = 4, 3, 10
	for runs := 2; runs <= mostRuns; runs++ {
		if end := endOfTurns(text, runs); end >= fewestTurns*runs && 2*end >= len(text) {
			return unwoven(text, end, runs, randomGuesses(len(text))/coincidence), true
		}
	}
	// Two words show no such turns. A word at the start of either run is a weaker
	// sign, so that the text must then be mostly patterns.
	_, end := lettersIn(text)
	if end < shortestOfWords || !startsWithWovenWord(text) && !startsWithWovenWord(text[1:]) {
		return unmasked{}, false
	}
	return unwoven(text, end, 2, math.Pow(randomGuesses(len(text)), 0.8)), true
}

// startsWithWovenWord reports whether every other character spells a word of four letters or more.
func startsWithWovenWord(text []rune) bool {
	words := lexicon.Lexicon(builtIn)
	node, goesOn := lexicon.Root, true
	for letters := 1; goesOn && 2*(letters-1) < len(text); letters++ {
		node, goesOn = words.Step(node, lexicon.FoldRune(text[2*(letters-1)]))
		if goesOn && letters >= 4 && words.Rank(node) > 0 {
			return true
		}
	}
	return false
}

// endOfTurns returns how far a text shows so many runs taking turns. Either each keeps to
// a sort of character of its own, or the first is a sequence.
func endOfTurns(text []rune, runs int) int {
	if len(text) <= runs {
		return 0
	}
	end := runs
	if !areOfOneSort(text[runs], text[runs-1]) {
		end++ // past a first capital
		for end < len(text) && areOfOneSort(text[end], text[end-runs]) {
			end++
		}
		return end
	}
	step := text[runs] - text[0]
	for end < len(text) && max(step, -step) == 1 && text[end]-text[end-runs] == step {
		end += runs
	}
	return min(end, len(text))
}

// areOfOneSort tells apart capitals, other letters, digits and symbols.
func areOfOneSort(a, b rune) bool {
	return isLetter(a) == isLetter(b) && isDigit(a) == isDigit(b) && unicode.IsUpper(a) == unicode.IsUpper(b)
}

// unwoven takes apart the runs up to end. The one that the rest of the text seems to go on with comes last.
func unwoven(text []rune, end, runs int, atMost float64) unmasked {
	u := unmasked{disguise: Woven, variants: 10, atMost: atMost, text: make([]rune, 0, len(text))}
	first := 0
	if end < len(text) {
		first = slices.IndexFunc(text[:runs], func(r rune) bool { return isLetter(r) == isLetter(text[end]) }) + 1
	}
	for run := range runs {
		for at := (first + run) % runs; at < end; at += runs {
			u.text = append(u.text, text[at])
		}
	}
	u.text = append(u.text, text[end:]...)
	return u
}
