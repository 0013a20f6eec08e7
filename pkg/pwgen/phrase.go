package pwgen

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/sethvargo/go-diceware/diceware"
)

const maxWords = 100

// PhraseOptions describes passphrases.
type PhraseOptions struct {
	Length     int      // 1 to 100 words
	Words      []string // the list to draw from; duplicates and empty strings are ignored
	Separator  string   // must hold a character that no word has
	Capitalize bool     // capitalise each word
}

// NewPhrase returns a generator of passphrases. Pass [crypto/rand.Reader] as source.
func NewPhrase(source io.Reader, opts PhraseOptions) (*Generator, error) {
	words := opts.distinctWords()
	switch {
	case opts.Length < 1 || opts.Length > maxWords:
		return nil, fmt.Errorf("a passphrase has 1 to %d words, not %d", maxWords, opts.Length)
	case len(words) == 0:
		return nil, errors.New("the word list is empty")
	case CheckWord(strings.ReplaceAll(opts.Separator, "\t", "")) != nil:
		return nil, errors.New("the separator must be text without control characters")
	case !separates(opts.Separator, words):
		return nil, fmt.Errorf("the separator %q needs a character that no word has", opts.Separator)
	}

	die, faces := newDie(source, len(words)), make([]int, opts.Length)
	draw := func(dst []byte) ([]byte, error) {
		if err := die.roll(faces); err != nil {
			return dst, err
		}
		for i, face := range faces {
			if i > 0 {
				dst = append(dst, opts.Separator...)
			}
			dst = append(dst, words[face]...)
		}
		return dst, nil
	}
	return &Generator{entropy: float64(opts.Length) * math.Log2(float64(len(words))), draw: draw}, nil
}

// distinctWords compares words as they will be printed, since capitalising can
// make two of them equal.
func (o PhraseOptions) distinctWords() []string {
	words := slices.DeleteFunc(slices.Clone(o.Words), func(word string) bool { return word == "" })
	if o.Capitalize {
		for i, word := range words {
			words[i] = capitalize(word)
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}

// separates reports whether a phrase splits back into its words in one way only.
// Otherwise two draws could spell the same phrase and the entropy would be too high.
func separates(separator string, words []string) bool {
	letters := strings.Join(words, "")
	return strings.ContainsFunc(separator, func(r rune) bool { return !strings.ContainsRune(letters, r) })
}

// EFFWords returns the Electronic Frontier Foundation's long word list (CC BY)
// less its four hyphenated words: 7,772 words in lower case.
func EFFWords() []string {
	list := diceware.WordListEffLarge()
	var words []string
	for roll := 11111; roll <= 66666; roll++ { // numbers that five dice cannot show have no word
		if word := list.WordAt(roll); word != "" && !strings.Contains(word, "-") {
			words = append(words, word)
		}
	}
	return words
}
