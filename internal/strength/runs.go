package strength

import (
	"slices"
	"strings"
)

const maxSequenceStep = 5

// findRepeats adds, from left to right, the stretches that are one unit said
// over and over. Each costs its unit's guesses times the number of sayings.
func (c *Checker) findRepeats(found []Pattern, text []rune) []Pattern {
	for start := 0; start < len(text); {
		unit, length := longestRepeat(text[start:])
		if length == 0 {
			start++
			continue
		}
		guesses, _ := c.estimate(text[start : start+unit])
		found = append(found, Pattern{Kind: Repeat, Start: start, End: start + length, Guesses: guesses * float64(length/unit)})
		start += length
	}
	return found
}

// longestRepeat measures the longest repeat with which text begins, by its
// shortest unit. The length is 0 if there is none.
func longestRepeat(text []rune) (unit, length int) {
	for size := 1; 2*size <= len(text); size++ {
		end := size
		for end+size <= len(text) && slices.Equal(text[:size], text[end:end+size]) {
			end += size
		}
		if end > size && end > length {
			unit, length = size, end
		}
	}
	return unit, length
}

// findSequences adds the runs with an even step between code points: abc, 9753.
func findSequences(found []Pattern, text []rune) []Pattern {
	for start := 0; start+1 < len(text); {
		step, end := text[start+1]-text[start], start+2
		for end < len(text) && text[end]-text[end-1] == step {
			end++
		}
		if size := max(step, -step); size == 1 || size > 1 && size <= maxSequenceStep && end-start > 2 {
			guesses := startingPoints(text[start]) * float64(end-start)
			if step < 0 {
				guesses *= 2
			}
			found = append(found, Pattern{Kind: Sequence, Start: start, End: end, Guesses: guesses})
		}
		start = end - 1
	}
	return found
}

func startingPoints(first rune) float64 {
	switch {
	case strings.ContainsRune("aAzZ019", first):
		return 4
	case isDigit(first):
		return 10
	}
	return 26
}
