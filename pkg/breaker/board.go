package breaker

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/breaker/breaker/internal/slicex"
)

const (
	maxWords = 20_000
	maxDraws = 20
	// choicesPerWord is how many random words [Position] chooses from, for each place on the board.
	choicesPerWord = 50
)

// Reasons why a word or a list of words is refused.
var (
	ErrNotWord  = errors.New("not a word of letters")
	ErrLength   = errors.New("not as long as the words on the board")
	ErrTooLarge = errors.New("the solver takes at most 20,000 words")
)

// A Board is a set of words of one length under one rule. It keeps what its
// solver has worked out, so it is not safe for concurrent use.
type Board struct {
	rule     Rule
	words    []string  // sorted, so that a lower index is earlier in the alphabet
	traits   [][]trait // of each word
	alphabet alphabet
	// spellings gives the word for a spelling without final forms.
	spellings map[string]string
	dotless   bool    // a word has the Turkish ı
	search    *search // the latest, or nil
}

// NewBoard returns a board of the given words, normalised and without duplicates.
func NewBoard(words []string, rule Rule) (*Board, error) {
	if err := rule.Validate(); err != nil {
		return nil, err
	}
	if len(words) == 0 {
		return nil, errors.New("a board needs at least one word")
	}
	b := &Board{rule: rule, alphabet: alphabet{}}
	for _, text := range words {
		word, err := b.normalize(text)
		if err != nil {
			return nil, err
		}
		b.words = append(b.words, word)
	}
	slices.Sort(b.words)
	b.words = slices.Compact(b.words)
	if len(b.words) > maxWords {
		return nil, fmt.Errorf("%w, not %d", ErrTooLarge, len(b.words))
	}
	if b.Length() > MaxLetters {
		return nil, fmt.Errorf("a word has at most %d letters", MaxLetters)
	}
	b.spellings = make(map[string]string, len(b.words))
	for _, word := range slices.Backward(b.words) { // so that a final form wins
		b.spellings[withoutFinalForms(word)] = word
	}
	b.words = slices.DeleteFunc(b.words, func(word string) bool { return b.spellings[withoutFinalForms(word)] != word })
	for _, word := range b.words {
		b.traits = append(b.traits, b.traitsOf(word))
		b.dotless = b.dotless || strings.ContainsRune(word, 'ı')
	}
	return b, nil
}

// Draw returns a board of size words picked at random, or of all the words if
// there are no more than that. It draws up to 20 times to find one that is
// [Board.Winnable] within limit guesses, and settles for the last otherwise.
//
// Under [Position], most random words have no letter in common. So Draw picks words
// of which at most a quarter of the pairs have none, as far as the list allows.
func Draw(words []string, rule Rule, size, limit int, random *rand.Rand) (*Board, error) {
	if size < 1 {
		return nil, errors.New("a board needs at least one word")
	}
	if len(words) <= size {
		return NewBoard(words, rule)
	}
	words = slices.Clone(words)
	for draws := 1; ; draws++ {
		var picked []string
		if rule == Position {
			picked = pickAlike(sample(words, size*choicesPerWord, random), size)
		} else {
			picked = sample(words, size, random)
		}
		board, err := NewBoard(picked, rule)
		if err != nil || draws == maxDraws || board.Winnable(limit) {
			return board, err
		}
	}
}

// sample moves at most n random words to the front of words, and returns them.
func sample(words []string, n int, random *rand.Rand) []string {
	n = min(n, len(words))
	for i := range n {
		j := i + random.IntN(len(words)-i)
		words[i], words[j] = words[j], words[i]
	}
	return words[:n]
}

// pickAlike picks size words that resemble each other under [Position]. Each is the first that has
// nothing in common with at most a quarter of those picked before, or else the one that comes closest.
func pickAlike(words []string, size int) (picked []string) {
	type choice struct {
		word   string
		traits []trait
		unlike int // how many of the picked words it has nothing in common with
	}
	letters := alphabet{}
	choices := slicex.Map(words, func(text string) *choice {
		word, _ := Normalize(text) // NewBoard refuses a text that is no word
		return &choice{word: text, traits: Position.traits(letters.spell(word))}
	})
	for len(picked) < size {
		closest := slices.MinFunc(choices, func(a, b *choice) int { return a.unlike - b.unlike })
		allowed := max(len(picked)/4, closest.unlike)
		i := slices.IndexFunc(choices, func(c *choice) bool { return c.unlike <= allowed })
		next := choices[i]
		picked = append(picked, next.word)
		choices = slices.Delete(choices, i, i+1)
		for _, c := range choices {
			if common(c.traits, next.traits) == 0 {
				c.unlike++
			}
		}
	}
	return picked
}

// Words returns the board's words in the order of their code points.
func (b *Board) Words() []string { return slices.Clone(b.words) }

// Length returns the number of letters in each word.
func (b *Board) Length() int { return countLetters(b.words[0]) }

// Pick returns a random secret, different from previous if the board has another.
func (b *Board) Pick(random *rand.Rand, previous string) string {
	for {
		if word := b.words[random.IntN(len(b.words))]; word != previous || len(b.words) == 1 {
			return word
		}
	}
}

// Find returns the board's word that text spells, in any case and with or
// without final forms.
func (b *Board) Find(text string) (word string, found bool) {
	for _, reading := range []string{b.withDotlessI(text), text} {
		word, _ = Normalize(reading)
		if word, found = b.spellings[withoutFinalForms(word)]; found {
			return word, true
		}
	}
	return "", false
}

// withDotlessI reads a capital I as Turkish does, if the board is Turkish.
func (b *Board) withDotlessI(text string) string {
	if !b.dotless {
		return text
	}
	return strings.ReplaceAll(norm.NFC.String(text), "I", "ı")
}

// accept returns the word that a guess stands for, on the board or not.
func (b *Board) accept(text string) (string, error) {
	if word, found := b.Find(text); found {
		return word, nil
	}
	return b.normalize(b.withDotlessI(text))
}

func (b *Board) traitsOf(word string) []trait { return b.rule.traits(b.alphabet.spell(word)) }

// normalize also checks that text is as long as the board's words.
func (b *Board) normalize(text string) (string, error) {
	word, ok := Normalize(text)
	switch {
	case !ok:
		return "", fmt.Errorf("%q is %w", text, ErrNotWord)
	case len(b.words) > 0 && countLetters(word) != b.Length():
		return "", fmt.Errorf("%q is %w (%d letters)", text, ErrLength, b.Length())
	}
	return word, nil
}
