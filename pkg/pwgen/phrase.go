package pwgen

import (
	"errors"
	"fmt"
	"io"
	"math"
	"math/big"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sethvargo/go-diceware/diceware"
)

const (
	maxWords     = 100
	defaultWords = 6
	digits       = "0123456789"
)

// PhraseOptions describes passphrases.
type PhraseOptions struct {
	Length int      // 1 to 100 words; 0 is 6, or as many more as [StrongBits] need
	Words  []string // the list to draw from; duplicates and empty strings are ignored
	// Separator must hold a character that no word has. It may be empty if
	// Capitalize makes a capital mark the start of every word.
	Separator  string
	Capitalize bool // capitalise each word
	Digit      bool // add one random digit after a random word
	// Bits, in place of Length, asks for the shortest phrases with that entropy.
	Bits int
}

// NewPhrase returns a generator of passphrases. Pass [crypto/rand.Reader] as source.
func NewPhrase(source io.Reader, opts PhraseOptions) (*Generator, error) {
	words := opts.distinctWords()
	if err := opts.checkDistinct(words); err != nil {
		return nil, err
	}
	length, err := opts.length(len(words))
	if err != nil {
		return nil, err
	}
	entropy := float64(length) * math.Log2(float64(len(words)))
	wordDie := newDie(source, len(words))
	digitDie := newDie(source, length*len(digits))
	if opts.Digit {
		entropy += math.Log2(float64(length * len(digits)))
	}
	draw := func(dst []byte) ([]byte, error) {
		// One roll picks both the digit and the word that it follows.
		placedDigit, err := digitDie.roll()
		if err != nil {
			return dst, err
		}
		phrase := dst
		for i := range length {
			face, err := wordDie.roll()
			if err != nil {
				return dst, err
			}
			if i > 0 {
				phrase = append(phrase, opts.Separator...)
			}
			phrase = append(phrase, words[face]...)
			if opts.Digit && i == placedDigit/len(digits) {
				phrase = append(phrase, digits[placedDigit%len(digits)])
			}
		}
		return phrase, nil
	}
	return &Generator{entropy: entropy, draw: draw}, nil
}

func (o PhraseOptions) length(words int) (int, error) {
	switch {
	case o.Bits < 0, o.Bits > 0 && o.Length != 0:
		return 0, errors.New("ask for a length or for a positive number of bits")
	case o.Length < 0, o.Length > maxWords:
		return 0, fmt.Errorf("a passphrase has 1 to %d words, not %d", maxWords, o.Length)
	case o.Length > 0:
		return o.Length, nil
	}
	least := 1
	if o.Bits == 0 {
		least, o.Bits = defaultWords, StrongBits
	}
	for length := least; length <= maxWords; length++ {
		count := power(words, length)
		if o.Digit {
			count.Mul(count, big.NewInt(int64(length*len(digits))))
		}
		if hasBits(count, o.Bits) {
			return length, nil
		}
	}
	return 0, fmt.Errorf("no passphrase of up to %d such words has %d bits", maxWords, o.Bits)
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

// checkDistinct makes sure that a phrase splits back into its words in one way
// only. Otherwise two draws could spell the same phrase and the entropy would be
// too high.
func (o PhraseOptions) checkDistinct(words []string) error {
	letters := strings.Join(words, "")
	isApart := func(r rune) bool {
		mayBeTheDigit := o.Digit && strings.ContainsRune(digits, r)
		return !strings.ContainsRune(letters, r) && !mayBeTheDigit
	}
	switch {
	case len(words) == 0:
		return errors.New("the word list is empty")
	case CheckWord(strings.ReplaceAll(o.Separator, "\t", "")) != nil:
		return errors.New("the separator must be text without control characters")
	case o.Digit && strings.ContainsAny(letters, digits):
		return errors.New("a digit cannot be added to words that hold digits")
	case o.Separator == "" && (!o.Capitalize || slices.ContainsFunc(words, lacksSoleCapital)):
		return errors.New("with no separator, every word must be capitalised and have no other capital")
	case o.Separator != "" && !strings.ContainsFunc(o.Separator, isApart):
		return fmt.Errorf("the separator %q needs a character that no word has", o.Separator)
	}
	return nil
}

func lacksSoleCapital(word string) bool {
	isCapital := func(r rune) bool { return unicode.IsUpper(r) || unicode.IsTitle(r) }
	first, size := utf8.DecodeRuneInString(word)
	return !isCapital(first) || strings.ContainsFunc(word[size:], isCapital)
}

// EFFWords returns the Electronic Frontier Foundation's long word list (CC BY)
// less its four hyphenated words: 7,772 words in lower case.
func EFFWords() (words []string) {
	list := diceware.WordListEffLarge()
	for roll := 11111; roll <= 66666; roll++ {
		word := list.WordAt(roll) // "" for a number that five dice cannot show
		if word != "" && !strings.Contains(word, "-") {
			words = append(words, word)
		}
	}
	return words
}
