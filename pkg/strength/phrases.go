package strength

import (
	"slices"
	"unicode"
)

// leastVocabulary is the shortest list from which an attacker draws a phrase's words.
const leastVocabulary = 20

// A phrase is words with one separator, or none, and perhaps one digit after a
// word. An attacker tries every phrase of as many words that are no rarer than
// its rarest.
type phrase struct {
	words, capitals int32
	separator       rune // 0 for none
	hasDigit        bool
	rarest          float64
	variants        float64
	guesses         float64
}

// findPhrases adds those whose words are run together, and those that have a separator.
func (s *search) findPhrases() {
	s.findPhrasesOf(false)
	if len(s.text) > 2 && slices.ContainsFunc(s.text[1:len(s.text)-1], isNoLetter) {
		s.findPhrasesOf(true)
	}
}

// findPhrasesOf adds the phrases that start where no letter precedes them, and
// within no earlier phrase.
func (s *search) findPhrasesOf(areApart bool) {
	best := s.phrases[:len(s.text)+1] // the cheapest phrase up to each place
	reached := 0
	for i := range s.words {
		start := s.words[i].start
		if start < reached || start > 0 && isLetter(s.text[start-1]) {
			continue
		}
		clear(best)
		growPhrases(best, s.text, s.words[i:], areApart)
		reached = start + 1
		for end := start + 1; end < len(best); end++ {
			cutsWord := areApart && !endsWord(s.text, end)
			if p := &best[end]; p.words > 1 && !cutsWord && p.guesses < randomGuesses(end-start) {
				s.add(Pattern{Kind: Phrase, Start: start, End: end, Guesses: p.guesses})
				reached = end
			}
		}
	}
}

// growPhrases fills in best for the phrases that start with the first word's place.
func growPhrases(best []phrase, text []rune, words []word, areApart bool) {
	start := words[0].start
	reach := start
	for i := range words {
		w := &words[i]
		if w.start > reach {
			return
		}
		p := phrase{rarest: leastVocabulary, variants: 1}
		goesOn := true
		if w.start > start {
			p, goesOn = phraseBefore(best, text, w.start, areApart)
		}
		isChance := w.end-w.start < 3 && p.separator == 0 && w.rank > 100 // for so short and rare a word
		if !goesOn || isChance {
			continue
		}
		p.add(w, text)
		best[w.end].lowerTo(p)
		if isLoneDigit(text, w.end) && !p.hasDigit {
			p.hasDigit = true
			best[w.end+1].lowerTo(p)
		}
		reach = max(reach, w.end+len("0-"))
	}
}

// isLoneDigit reports whether a digit stands at some place, and no other after it.
func isLoneDigit(text []rune, at int) bool {
	return at < len(text) && isDigit(text[at]) && (at+1 == len(text) || !isDigit(text[at+1]))
}

// phraseBefore returns the one that a word at some place would go on with.
func phraseBefore(best []phrase, text []rune, at int, areApart bool) (p phrase, found bool) {
	if !areApart {
		return best[at], best[at].words > 0
	}
	p = best[at-1]
	between := text[at-1]
	fits := p.words == 1 || p.words > 1 && p.separator == between
	p.separator = between
	return p, fits && !isLetter(between)
}

func (p *phrase) add(w *word, text []rune) {
	p.words++
	p.rarest = max(p.rarest, w.rank)
	p.variants *= w.variants
	if unicode.IsUpper(text[w.start]) {
		p.capitals++
	}
}

// lowerTo takes the other phrase's place if that is cheaper.
func (p *phrase) lowerTo(other phrase) {
	capitals := mixtures(int(other.capitals), int(other.words-other.capitals))
	other.guesses = other.variants * separators(other.separator) * capitals
	for range other.words {
		other.guesses *= other.rarest
	}
	if other.hasDigit {
		other.guesses *= 10 * float64(other.words)
	}
	if p.words == 0 || other.guesses < p.guesses {
		*p = other
	}
}

// separators counts those that an attacker tries to reach this one.
func separators(separator rune) float64 {
	switch separator {
	case 0:
		return 2
	case ' ', '-', '_', '.':
		return 4
	}
	return 40
}
