package strength

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/breaker/breaker/pkg/pwgen"
)

const (
	// leastDisguised is the fewest characters that count as spaced or stretched.
	leastDisguised = 4
	// leastSpacedByLetter is more, since "visibility" and many a long number have the form too.
	leastSpacedByLetter = 6
)

// undoers each take off one disguise, and report whether a text has its form.
var undoers = [...]func([]rune) (unmasked, bool){
	undoRecipe, undoSpacing, undoStretching, undoRestyling, undoBase64, undoHex, undoWeaving,
}

// An unmasked password is one with its disguise taken off.
type unmasked struct {
	text     []rune
	disguise Disguise
	variants float64 // by which trying the disguise multiplies the guesses
	atMost   float64 // if not 0, a text that takes more guesses has this form by accident
	places   []int   // where each character stood, and then the end; nil if none moved
}

// limit returns the guesses that a text must stay under to have been in disguise, given another reading of it.
func (u unmasked) limit(other reading) float64 {
	limit := other.guesses
	if other.byChance > 0 { // random characters often fit a disguise a little
		limit /= coincidence
	}
	return min(limit, cmp.Or(u.atMost, limit))
}

// within maps u's places, which are in outer's text, back to the password.
func (u unmasked) within(outer unmasked) unmasked {
	if outer.places == nil {
		return u
	}
	for i, place := range u.places {
		u.places[i] = outer.places[place]
	}
	return u
}

// place moves patterns to where they stand in the disguised password.
func (u unmasked) place(patterns []Pattern) []Pattern {
	if u.disguise == Woven { // whose parts stand in no one place
		return []Pattern{{Kind: Weave, End: len(u.text), Guesses: product(patterns)}}
	}
	if u.places == nil {
		return patterns
	}
	for i, p := range patterns {
		patterns[i].Start = u.places[p.Start]
		patterns[i].End = u.places[p.End]
	}
	return patterns
}

// recipeUndoer makes a capital of an e that is left, since the recipe would have changed a small one.
var recipeUndoer = strings.NewReplacer("@", "e", "$", "s", "+", "t", "e", "E")

// undoRecipe finds the lower-case word and number of which the recipe makes
// text, if it disguised a letter.
func undoRecipe(text []rune) (unmasked, bool) {
	isSwapped := func(r rune) bool { return r == '@' || r == '$' || r == '+' }
	if !slices.ContainsFunc(text, isSwapped) || !isDigit(text[len(text)-1]) {
		return unmasked{}, false
	}
	plain := recipeUndoer.Replace(string(text))
	again, err := pwgen.Recipe(plain[:len(plain)-1], plain[len(plain)-1:])
	followsRecipe := err == nil && again == string(text)
	return unmasked{text: []rune(strings.ToLower(plain)), disguise: Recipe, variants: 2}, followsRecipe
}

// undoSpacing closes up the first stretch in which every other character is one separator.
func undoSpacing(text []rune) (unmasked, bool) {
	for start := 0; start+1 < len(text); start++ {
		separator := text[start+1]
		end := start + 1
		for end+1 < len(text) && text[end] == separator && text[end+1] != separator {
			end += 2
		}
		least := leastDisguised
		if !isSymbol(separator) {
			least = leastSpacedByLetter
		}
		if end-start >= 2*least-1 && text[start] != separator {
			return thinned(text, start, end, 2, Spaced, separators(separator)), true
		}
	}
	return unmasked{}, false
}

// undoStretching thins the first stretch in which every character is typed equally often.
func undoStretching(text []rune) (unmasked, bool) {
	const mostTimes = 4
	for start := range len(text) - 1 {
		if text[start] != text[start+1] {
			continue
		}
		for times := mostTimes; times > 1; times-- {
			end := start
			for end+times <= len(text) && allEqual(text[end:end+times]) {
				end += times
			}
			if end-start >= times*leastDisguised {
				return thinned(text, start, end, times, Stretched, float64(times)), true
			}
		}
	}
	return unmasked{}, false
}

func allEqual(text []rune) bool {
	return !slices.ContainsFunc(text, func(r rune) bool { return r != text[0] })
}

// thinned keeps one character in every step from start up to end.
func thinned(text []rune, start, end, step int, disguise Disguise, variants float64) unmasked {
	u := unmasked{disguise: disguise, variants: variants}
	for i, r := range text {
		if i < start || i >= end || (i-start)%step == 0 {
			u.text = append(u.text, r)
			u.places = append(u.places, i)
		}
	}
	u.places = append(u.places, len(text))
	return u
}

// undoRestyling makes plain the characters that are full-width, circled, bold and so on.
func undoRestyling(text []rune) (unmasked, bool) {
	plain := text
	for i, r := range text {
		if r < utf8.RuneSelf {
			continue
		}
		if usual := []rune(norm.NFKC.String(string(r))); len(usual) == 1 && usual[0] != r {
			plain = slices.Clone(plain) // since text is the caller's
			plain[i] = usual[0]
		}
	}
	return unmasked{text: plain, disguise: Restyled, variants: 10}, !slices.Equal(plain, text)
}
