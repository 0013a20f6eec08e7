package strength

import (
	"slices"
	"strings"
)

const maxSequenceStep = 5

// findRepeats returns, from left to right, the stretches that are one unit said
// over and over. Each costs its unit's guesses times the number of times.
func (s *search) findRepeats(text []rune) (found []Pattern) {
	for start := 0; start < len(text); {
		r := longestRepeat(text[start:])
		if r.times == 0 {
			start++
			continue
		}
		found = append(found, s.priceRepeat(text, start, r))
		start += r.length()
	}
	for start := 0; start < len(text); start++ {
		if start > 0 && isLetter(text[start-1]) {
			continue
		}
		unit := slices.IndexFunc(text[start:], isSymbol) // in "dog dog dog" it ends at the first symbol
		if unit <= 0 {
			continue
		}
		if r := measure(text[start:], unit, 1); r.times > 1 {
			found = append(found, s.priceRepeat(text, start, r))
			start += r.length() - 1
		}
	}
	return found
}

// A repeat is a unit of some characters, said with a gap of one or none between.
type repeat struct{ unit, gap, times int }

func (r repeat) length() int { return r.times*(r.unit+r.gap) - r.gap }

func (s *search) priceRepeat(text []rune, start int, r repeat) Pattern {
	guesses, _ := s.estimate(text[start : start+r.unit])
	if r.gap > 0 {
		guesses *= separators(text[start+r.unit])
	}
	return Pattern{Kind: Repeat, Start: start, End: start + r.length(), Guesses: guesses * float64(r.times)}
}

// longestRepeat measures the longest repeat with which text begins, by its
// shortest unit. It has no times if there is none.
func longestRepeat(text []rune) (longest repeat) {
	for unit := 1; 2*unit <= len(text); unit++ {
		if r := measure(text, unit, 0); r.times > 1 && r.length() > longest.length() {
			longest = r
		}
	}
	return longest
}

func measure(text []rune, unit, gap int) repeat {
	period := unit + gap
	matched := 0
	for period+matched < len(text) && text[period+matched] == text[matched] {
		matched++
	}
	return repeat{unit: unit, gap: gap, times: 1 + (matched+gap)/period}
}

// findSequences adds the runs with an even step between code points: abc, 9753.
func (s *search) findSequences() {
	for start := 0; start+1 < len(s.text); {
		step := s.text[start+1] - s.text[start]
		end := start + 2
		for end < len(s.text) && s.text[end]-s.text[end-1] == step {
			end++
		}
		size := max(step, -step)
		hasLeaps := size > 1 && size <= maxSequenceStep && end-start > 2
		if size == 1 || hasLeaps {
			guesses := startingPoints(s.text[start]) * float64(end-start)
			if step < 0 {
				guesses *= 2
			}
			s.add(Pattern{Kind: Sequence, Start: start, End: end, Guesses: guesses})
		}
		start = end - 1
	}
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
