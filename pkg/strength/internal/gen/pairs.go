package main

import (
	"math"
	"os"
)

// savePairs writes how surprising each letter is after each other one in words:
// 26 rows of 26 bytes, in eighths of a bit.
func (l list) savePairs(path string) error {
	const letters = 26
	var counts [letters][letters]float64
	var totals [letters]float64
	for _, entry := range l {
		for i := 1; i < len(entry.Text); i++ {
			first := entry.Text[i-1] - 'a'
			second := entry.Text[i] - 'a'
			if first < letters && second < letters {
				counts[first][second]++
				totals[first]++
			}
		}
	}
	var table []byte
	for first, row := range counts {
		for _, count := range row {
			bits := math.Log2((totals[first] + letters) / (count + 1))
			table = append(table, byte(math.Round(8*bits)))
		}
	}
	return os.WriteFile(path, table, 0o644)
}
