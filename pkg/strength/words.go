package strength

import (
	"math"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/pkg/strength/internal/lexicon"
)

// standsFor lists the letters for which each character is commonly typed. It is
// zxcvbn's table, and the recipe's @ for e.
var standsFor = [utf8.RuneSelf]string{
	'0': "o", '1': "il", '2': "z", '3': "e", '4': "a", '5': "s", '6': "g", '7': "lt", '8': "b", '9': "g",
	'@': "ae", '$': "s", '+': "t", '!': "i", '|': "il", '%': "x", '(': "c", '{': "c", '[': "c", '<': "c",
}

// A word is one that was found forwards, as a phrase or a date may use it.
type word struct {
	start, end  int
	node        lexicon.Node // which is the same for the same word
	rank        float64
	variants    float64 // of its spelling, a leading capital aside
	flags       lexicon.Flags
	substituted bool
	isListed    bool // in [Options.Words]
}

// findWords adds the ranked words in the text: as they are, disguised, or backwards.
// It also puts the former in s.words.
func (s *search) findWords() {
	s.words = s.words[:0]
	s.folded = s.folded[:0]
	for _, r := range s.text {
		s.folded = append(s.folded, lexicon.FoldRune(r))
	}
	sources := []source{{s.context, Context}, {s.listed.Lexicon, Listed}, {lexicon.Lexicon(builtIn), Word}}
	sources = slices.DeleteFunc(sources, func(s source) bool { return s.Lexicon == "" })
	for i := range s.text {
		for _, s.source = range sources {
			s.forwards(lexicon.Root, i, i)
			s.backwards(i + 1)
		}
		if i == 0 && s.isCommonPassword() && s.context == "" {
			s.backwards(len(s.text))
			break
		}
	}
}

// isCommonPassword spares the search for words further in, since no split into
// several parts could be much cheaper.
func (s *search) isCommonPassword() bool {
	const commonPasswords = 30_000
	isWhole := func(p Pattern) bool { return p.Kind == Common && p.End == len(s.text) && p.Guesses <= commonPasswords }
	return len(s.text) > 1 && slices.ContainsFunc(s.found, isWhole)
}

type source struct {
	lexicon.Lexicon
	kind Kind // of its plain words
}

// A swap takes a character for one letter, or for itself, throughout a word.
type swap struct{ typed, meant string }

// forwards extends the word from start up to end, which has led to at. It follows
// each reading of a character that may stand for a letter.
func (s *search) forwards(at lexicon.Node, start, end int) {
	if s.source.Rank(at) > 0 {
		s.addForwards(at, start, end)
	}
	if end == len(s.text) {
		return
	}
	typed := s.folded[end]
	if typed[0] >= utf8.RuneSelf || standsFor[typed[0]] == "" {
		s.follow(at, typed, start, end)
		return
	}
	if i := slices.IndexFunc(s.swaps, func(r swap) bool { return r.typed == typed }); i >= 0 {
		s.follow(at, s.swaps[i].meant, start, end)
		return
	}
	letters := standsFor[typed[0]]
	for i := range len(letters) + 1 {
		meant := typed
		if i > 0 {
			meant = letters[i-1 : i]
		}
		s.swaps = append(s.swaps, swap{typed, meant})
		s.follow(at, meant, start, end)
		s.swaps = s.swaps[:len(s.swaps)-1]
	}
}

func (s *search) follow(at lexicon.Node, meant string, start, end int) {
	if next, ok := s.source.Step(at, meant); ok {
		s.forwards(next, start, end+1)
	}
}

func (s *search) addForwards(at lexicon.Node, start, end int) {
	swaps := s.substitutions(s.folded[start:end])
	isLoneSwap := swaps > 1 && end-start == 1 // 4 is not the word "a"
	if isLoneSwap || s.isWordAndNumber(at, start, end, swaps > 1) {
		return
	}
	s.addWord(at, Pattern{Start: start, End: end, Guesses: swaps, Substituted: swaps > 1})
	s.words = append(s.words, word{
		start:       start,
		end:         end,
		node:        at,
		rank:        float64(s.source.Rank(at)),
		variants:    swaps * capitalizations(s.text[start+1:end]),
		flags:       s.source.Flags(at),
		substituted: swaps > 1,
		isListed:    s.source.kind == Listed,
	})
}

// isWordAndNumber reports whether a match is better read as a commoner word with digits or symbols after it.
// Swift13 is not "swiftie" in disguise, and yummy123 does not start with the password "yummy1".
func (s *search) isWordAndNumber(at lexicon.Node, start, end int, isSubstituted bool) bool {
	endsInNumber := end < len(s.text) && isDigit(s.text[end-1]) && isDigit(s.text[end])
	if isLetter(s.text[end-1]) || !isSubstituted && !endsInNumber || s.source.kind != Word {
		return false
	}
	_, letters := lettersIn(s.text[start:end])
	return slices.ContainsFunc(s.words, func(w word) bool {
		return w.start == start && w.end == start+letters && !w.substituted && w.rank <= float64(s.source.Rank(at))
	})
}

func (s *search) backwards(end int) {
	at := lexicon.Root
	for start := end - 1; start >= 0; start-- {
		var ok bool
		if at, ok = s.source.Step(at, s.folded[start]); !ok {
			return
		}
		if end-start > 1 && s.source.Rank(at) > 0 {
			s.addWord(at, Pattern{Start: start, End: end, Guesses: 2, Reversed: true})
		}
	}
}

// addWord takes a pattern whose Guesses so far count only its disguises.
func (s *search) addWord(at lexicon.Node, p Pattern) {
	if p.End-p.Start == 1 && len(s.text) > 1 { // a letter among others is no cheaper than chance
		return
	}
	p.Guesses *= float64(s.source.Rank(at))
	if p.Guesses > randomGuesses(p.End-p.Start) { // as most short words are
		return
	}
	text := s.text[p.Start:p.End]
	p.Kind = kindOf(s.source.Flags(at), s.source.kind)
	capitals := capitalizations(text)
	if p.Kind == Known || p.Kind == Ordered {
		capitals = min(capitals, lineCapitals)
	}
	spellings := capitals * accents(text)
	if p.Kind == Listed { // which may be listed in just this spelling
		spellings = min(spellings, lineCapitals)
	}
	p.Guesses *= spellings
	s.add(p)
}

// kindOf takes the kind of a lexicon's plain words.
func kindOf(flags lexicon.Flags, plain Kind) Kind {
	switch {
	case flags&lexicon.Password != 0:
		return Common
	case flags&lexicon.Name != 0:
		return Name
	case flags&lexicon.Known != 0:
		return Known
	case flags&lexicon.Ordered != 0:
		return Ordered
	}
	return plain
}

// substitutions counts the spellings that an attacker tries to reach this one.
func (s *search) substitutions(word []string) float64 {
	variants := 1.0
	for _, r := range s.swaps {
		if r.typed != r.meant {
			changed := slicex.Count(word, func(c string) bool { return c == r.typed })
			kept := slicex.Count(word, func(c string) bool { return c == r.meant })
			variants *= mixtures(changed, kept)
		}
	}
	return variants
}

func capitalizations(word []rune) float64 {
	upper := slicex.Count(word, unicode.IsUpper)
	switch {
	case upper == 0:
		return 1
	case upper == 1 && (unicode.IsUpper(word[0]) || unicode.IsUpper(word[len(word)-1])):
		return 2
	}
	return mixtures(upper, slicex.Count(word, unicode.IsLower))
}

// accents doubles the spellings of a word for each accented letter.
func accents(word []rune) float64 {
	isAccented := func(r rune) bool { return r >= utf8.RuneSelf && unicode.Is(unicode.Latin, r) }
	return math.Ldexp(1, slicex.Count(word, isAccented))
}

// mixtures counts the ways to change at most as many characters as the rarer of
// two sorts has. Changing all of them is one more guess.
func mixtures(changed, unchanged int) float64 {
	if changed == 0 {
		return 1
	}
	if unchanged == 0 {
		return 2
	}
	ways := 0.0
	choices := 1.0
	for k := 1; k <= min(changed, unchanged); k++ {
		choices = choices * float64(changed+unchanged-k+1) / float64(k)
		ways += choices
	}
	return ways
}

// standsAlone reports whether no letter touches the word.
func (w *word) standsAlone(text []rune) bool {
	isJoinedBefore := w.start > 0 && isLetter(text[w.start-1])
	isJoinedAfter := w.end < len(text) && isLetter(text[w.end])
	return !isJoinedBefore && !isJoinedAfter
}
