package main

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/breaker/breaker/pkg/strength/internal/known"
	"github.com/breaker/breaker/pkg/strength/internal/lexicon"
)

// orders has words in a known order on each line.
//
//go:embed orders.txt
var orders string

// famousNumbers are pi, e, the golden ratio, the root of 2, the speed of light,
// Fibonacci's numbers, the primes, the squares and the powers of two.
var famousNumbers = []string{
	"3.14159265358979323846264338327950288419716939937510582097494459230781640628620899862803482534211706",
	"2.71828182845904523536028747135266249775724709369995",
	"1.61803398874989484820458683436563811772030917980576",
	"1.41421356237309504880168872420969807856967187537694",
	"299792458",
	"1123581321345589144233377610987",
	"01123581321345589144233377610987",
	"2357111317192329313741434753",
	"149162536496481100121144",
	"12481632641282565121024",
	"1234567891011121314151617181920",
}

func (l *list) addKnown() {
	entries, _ := known.All()
	l.addUnranked(entries, lexicon.Known)
	l.addUnranked(startsOfNumbers(), lexicon.Known)
	l.addUnranked(runsOfWords(), lexicon.Ordered)
}

// startsOfNumbers returns each to any length, with a point, a comma or neither.
func startsOfNumbers() (starts []string) {
	const shortest = len("3.1415")
	for _, number := range famousNumbers {
		for end := shortest; end <= len(number); end++ {
			start := number[:end]
			forms := []string{start, strings.Replace(start, ".", ",", 1), strings.Replace(start, ".", "", 1)}
			starts = append(starts, slices.Compact(forms)...)
		}
	}
	return starts
}

// runsOfWords returns every run of three or more, forwards and backwards.
func runsOfWords() (runs []string) {
	const shortest = 3
	for line := range strings.Lines(orders) {
		words := strings.Fields(line)
		for range 2 {
			for start := range words {
				for end := start + shortest; end <= len(words); end++ {
					runs = append(runs, strings.Join(words[start:end], ""))
				}
			}
			slices.Reverse(words)
		}
	}
	return runs
}
