// Package strength estimates how many guesses a password would take.
//
// It follows the method of zxcvbn (Wheeler, USENIX Security 2016): find every
// pattern in the password, price each, and take the cheapest way to split it
// into them. It also knows the words and first names of eight languages,
// phrases, sentences, today's names and titles, usual endings, dates with a
// month's name, more keyboards, typos, and disguises of the whole. An estimate is
// an upper bound: an attacker who knows something more needs fewer guesses.
//
// No list of patterns is complete, so fitting none proves nothing. A password is
// strong only by a part that shows evidence of chance: random characters, or words
// that dice chose. Whatever else it holds counts as at most [MadeUpGuesses]. No check
// can see how a password was made, so even a strong one holds only if chance did make it.
package strength

import (
	"cmp"
	_ "embed"
	"math"
	"sync"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/breaker/breaker/pkg/strength/internal/lexicon"
	"github.com/breaker/breaker/pkg/strength/internal/person"
)

//go:generate go run ./internal/gen
//go:generate go test -run TheBars -timeout 30m . -set-bars

//go:embed words.bin
var builtIn string

// MaxExamined is the number of characters that [Checker.Check] looks at.
const MaxExamined = 128

// A Kind is a sort of pattern. There may be more in later versions.
type Kind string

// The kinds of pattern.
const (
	Common   Kind = "common_password"
	Typo     Kind = "typo" // a common password, but for one slip
	Word     Kind = "word"
	Name     Kind = "name"
	Known    Kind = "well_known"     // a name, a line or a number; see [Pattern.Topic]
	Ordered  Kind = "ordered_words"  // one two three
	Foreign  Kind = "unknown_script" // letters of a script whose words the check lacks
	Sentence Kind = "sentence"       // words in the order of ordinary speech
	Address  Kind = "address"        // for e-mail, or on the web
	Phone    Kind = "phone_number"
	Listed   Kind = "listed_word" // in [Options.Words]
	Context  Kind = "context"     // a part of the context of [Checker.Check]
	Phrase   Kind = "phrase"
	Walk     Kind = "keyboard_walk"
	Repeat   Kind = "repeat"
	Sequence Kind = "sequence"
	Year     Kind = "year"
	Date     Kind = "date"
	Weave    Kind = "weave"  // runs that take turns, character by character
	Ending   Kind = "ending" // a few digits or symbols, added last
	Random   Kind = "random" // no pattern at all
)

// A Pattern is one part of a password, from character Start up to End.
type Pattern struct {
	Kind        Kind
	Start, End  int
	Guesses     float64
	Reversed    bool
	ByChance    bool   // there is evidence that a generator or dice chose it
	Substituted bool   // symbols or digits stand for letters
	Topic       string // of one that is [Known], in English: "game", "saying", "famous number"
}

// A Disguise is a change to a whole password that an attacker can try on every
// guess. There may be more in later versions.
type Disguise string

// The disguises.
const (
	Recipe    Disguise = "recipe"    // that of package pwgen
	Spaced    Disguise = "spaced"    // p-a-s-s
	Stretched Disguise = "stretched" // ppaassss
	Restyled  Disguise = "restyled"  // ｐａｓｓ
	Woven     Disguise = "woven"     // p1a2s3s4
	Base64    Disguise = "base64"    // cGFzcw==
	Hex       Disguise = "hex"       // 70617373
)

// Options adjust a [Checker]. The zero value is ready for use.
type Options struct {
	Year  int      // years near it are tried first; 0 is the current one
	Words []string // a further list of words or passwords, likeliest first; dice may draw from it
}

// A Checker estimates guesses. It is safe for concurrent use.
type Checker struct {
	year     int
	listed   ownList
	searches sync.Pool
}

// New returns a checker. It takes no time, but for that spent on opts.Words.
func New(opts Options) *Checker {
	c := &Checker{year: cmp.Or(opts.Year, time.Now().Year()), listed: newOwnList(opts.Words)}
	c.searches.New = func() any { return &search{Checker: c} }
	return c
}

// Check estimates the guesses that password would take. The context is what an
// attacker would know of its owner or its site, such as a name or an e-mail
// address, whose parts count as the very first guesses.
func (c *Checker) Check(password string, context ...string) Report {
	text := []rune(norm.NFC.String(password))
	report := Report{Examined: text[:min(len(text), MaxExamined)], Truncated: len(text) > MaxExamined}
	s := c.searches.Get().(*search)
	defer c.searches.Put(s)
	s.context = lexicon.Build(ranked(contextParts(context)))

	best := s.read(unmasked{text: report.Examined, variants: 1}, math.Inf(1))
	for _, undo := range undoers {
		plain, isDisguised := undo(report.Examined)
		if !isDisguised {
			continue
		}
		if other := s.read(plain, plain.limit(best)); other.patterns != nil {
			best = other
			report.Disguise = plain.disguise
		}
	}
	report.Patterns = best.patterns
	report.Guesses = best.ifThoughtUp()
	report.GuessesIfChance = max(best.ifChance, report.Guesses)
	report.Unsure = best.ifChance > 0
	return report
}

// A search is the memory that one check works in, kept for the next.
type search struct {
	*Checker
	context   lexicon.Lexicon
	text      []rune // that was last given to estimate
	folded    []string
	reversed  []string // room for the search for typos
	source    source   // that is being searched for words
	swaps     []swap   // in force along the current path through it
	found     []Pattern
	words     []word // by where they start
	phrases   [MaxExamined + 1]phrase
	keys      [MaxExamined]key // of the text, on one keyboard
	splitter  splitter
	byHabit   []person.Surprise
	surprises [MaxExamined + 1]float64
}

func (s *search) add(p Pattern) { s.found = append(s.found, p) }

// estimate returns the cheapest split of a text into patterns, and its guesses.
func (s *search) estimate(text []rune) (float64, []Pattern) {
	repeats := s.findRepeats(text) // first, as it estimates each unit in this same memory
	s.text = text
	s.found = append(s.found[:0], repeats...)
	s.findWords()
	s.findTypos()
	s.findLines()
	s.findForeign()
	s.findPhones()
	s.findPhrases()
	s.findNamedDates()
	s.findDates()
	s.findWalks()
	s.findSequences()

	s.splitter.split(s.found, len(text))
	return s.withEnding(text)
}
