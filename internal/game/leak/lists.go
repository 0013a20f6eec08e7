package leak

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"
)

// The lists of the leak, which hold only words that are fit for children.
var (
	//go:embed common.txt
	commonText string
	//go:embed words.txt
	wordsText string

	commonPasswords = sync.OnceValue(func() []string { return strings.Fields(commonText) }) // likeliest first
	dictionary      = sync.OnceValue(func() []string { return strings.Fields(wordsText) })
)

const (
	// ShortLength is the most letters or digits of a [Short] string.
	ShortLength   = 3
	shortAlphabet = "abcdefghijklmnopqrstuvwxyz0123456789"
	firstYear     = 1930
	symbols       = "!?#*$@.+-_"
)

var shortStrings = sync.OnceValue(func() (all []string) {
	shorter := []string{""}
	for range ShortLength {
		var longer []string
		for _, start := range shorter {
			for _, char := range shortAlphabet {
				longer = append(longer, start+string(char))
			}
		}
		all = append(all, longer...)
		shorter = longer
	}
	return all
})

// texts returns all that an ending adds, which must not be changed.
func (e Ending) texts() []string { return endingTexts()[e] }

var endingTexts = sync.OnceValue(func() map[Ending][]string {
	return map[Ending][]string{
		NoEnding: {""},
		Digits:   hundredFrom(0),
		Year:     hundredFrom(firstYear),
		Symbol:   strings.Split(symbols, ""),
	}
})

func hundredFrom(first int) []string {
	numbers := make([]string, 100)
	for i := range numbers {
		numbers[i] = strconv.Itoa(first + i)
	}
	return numbers
}

// spellings returns how many of each word a change tries: as it is, and changed.
func (c Change) spellings() int {
	if c == NoChange {
		return 1
	}
	return 2
}

// appendTo appends a changed word of lower-case ASCII. The recipe is that of
// package pwgen, for a word of any length.
func (c Change) appendTo(dst []byte, word string) []byte {
	start := len(dst)
	dst = append(dst, word...)
	if c == NoChange {
		return dst
	}
	for i := start; c == Recipe && i < len(dst); i++ {
		if swap := strings.IndexByte("est", dst[i]); swap >= 0 {
			dst[i] = "@$+"[swap]
		}
	}
	if dst[start] >= 'a' && dst[start] <= 'z' {
		dst[start] -= 'a' - 'A'
	}
	return dst
}

func (c Change) apply(word string) string { return string(c.appendTo(nil, word)) }
