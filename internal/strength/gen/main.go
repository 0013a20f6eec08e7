// Command gen writes zxcvbn's frequency lists to words.txt. Imported as Go
// code, they would add to the start-up time of every command.
package main

import (
	"bytes"
	"fmt"
	"log"
	"maps"
	"os"
	"slices"

	"github.com/trustelem/zxcvbn/frequency"
)

func main() {
	if err := os.WriteFile("words.txt", render(), 0o644); err != nil {
		log.Fatal(err)
	}
}

// render returns one sorted line for each word: the word, a tab, the kind of
// its list and its best rank.
func render() []byte {
	kinds := map[string]byte{
		"passwords": 'p', "english_wikipedia": 'w', "us_tv_and_film": 'w',
		"surnames": 'n', "male_names": 'n', "female_names": 'n',
	}
	type entry struct {
		kind byte
		rank int
	}
	entries := map[string]entry{}
	for _, list := range slices.Sorted(maps.Keys(kinds)) {
		for i, word := range frequency.FrequencyLists[list] {
			if known, ok := entries[word]; !ok || i+1 < known.rank {
				entries[word] = entry{kinds[list], i + 1}
			}
		}
	}
	var out bytes.Buffer
	for _, word := range slices.Sorted(maps.Keys(entries)) {
		fmt.Fprintf(&out, "%s\t%c%d\n", word, entries[word].kind, entries[word].rank)
	}
	return out.Bytes()
}
