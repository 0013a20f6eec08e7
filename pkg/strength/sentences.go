package strength

import (
	"math"
	"slices"
	"strings"

	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/pkg/strength/internal/lexicon"
)

// A sentence is known by its everyday words, such as "the" and "you". Finding one only
// names the part: like all that a person made up, it counts for little.
const (
	shortestSentence = 10 // characters
	fewestWords      = 4
	fewestEveryday   = 2
)

// The costs of reading a text as speech, in powers of ten. A word also costs its rank.
const (
	wordCost    = 1.0
	unknownCost = 1.7 // for a character of no known word
	gapCost     = 0.2
	mostCost    = 1.2 // for each character of a sentence
)

// speech is the likeliest reading as words of the start of a text.
type speech struct {
	cost            float64
	words, everyday int
}

// joinSentence makes one part of all from the first letter to the last, if that reads as speech.
func (s *search) joinSentence(patterns []Pattern, text []rune) []Pattern {
	start, end := lettersIn(text)
	if end-start < shortestSentence || slicex.Count(s.words, isEveryday) < fewestEveryday {
		return patterns
	}
	read := s.readAsSpeech(text, start, end)
	if read.words < fewestWords || read.everyday < fewestEveryday || read.cost > mostCost*float64(end-start) {
		return patterns
	}
	if end == len(text)-1 && strings.ContainsRune(".!?", text[end]) {
		end++
	}
	return join(patterns, Pattern{Kind: Sentence, Start: start, End: end})
}

func isEveryday(w word) bool { return w.flags&lexicon.Everyday != 0 }

// readAsSpeech cuts no word in two if the writer has set the words apart.
func (s *search) readAsSpeech(text []rune, start, end int) speech {
	isSetApart := slices.ContainsFunc(text[start:end], isGap)
	best := slices.Repeat([]speech{{cost: math.Inf(1)}}, len(text)+1)
	best[start] = speech{}
	offer := func(end int, other speech) {
		if other.cost < best[end].cost {
			best[end] = other
		}
	}
	words := s.words
	for at := start; at < end; at++ {
		offer(at+1, best[at].skipping(text[at]))
		for ; len(words) > 0 && words[0].start <= at; words = words[1:] {
			if w := &words[0]; w.start == at && (!isSetApart || w.standsAlone(text)) {
				offer(w.end, best[at].with(w))
			}
		}
	}
	return best[end]
}

func (r speech) skipping(char rune) speech {
	if isGap(char) {
		r.cost += gapCost
	} else {
		r.cost += unknownCost
	}
	return r
}

func (r speech) with(w *word) speech {
	r.cost += wordCost + math.Log10(w.rank*w.variants*w.variants) // few write with disguises
	r.words++
	if isEveryday(*w) {
		r.everyday++
	}
	if w.flags&lexicon.Password != 0 && w.flags&lexicon.EFF == 0 {
		r.cost += wordCost // "iloveyou" is three words
	}
	return r
}
