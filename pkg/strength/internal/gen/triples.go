package main

import (
	"math"
	"os"
)

const (
	letters = 26
	none    = letters // in place of a letter before the start of a word
)

// saveTriples writes how surprising each letter is after each two others, in eighths
// of a bit: 27 by 27 rows of 26 bytes. The words are run together, as in a password.
// A rare triple leans on its pair, which lets the table fit languages that it has not seen.
func (l list) saveTriples(path string) error {
	var counts [letters + 1][letters + 1][letters]float64
	first, second := none, none
	for _, entry := range l {
		for _, char := range []byte(entry.Text) {
			if char < 'a' || char > 'z' {
				continue
			}
			third := int(char - 'a')
			counts[first][second][third]++
			counts[none][second][third]++
			counts[none][none][third]++
			first, second = second, third
		}
	}
	var table []byte
	for first := range counts {
		for second := range counts[first] {
			for third := range letters {
				share := (shareOf(third, counts[first][second]) + shareOf(third, counts[none][second])) / 2
				table = append(table, byte(math.Round(-8*math.Log2(share))))
			}
		}
	}
	return os.WriteFile(path, table, 0o644)
}

// shareOf returns a letter's share of some counts. One that was never seen gets a little.
func shareOf(letter int, counts [letters]float64) float64 {
	const unseen = 0.1
	total := letters * unseen
	for _, count := range counts {
		total += count
	}
	return (counts[letter] + unseen) / total
}
