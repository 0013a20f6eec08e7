package leak

import (
	_ "embed"
	"fmt"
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

	numbers = sync.OnceValue(func() []string { return numbered("%d", 0, 100) })
	years   = sync.OnceValue(func() []string { return numbered("%d", 1930, 100) })
	pins    = sync.OnceValue(func() []string { return numbered("%04d", 0, 10_000) })

	symbols      = []string{"!", "?", "#", "*", "$", "@", ".", "+", "-", "_"}
	counts       = []string{"1", "12", "123", "1234", "12345"}
	keyboardRows = []string{
		"qwerty", "asdfgh", "zxcvbn", "qwertyuiop", "asdfghjkl", "zxcvbnm",
		"1q2w3e4r", "qazwsx", "1qaz2wsx", "poiuyt", "mnbvcx", "qweasd",
	}
)

// exampleWord stands for any word in the help and in samples.
const exampleWord = "kitten"

var shortStrings = sync.OnceValue(func() (all []string) {
	const longest, alphabet = 3, "abcdefghijklmnopqrstuvwxyz0123456789"
	shorter := []string{""}
	for range longest {
		var longer []string
		for _, start := range shorter {
			for _, char := range alphabet {
				longer = append(longer, start+string(char))
			}
		}
		all = append(all, longer...)
		shorter = longer
	}
	return all
})

func numbered(format string, first, count int) []string {
	texts := make([]string, count)
	for i := range texts {
		texts[i] = fmt.Sprintf(format, first+i)
	}
	return texts
}
