package wordlist

import "slices"

// sortWords sorts words that share their first depth bytes. A long list is first split by its
// next byte, in place. Compared all at once, millions of words would keep missing the
// processor's cache, and ten times as many would take twenty times as long.
func sortWords(words []string, depth int) {
	const fitsInCache = 64
	if len(words) <= fitsInCache {
		slices.Sort(words)
		return
	}
	start := 0
	for group, end := range groupByByte(words, depth) {
		if group != endedWords {
			sortWords(words[start:end], depth+1)
		}
		start = end
	}
}

// endedWords is the group of the words that have no further byte, and so are equal.
const endedWords = 0

// groupByByte puts words in the order of their byte at an index, and returns where each group ends.
func groupByByte(words []string, index int) (ends [257]int) {
	groups := make([]uint16, len(words)) // so that each word's text is read only once
	for i, word := range words {
		if index < len(word) {
			groups[i] = 1 + uint16(word[index])
		}
		ends[groups[i]]++
	}
	var next [len(ends)]int // the first place of each group that is not filled yet
	for group := 1; group < len(ends); group++ {
		next[group] = ends[group-1]
		ends[group] += ends[group-1]
	}
	for group := range ends {
		for next[group] < ends[group] {
			from := next[group]
			home := groups[from]
			to := next[home]
			words[from], words[to] = words[to], words[from]
			groups[from], groups[to] = groups[to], groups[from]
			next[home]++
		}
	}
	return ends
}
