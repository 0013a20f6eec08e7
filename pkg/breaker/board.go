package breaker

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
)

const (
	maxWords = 20_000
	maxDraws = 20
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
	rule   Rule
	words  []string  // sorted, so that a lower index is earlier in the alphabet
	traits [][]trait // of each word
	search *search   // the latest, or nil
}

// NewBoard returns a board of the given words, normalised and without duplicates.
func NewBoard(words []string, rule Rule) (*Board, error) {
	if err := rule.Validate(); err != nil {
		return nil, err
	}
	if len(words) == 0 {
		return nil, errors.New("a board needs at least one word")
	}
	b := &Board{rule: rule, words: make([]string, 0, len(words))}
	for _, text := range words {
		word, err := b.accept(text)
		if err != nil {
			return nil, err
		}
		b.words = append(b.words, word)
	}
	slices.Sort(b.words)
	b.words = slices.Compact(b.words)
	switch {
	case len(b.words) > maxWords:
		return nil, fmt.Errorf("%w, not %d", ErrTooLarge, len(b.words))
	case b.Length() > MaxLetters:
		return nil, fmt.Errorf("a word has at most %d letters", MaxLetters)
	}
	for _, word := range b.words {
		b.traits = append(b.traits, rule.traits(word))
	}
	return b, nil
}

// Draw returns a board of size words picked at random, or of all the words if
// there are no more than that. It draws up to 20 times to find one that is
// [Board.Winnable] within limit guesses, and settles for the last otherwise.
func Draw(words []string, rule Rule, size, limit int, random *rand.Rand) (*Board, error) {
	if size < 1 {
		return nil, errors.New("a board needs at least one word")
	}
	if len(words) <= size {
		return NewBoard(words, rule)
	}
	words = slices.Clone(words)
	for draws := 1; ; draws++ {
		for i := range size {
			j := i + random.IntN(len(words)-i)
			words[i], words[j] = words[j], words[i]
		}
		board, err := NewBoard(words[:size], rule)
		if err != nil || draws == maxDraws || board.Winnable(limit) {
			return board, err
		}
	}
}

// Words returns the board's words in the order of their code points.
func (b *Board) Words() []string { return slices.Clone(b.words) }

// Length returns the number of letters in each word.
func (b *Board) Length() int { return letters(b.words[0]) }

// Pick returns a random secret, different from previous if the board has another.
func (b *Board) Pick(random *rand.Rand, previous string) string {
	for {
		if word := b.words[random.IntN(len(b.words))]; word != previous || len(b.words) == 1 {
			return word
		}
	}
}

// accept normalises text and checks that it is as long as the board's words.
func (b *Board) accept(text string) (string, error) {
	word, ok := Normalize(text)
	switch {
	case !ok:
		return "", fmt.Errorf("%q is %w", text, ErrNotWord)
	case len(b.words) > 0 && letters(word) != b.Length():
		return "", fmt.Errorf("%q is %w (%d letters)", text, ErrLength, b.Length())
	}
	return word, nil
}
