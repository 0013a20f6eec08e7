package strength

import (
	"math"
)

// A reading is one way to account for a password.
type reading struct {
	patterns []Pattern
	guesses  float64 // by its patterns alone
	byChance float64 // the guesses of the part that shows evidence of chance, or 0
	ifChance float64 // the guesses if chance chose every part, or 0 if that would change little
}

// ifThoughtUp returns the guesses that can be counted on.
func (r reading) ifThoughtUp() float64 { return max(min(r.guesses, MadeUpGuesses), r.byChance) }

// read estimates a text, looks for evidence of chance, and names its parts.
// It gives no patterns if the text takes limit guesses or more.
func (s *search) read(plain unmasked, limit float64) (r reading) {
	r.guesses, r.patterns = s.estimate(plain.text)
	r.guesses *= plain.variants
	if r.guesses >= limit {
		return reading{}
	}
	r.patterns = s.explain(r.patterns)
	address, isAddress := findAddress(s.text)
	if score(r.guesses) == topScore && len(s.text) >= ShortestStrong {
		s.findRandomPart(&r, address.End)
	}
	if r.byChance > 0 && plain.disguise == Woven { // random characters stay random in any order
		return reading{}
	}
	r.patterns = s.nameLoneWords(r.patterns)
	if r.byChance < StrongGuesses {
		s.priceAsRandom(&r)
	}
	if isAddress {
		r.patterns = join(r.patterns, address)
	} else if r.byChance < StrongGuesses {
		r.patterns = s.joinSentence(r.patterns, s.text)
	}
	r.patterns = plain.place(r.patterns)
	return r
}

// findRandomPart finds the part of the text that dice or a generator made. An address at its start never counts.
func (s *search) findRandomPart(r *reading, afterAddress int) {
	var found Pattern
	dice := s.findDice()
	if dice.bits > 0 && dice.start >= afterAddress {
		r.byChance = min(math.Exp2(dice.bits), r.guesses) // which may know more, such as the context
		if dice.evidence > 0 || r.byChance >= StrongGuesses {
			found = Pattern{Kind: Phrase, Start: dice.start, End: dice.end, Guesses: r.byChance, ByChance: true}
		}
	}
	if dice.end-dice.start < len(s.text) { // words from end to end are no random characters
		random := findChance(s.text, s.surprise(), afterAddress, r.patterns)
		if random.bits > 0 && math.Exp2(random.bits) > r.byChance {
			r.byChance = math.Exp2(random.bits)
			found = Pattern{Kind: Random, Start: random.start, End: random.end, Guesses: r.byChance, ByChance: true}
		}
	}
	if found.End > 0 {
		r.patterns = insert(r.patterns, found)
	}
}

// worthDoubting is how many times its two estimates must differ for a report to give both.
const worthDoubting = 10

// priceAsRandom prices the parts as if chance had chosen them, if that would take far more guesses.
func (s *search) priceAsRandom(r *reading) {
	least := worthDoubting * r.ifThoughtUp()
	whole := Pattern{Kind: Random, End: len(s.text), Guesses: alphabetOf(s.text).guesses(len(s.text))}
	if r.byChance == 0 && whole.Guesses > least && s.mayBeRandom(r.patterns) {
		r.patterns = append(r.patterns[:0], whole)
		r.ifChance = whole.Guesses
		return
	}
	if r.guesses <= least {
		return
	}
	r.ifChance = r.guesses
	for i, p := range r.patterns {
		if isUnexplained(p) {
			r.patterns[i].Guesses = max(p.Guesses, alphabetOf(s.text[p.Start:p.End]).guesses(p.End-p.Start))
			r.ifChance *= r.patterns[i].Guesses / p.Guesses
		}
	}
	r.ifChance = max(r.ifChance, product(r.patterns))
}

// mayBeRandom reports whether the text fits no pattern, or so few that they may be accidents.
func (s *search) mayBeRandom(patterns []Pattern) bool {
	length, unexplained := len(s.text), 0
	for _, p := range patterns {
		if p.Kind == Random {
			unexplained += p.End - p.Start
		}
	}
	if unexplained == length {
		return true
	}
	if 3*unexplained < length || nextContext(patterns, 0) < length {
		return false
	}
	a := alphabetOf(s.text)
	evidencePerChar := s.surprise()[length]/float64(length) - a.bits
	return evidencePerChar >= a.bar.at(ShortestStrong)/ShortestStrong
}
