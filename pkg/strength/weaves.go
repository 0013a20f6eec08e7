package strength

import (
	"math"
	"slices"
	"unicode"

	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/pkg/strength/internal/lexicon"
)

// undoWeaving sets one after another the runs that take turns in a text: p1a2s3s4 becomes pass1234.
func undoWeaving(text []rune) (unmasked, bool) {
	const mostRuns, fewestTurns, shortestUnsure = 4, 3, 10
	for runs := 2; runs <= min(mostRuns, len(text)/fewestTurns); runs++ {
		if end := endOfTurns(text, runs); end >= fewestTurns*runs && 2*end >= len(text) {
			return unwoven(text, end, runs, randomGuesses(len(text))/coincidence), true
		}
	}
	// Two runs of one sort show no such turns. That one of them starts well is
	// a weaker sign, so the text must then be mostly patterns.
	if len(text) < shortestUnsure || !startsWithWovenRun(text) && !startsWithWovenRun(text[1:]) {
		return unmasked{}, false
	}
	_, end := lettersIn(text)
	if end == 0 { // digits fit patterns far more often by accident
		return unwoven(text, len(text), 2, randomGuesses(len(text)*3/5)), true
	}
	return unwoven(text, end, 2, randomGuesses(len(text)*4/5)), true
}

// startsWithWovenRun reports whether every other character starts a sequence, a walk or a word, of four or more.
func startsWithWovenRun(text []rune) bool {
	const shortest = 4
	isSequence, onKeyboards := true, uint8(math.MaxUint8)
	for at := 2; at < 2*shortest; at += 2 {
		step := text[at] - text[at-2]
		isSequence = isSequence && max(step, -step) == 1
		onKeyboards &= touching(text[at-2], text[at])
	}
	if isSequence || onKeyboards != 0 {
		return true
	}
	words := lexicon.Lexicon(builtIn)
	node, goesOn := lexicon.Root, true
	for at := 0; goesOn && at < len(text); at += 2 {
		node, goesOn = words.Step(node, lexicon.FoldRune(text[at]))
		if goesOn && at/2+1 >= shortest && words.Rank(node) > 0 {
			return true
		}
	}
	return false
}

// endOfTurns returns how far so many runs take turns: letters with other
// characters, capitals with small letters, or digits with symbols.
func endOfTurns(text []rune, runs int) int {
	for _, isOfSort := range [...]func(rune) bool{isLetter, unicode.IsUpper, isDigit} {
		if ofSort := slicex.Count(text[:runs], isOfSort); ofSort == 0 || ofSort == runs {
			continue
		}
		end := runs
		for end < len(text) && isOfSort(text[end]) == isOfSort(text[end-runs]) {
			end++
		}
		return end
	}
	return 0
}

// unwoven takes apart the runs up to end. The one that the rest of the text seems to go on with comes last.
func unwoven(text []rune, end, runs int, atMost float64) unmasked {
	u := unmasked{disguise: Woven, variants: 10, atMost: atMost, text: make([]rune, 0, len(text))}
	first := 0
	if end < len(text) {
		next := text[end]
		isAlike := func(r rune) bool { return isLetter(r) == isLetter(next) && isDigit(r) == isDigit(next) }
		first = slices.IndexFunc(text[:runs], isAlike) + 1
	}
	for run := range runs {
		for at := (first + run) % runs; at < end; at += runs {
			u.text = append(u.text, unicode.ToLower(text[at]))
		}
	}
	u.text = append(u.text, text[end:]...)
	return u
}
