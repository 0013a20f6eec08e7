package strength

import (
	"cmp"
	"slices"
	"sync"

	"github.com/breaker/breaker/pkg/strength/internal/known"
	"github.com/breaker/breaker/pkg/strength/internal/lexicon"
)

// coincidence is how many times cheaper than chance a word in disguise must be, to
// be taken for meant.
const coincidence = 30

// explain names the parts of the text. The cheapest reading sets the price, but it
// need not be what the person did.
func (s *search) explain(patterns []Pattern) []Pattern {
	explained := patterns[:0]
	for _, p := range patterns {
		p = s.unnameAccident(p)
		if p.Kind == Known {
			p.Topic = s.topicOf(p)
		}
		for len(explained) > 0 {
			before := explained[len(explained)-1]
			kind, areOne := s.kindTogether(before, p)
			if !areOne {
				break
			}
			p = Pattern{Kind: kind, Start: before.Start, End: p.End, Guesses: before.Guesses * p.Guesses}
			explained = explained[:len(explained)-1]
		}
		explained = append(explained, p)
	}
	for _, p := range s.found {
		if p.Kind == Phone && (s.text[p.Start] == '0' || s.text[p.Start] == '+') { // whatever dates it seems to hold
			explained = join(explained, p)
		}
	}
	return explained
}

// longestScrap is the length up to which any characters may fit a pattern by accident.
const longestScrap = 4

// unnameAccident returns a part under a plainer name, or under none, if its pattern is likely not meant.
func (s *search) unnameAccident(p Pattern) Pattern {
	length := p.End - p.Start
	hasLetter := slices.ContainsFunc(s.text[p.Start:p.End], isLetter)
	switch {
	case p.Reversed, p.Kind == Typo, p.Substituted && (!hasLetter || length <= longestScrap): // 7! is no "li"
		return s.plainestReading(p)
	case p.Kind == Date && length < len("010190"), // as most shorter numbers are
		p.Kind == Walk && length <= longestScrap && length < len(s.text) && !hasLetter,
		p.Kind == Ending && p.End < len(s.text):
		p.Kind = Random
	}
	return p
}

func isUnexplained(p Pattern) bool { return p.Kind == Random && !p.ByChance }

// nameLoneWords cuts the words that stand alone out of the parts that fit no pattern, as in
// Mum&Dad. It leaves the price as it is.
func (s *search) nameLoneWords(patterns []Pattern) []Pattern {
	if !slices.ContainsFunc(patterns, isUnexplained) {
		return patterns
	}
	for i := range s.words {
		w := &s.words[i]
		length := w.end - w.start
		isPlain := length > 1 && w.variants <= 2 && !w.substituted && w.rank <= randomGuesses(length+1)
		if !isPlain || !w.standsAlone(s.text) || slices.ContainsFunc(s.text[w.start:w.end], isNoLetter) {
			continue
		}
		holdsIt := func(p Pattern) bool { return isUnexplained(p) && p.Start <= w.start && p.End >= w.end }
		if slices.ContainsFunc(patterns, holdsIt) {
			kind := kindOf(w.flags&lexicon.Name, Word)
			guesses := min(w.rank, randomGuesses(length))
			patterns = insert(patterns, Pattern{Kind: kind, Start: w.start, End: w.end, Guesses: guesses})
		}
	}
	return patterns
}

// kindTogether reports whether a reader would see two neighbouring parts as one, and of what kind.
func (s *search) kindTogether(first, second Pattern) (kind Kind, areOne bool) {
	cut := second.Start
	cutsNumber := second.Kind == Ending && isDigit(s.text[cut-1]) && isDigit(s.text[cut])
	if first.Kind == Random && (second.Kind == Random || cutsNumber) {
		return Random, true
	}
	if !isLetter(s.text[cut]) || startsWord(s.text, cut) || first.Kind == Context || second.Kind == Context {
		return "", false
	}
	return s.kindWithinWord(first, second)
}

// kindWithinWord is kindTogether for two parts that meet between letters.
func (s *search) kindWithinWord(first, second Pattern) (kind Kind, areOne bool) {
	cut := second.Start
	i := slices.IndexFunc(s.words, func(w word) bool {
		return w.start < cut && w.end > cut && !w.substituted && w.standsAlone(s.text)
	})
	// A few letters of a longer word fit some pattern by accident.
	isAccident := first.Kind == Random && second.isScrap() || second.Kind == Random && first.isScrap()
	if i < 0 {
		return Random, isAccident
	}
	whole := s.words[i]
	startsInside, endsInside := first.Start >= whole.start, second.End <= whole.end
	if startsInside && endsInside {
		return kindOf(whole.flags&^lexicon.Known, Word), true
	}
	if isAccident {
		return Random, true
	}
	return Phrase, (startsInside || first.Kind == Phrase) && (endsInside || second.Kind == Phrase)
}

func (p Pattern) isScrap() bool { return p.End-p.Start <= longestScrap && p.Kind != Listed }

// plainestReading prefers a word as it stands to one that is backwards or has a slip.
func (s *search) plainestReading(p Pattern) Pattern {
	plain := Pattern{Kind: Random, Start: p.Start, End: p.End, Guesses: p.Guesses}
	i := slices.IndexFunc(s.words, func(w word) bool { return w.start == p.Start && w.end == p.End && !w.substituted })
	if i >= 0 {
		plain.Kind = kindOf(s.words[i].flags, Word)
		return plain
	}
	isBare := p.End-p.Start <= longestScrap && !slices.ContainsFunc(s.text[p.Start:p.End], isLetter)
	if p.Kind != Typo && (isBare || p.Guesses*coincidence > randomGuesses(p.End-p.Start)) {
		return plain
	}
	return p
}

var topics = sync.OnceValue(func() map[string]string {
	byEntry := map[string]string{}
	entries, topics := known.All()
	for i, entry := range entries {
		byEntry[lexicon.Fold(entry)] = topics[i]
	}
	return byEntry
})

func (s *search) topicOf(p Pattern) string {
	text := s.text[p.Start:p.End]
	if !slices.ContainsFunc(text, isLetter) {
		return "famous number"
	}
	entry := string(slices.DeleteFunc(slices.Clone(text), isGap))
	return cmp.Or(topics()[lexicon.Fold(entry)], "well-known name") // one in disguise is not found
}

// join makes one part of all those that whole overlaps. A pattern that is most of it stays as it is.
func join(patterns []Pattern, whole Pattern) []Pattern {
	first := slices.IndexFunc(patterns, func(p Pattern) bool { return p.End > whole.Start })
	last := slices.IndexFunc(patterns, func(p Pattern) bool { return p.End >= whole.End })
	parts := patterns[first : last+1]
	isMost := func(p Pattern) bool {
		return p.Kind != Phrase && p.Kind != Random && 3*(p.End-p.Start) > 2*(whole.End-whole.Start)
	}
	if slices.ContainsFunc(parts, isMost) {
		return patterns
	}
	whole.Start = patterns[first].Start
	whole.End = patterns[last].End
	whole.Guesses = product(parts)
	return slices.Replace(patterns, first, last+1, whole)
}

func product(patterns []Pattern) float64 {
	guesses := 1.0
	for _, p := range patterns {
		guesses *= p.Guesses
	}
	return guesses
}

// insert puts a part in place of whatever it overlaps. What is left of a part that it cuts fits no pattern.
func insert(patterns []Pattern, part Pattern) []Pattern {
	first := slices.IndexFunc(patterns, func(p Pattern) bool { return p.End > part.Start })
	last := slices.IndexFunc(patterns, func(p Pattern) bool { return p.End >= part.End })
	rest := func(start, end int) Pattern {
		return Pattern{Kind: Random, Start: start, End: end, Guesses: randomGuesses(end - start)}
	}
	parts := []Pattern{rest(patterns[first].Start, part.Start), part, rest(part.End, patterns[last].End)}
	parts = slices.DeleteFunc(parts, func(p Pattern) bool { return p.Start == p.End })
	return slices.Replace(patterns, first, last+1, parts...)
}
