package strength

import (
	"slices"
	"strings"
	"sync"

	"github.com/breaker/breaker/pkg/strength/internal/known"
	"github.com/breaker/breaker/pkg/strength/internal/lexicon"
)

// coincidence is how many times cheaper than chance a word in disguise must be, to
// be taken for meant.
const coincidence = 30

// explain names the parts of the last text that was searched for words. The
// cheapest reading sets the price, but it need not be what the person did.
func (s *wordSearch) explain(patterns []Pattern) []Pattern {
	explained := patterns[:0]
	for _, p := range patterns {
		isBareDisguise := p.Substituted && !slices.ContainsFunc(s.text[p.Start:p.End], isLetter) // 7! is no "li"
		if p.Reversed || p.Kind == Typo || isBareDisguise {
			p = s.plainestReading(p)
		}
		if p.Kind == Known {
			p.Topic = s.topicOf(p)
		}
		last := len(explained) - 1
		if p.Kind == Random && last >= 0 && explained[last].Kind == Random {
			explained[last].End = p.End
			explained[last].Guesses *= p.Guesses
			continue
		}
		explained = append(explained, p)
	}
	return explained
}

// plainestReading prefers a word as it stands to one that is backwards or has a slip.
func (s *wordSearch) plainestReading(p Pattern) Pattern {
	plain := Pattern{Kind: Random, Start: p.Start, End: p.End, Guesses: p.Guesses}
	i := slices.IndexFunc(s.words, func(w word) bool { return w.start == p.Start && w.end == p.End && !w.substituted })
	if i >= 0 {
		plain.Kind = kindOf(s.words[i].flags, Word)
		return plain
	}
	if p.Kind != Typo && p.Guesses*coincidence > randomGuesses(p.End-p.Start) {
		return plain
	}
	return p
}

var topics = sync.OnceValue(func() map[string]string {
	const roughly = 3000
	byEntry := make(map[string]string, roughly)
	for entry, topic := range known.All() {
		byEntry[lexicon.Fold(entry)] = topic
	}
	return byEntry
})

func (s *wordSearch) topicOf(p Pattern) string {
	if !slices.ContainsFunc(s.text[p.Start:p.End], isLetter) {
		return "famous number"
	}
	var entry strings.Builder
	for i := p.Start; i < p.End; i++ {
		if !isGap(s.text[i]) {
			entry.WriteString(s.folded[i])
		}
	}
	if topic, isListed := topics()[entry.String()]; isListed {
		return topic
	}
	return "well-known name" // in disguise
}
