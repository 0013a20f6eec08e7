package strength

import (
	"math"
	"slices"
	"unicode"

	"github.com/breaker/breaker/pkg/strength/internal/lexicon"
)

// publishedLines is about the length of an attacker's list of published text.
const publishedLines = 1e12

// A sentence is known by its everyday words, such as "the" and "you", which a
// list for passphrases lacks. A model of word order would take megabytes, and
// tell less.
const (
	shortestSentence = 12 // in characters: no shorter text costs more than a line
	fewestWords      = 3
	wordsPerEveryday = 6 // at most
)

// The costs of reading a text as speech, in powers of ten. A word also costs its rank.
const (
	wordCost     = 1.0
	unknownCost  = 1.7 // for a letter of no word
	rareCost     = 0.9 // for one where words are set apart, and so of a rare word
	mostWordCost = 3.0 // for the first of such a word
	gapCost      = 0.2
	oddCost      = 3.0 // for a digit, a symbol, or a capital within a word
	mostCost     = 1.1 // for each character of a sentence
)

// speech is the likeliest reading as words of the start of a text.
type speech struct {
	cost            float64
	words, everyday int
}

// findSentence looks at all from the first letter to the last.
func (s *search) findSentence(text []rune, words []word) (sentence Pattern, found bool) {
	start := slices.IndexFunc(text, isLetter)
	end := len(text)
	for end > 0 && !isLetter(text[end-1]) {
		end--
	}
	if end-start < shortestSentence {
		return Pattern{}, false
	}
	read := s.readAsSpeech(text, start, end, words)
	if read.cost > mostCost*float64(end-start) || read.words < fewestWords {
		return Pattern{}, false
	}
	hasFullStop := end == len(text)-1 && slices.Contains([]rune{'.', '!', '?'}, text[end])
	isWrittenOut := hasFullStop && unicode.IsUpper(text[start]) && slices.Contains(text, ' ')
	if !isWrittenOut && read.everyday*wordsPerEveryday < read.words {
		return Pattern{}, false
	}
	isJumbled := 5*switches(text) > 3*len(text)
	if isJumbled || isAllEFF(text, words) || chanceGuesses(text) > 0 {
		return Pattern{}, false
	}
	if hasFullStop {
		end++
	}
	return Pattern{Kind: Sentence, Start: start, End: end, Guesses: publishedLines}, true
}

// isAllEFF reports whether every letter is of a word on the list for passphrases.
func isAllEFF(text []rune, words []word) bool {
	var reached [MaxExamined + 1]bool
	reached[0] = true
	for at, r := range text {
		reached[at+1] = reached[at+1] || reached[at] && !isLetter(r)
		for ; len(words) > 0 && words[0].start == at; words = words[1:] {
			if reached[at] && words[0].flags&lexicon.EFF != 0 {
				reached[words[0].end] = true
			}
		}
	}
	return reached[len(text)]
}

// readAsSpeech cuts no word in two if the writer has set the words apart.
func (s *search) readAsSpeech(text []rune, start, end int, words []word) speech {
	isSetApart := count(text[start:end], isGap) >= fewestWords-1
	best := s.readings[:end+1]
	for i := range best {
		best[i] = speech{cost: math.Inf(1)}
	}
	best[start] = speech{}
	for at := start; at < end; at++ {
		best[at+1].lowerTo(best[at].skipping(text, at, isSetApart))
		for ; len(words) > 0 && words[0].start <= at; words = words[1:] {
			w := words[0]
			if w.start < at || w.end > end || isSetApart && !w.standsAlone(text) {
				continue
			}
			best[w.end].lowerTo(best[at].with(w))
		}
	}
	return best[end]
}

// skipping goes on over a character of no known word.
func (r speech) skipping(text []rune, at int, isSetApart bool) speech {
	startsWord := at == 0 || !isLetter(text[at-1])
	switch {
	case isGap(text[at]):
		r.cost += gapCost
	case !isLetter(text[at]), unicode.IsUpper(text[at]) && !startsWord:
		r.cost += oddCost
	case !isSetApart:
		r.cost += unknownCost
	case startsWord:
		r.cost += mostWordCost
		r.words++
	default:
		r.cost += rareCost
	}
	return r
}

func (w word) standsAlone(text []rune) bool {
	isJoinedBefore := w.start > 0 && isLetter(text[w.start-1])
	isJoinedAfter := w.end < len(text) && isLetter(text[w.end])
	return !isJoinedBefore && !isJoinedAfter
}

func (r speech) with(w word) speech {
	r.cost += wordCost + math.Log10(w.rank*w.variants*w.variants) // few write with disguises
	r.words++
	if w.flags&lexicon.Everyday != 0 {
		r.everyday++
	}
	if w.flags&lexicon.Password != 0 && w.flags&lexicon.EFF == 0 {
		r.cost += wordCost // "iloveyou" is three words
	}
	return r
}

func (r *speech) lowerTo(other speech) {
	if other.cost < r.cost {
		*r = other
	}
}

// asSentence joins the parts that make up a sentence, where they cost less than a
// line on the list. A line that is known as a whole stays as it is.
func asSentence(patterns []Pattern, sentence Pattern) []Pattern {
	first := slices.IndexFunc(patterns, func(p Pattern) bool { return p.End > sentence.Start })
	last := slices.IndexFunc(patterns, func(p Pattern) bool { return p.End >= sentence.End })
	parts := patterns[first : last+1]
	isKnown := func(p Pattern) bool {
		return p.Kind != Phrase && p.Kind != Random && 3*(p.End-p.Start) > 2*(sentence.End-sentence.Start)
	}
	if slices.ContainsFunc(parts, isKnown) {
		return patterns
	}
	joined := Pattern{Kind: Sentence, Start: patterns[first].Start, End: patterns[last].End, Guesses: product(parts)}
	return slices.Replace(patterns, first, last+1, joined)
}

func product(patterns []Pattern) float64 {
	guesses := 1.0
	for _, p := range patterns {
		guesses *= p.Guesses
	}
	return guesses
}
