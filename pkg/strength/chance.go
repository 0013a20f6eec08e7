package strength

import (
	"math"
	"slices"

	"github.com/breaker/breaker/internal/slicex"
)

// Random characters count only on evidence: how much better a generator explains a stretch
// than a person does. It is in bits, as the logarithm of that ratio, and must clear a bar.

// ShortestStrong is the fewest characters that can show chance. Fewer give too little to go on.
const ShortestStrong = 14

const (
	// cutBits is the further evidence that a stretch needs for leaving out letters, on either side of it.
	cutBits = 9
	// bitsPerOwnChar is the further evidence that an unusual alphabet needs for each of its characters.
	bitsPerOwnChar = 5
)

// A stretch is a part of a password, as one generator would have made it.
type stretch struct {
	start, end int
	bits       float64 // of entropy
	evidence   float64
	bar        float64 // that the evidence must clear
}

var strongBits = math.Log2(StrongGuesses)

// beats prefers a stretch that is enough for a strong password, and then the one with more evidence.
func (s stretch) beats(other stretch) bool {
	if isStrong := s.bits >= strongBits; isStrong != (other.bits >= strongBits) {
		return isStrong
	}
	return other.bits == 0 || s.evidence > other.evidence
}

// findChance returns the best of the stretches that clear their bar, or one with no bits.
// surprise[n] is that of the first n characters from a person. No stretch starts before from,
// and none goes past [nextContext].
//
// Leaving out digits and symbols at either end needs no evidence, so that adding some does no harm.
func findChance(text []rune, surprise []float64, from int, parts []Pattern) (best stretch) {
	firstLetter, afterLetters := lettersIn(text)
	for start := from; start+ShortestStrong <= len(text); start++ {
		var whole, grouped draw // with and without what sets groups apart
		lastEnd := min(nextContext(parts, start), len(text))
		for end := start + 1; end <= lastEnd; end++ {
			added := surprise[end] - surprise[end-1]
			whole.add(text[end-1], added)
			if !endsGroup(text[start:end]) {
				grouped.add(text[end-1], added)
			}
			if whole.count < ShortestStrong {
				continue
			}
			penalty := cutPenalty(start > max(firstLetter, from), end < afterLetters)
			candidates := [...]stretch{
				whole.fromAlphabet(penalty == 0), grouped.fromAlphabet(false), whole.fromApple(text[start:end]),
			}
			for _, s := range candidates {
				if s.evidence < s.bar+penalty {
					continue
				}
				s.start, s.end = start, end
				s.evidence -= cutPenalty(start > from, end < len(text)) // so that a longer stretch wins
				if s.beats(best) {
					best = s
				}
			}
		}
	}
	return best
}

// nextContext returns the start of the first part from the context that ends after some place,
// and is too long to be an accident.
func nextContext(parts []Pattern, place int) int {
	const shortest = 4
	for _, p := range parts {
		if p.Kind == Context && p.End > place && p.End-p.Start >= shortest {
			return p.Start
		}
	}
	return math.MaxInt
}

// endsGroup reports whether a text ends with a hyphen or a space, after a group of letters and digits.
func endsGroup(text []rune) bool {
	const shortestGroup = 4
	last := len(text) - 1
	isGap := text[last] == '-' || text[last] == ' '
	return isGap && last >= shortestGroup && !slices.ContainsFunc(text[last-shortestGroup:last], isSymbol)
}

// cutPenalty returns the evidence that it takes to leave out what stands before a stretch, and after it.
func cutPenalty(before, after bool) (bits float64) {
	if before {
		bits += cutBits
	}
	if after {
		bits += cutBits
	}
	return bits
}

// A draw is some characters that one generator may have chosen.
type draw struct {
	chars    charSet
	count    int
	surprise float64 // of them all, from a person
}

func (d *draw) add(r rune, surprise float64) {
	d.chars.add(r)
	d.count++
	d.surprise += surprise
}

// noStretch clears no bar.
var noStretch = stretch{bar: math.MaxFloat64}

// fromAlphabet takes the characters to be from the smallest usual alphabet that holds
// them, or from just those that were used if these are few. isWhole says that no letter was cut off.
func (d *draw) fromAlphabet(isWhole bool) stretch {
	usual, ok := smallestAlphabet(d.chars)
	if !ok || d.count < ShortestStrong {
		return noStretch
	}
	used := float64(d.chars.size())
	ofUsual := float64(d.count) * usual.bits
	ofUsed := float64(d.count) * math.Log2(used)
	if ofUsed+used*bitsPerOwnChar < ofUsual {
		return stretch{bits: ofUsed, evidence: d.surprise - ofUsed - used*bitsPerOwnChar}
	}
	s := stretch{bits: ofUsual, evidence: d.surprise - ofUsual, bar: usual.bar.at(d.count)}
	if isWhole && d.count == defaultLength {
		s.bar = usual.bar.ofDefault
	}
	return s
}

// appleBits is the entropy of a password from Apple's generator: hupvEw-fodne1-qabjyg.
const appleBits = 71

// fromApple takes the characters to be from Apple's generator, if their text is three
// groups of six. Its letters form syllables, which no alphabet explains better than a person does.
func (d *draw) fromApple(text []rune) stretch {
	if len(text) != defaultLength || text[6] != '-' || text[13] != '-' || slicex.Count(text, isSymbol) != 2 {
		return noStretch
	}
	return stretch{bits: appleBits, evidence: d.surprise - appleBits, bar: appleBar}
}

// lettersIn returns the place of a text's first letter, and the place after its last.
func lettersIn(text []rune) (start, end int) {
	end = len(text)
	for end > 0 && !isLetter(text[end-1]) {
		end--
	}
	if end == 0 {
		return len(text), 0
	}
	return slices.IndexFunc(text, isLetter), end
}
