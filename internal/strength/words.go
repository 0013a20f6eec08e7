package strength

import (
	"slices"
	"unicode"
	"unicode/utf8"
)

// standsFor lists the letters for which each character is commonly typed. It is
// zxcvbn's table, and the recipe's @ for e.
var standsFor = [utf8.RuneSelf]string{
	'0': "o", '1': "il", '2': "z", '3': "e", '4': "a", '5': "s", '6': "g", '7': "lt", '8': "b", '9': "g",
	'@': "ae", '$': "s", '+': "t", '!': "i", '|': "il", '%': "x", '(': "c", '{': "c", '[': "c", '<': "c",
}

// findWords adds the ranked words in text: as they are, disguised, or backwards.
func (c *Checker) findWords(found []Pattern, text []rune) []Pattern {
	s := wordSearch{words: c.words, text: text, lower: make([]rune, len(text)), found: found}
	for i, r := range text {
		s.lower[i] = unicode.ToLower(r)
	}
	for i := range text {
		s.forwards(c.words.nodes[0], i, i)
		s.backwards(i + 1)
	}
	return s.found
}

type wordSearch struct {
	words       *trie
	text, lower []rune
	readings    []reading // in force along the current path through the trie
	found       []Pattern
}

// A reading takes a character for one letter, or for itself, throughout a word.
type reading struct{ typed, meant rune }

// forwards extends the word from start up to end, which has led to at.
func (s *wordSearch) forwards(at node, start, end int) {
	if at.rank > 0 {
		variants := s.disguises(s.lower[start:end])
		if variants == 1 || end-start > 1 { // a lone 4 is not the word "a"
			s.add(at, Pattern{Start: start, End: end, Guesses: variants, Substituted: variants > 1})
		}
	}
	if end == len(s.text) {
		return
	}
	typed := s.lower[end]
	follow := func(meant rune) {
		if next, ok := s.words.step(at, meant); ok {
			s.forwards(next, start, end+1)
		}
	}
	if typed >= utf8.RuneSelf || standsFor[typed] == "" {
		follow(typed)
	} else if i := slices.IndexFunc(s.readings, func(r reading) bool { return r.typed == typed }); i >= 0 {
		follow(s.readings[i].meant)
	} else {
		for _, meant := range string(typed) + standsFor[typed] {
			s.readings = append(s.readings, reading{typed, meant})
			follow(meant)
			s.readings = s.readings[:len(s.readings)-1]
		}
	}
}

func (s *wordSearch) backwards(end int) {
	at, ok := s.words.nodes[0], true
	for start := end - 1; start >= 0 && ok; start-- {
		if at, ok = s.words.step(at, s.lower[start]); at.rank > 0 && end-start > 1 {
			s.add(at, Pattern{Start: start, End: end, Guesses: 2, Reversed: true})
		}
	}
}

// add takes a pattern whose Guesses so far count only its disguises.
func (s *wordSearch) add(word node, p Pattern) {
	p.Kind = word.kind()
	p.Guesses *= float64(word.rank) * capitalizations(s.text[p.Start:p.End])
	s.found = append(s.found, p)
}

// disguises counts the spellings that an attacker tries to reach this one.
func (s *wordSearch) disguises(word []rune) float64 {
	variants := 1.0
	for _, r := range s.readings {
		if r.typed != r.meant {
			variants *= mixtures(count(word, func(c rune) bool { return c == r.typed }), count(word, func(c rune) bool { return c == r.meant }))
		}
	}
	return variants
}

func capitalizations(word []rune) float64 {
	upper := count(word, unicode.IsUpper)
	switch {
	case upper == 0:
		return 1
	case upper == 1 && (unicode.IsUpper(word[0]) || unicode.IsUpper(word[len(word)-1])):
		return 2
	}
	return mixtures(upper, count(word, unicode.IsLower))
}

// mixtures counts the ways to change at most as many characters as the rarer of
// two sorts has. Changing all of them is one more guess.
func mixtures(changed, unchanged int) float64 {
	if unchanged == 0 {
		return 2
	}
	ways, choices := 0.0, 1.0
	for k := 1; k <= min(changed, unchanged); k++ {
		choices = choices * float64(changed+unchanged-k+1) / float64(k)
		ways += choices
	}
	return ways
}

func count(text []rune, matches func(rune) bool) (n int) {
	for _, r := range text {
		if matches(r) {
			n++
		}
	}
	return n
}
