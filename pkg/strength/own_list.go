package strength

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/breaker/breaker/pkg/strength/internal/lexicon"
)

// An ownList is [Options.Words], with what tells a throw of dice from a person's choice among them.
type ownList struct {
	lexicon.Lexicon                          // empty if there is none
	noLonger        [MaxExamined + 1]float64 // for each length, the number of different words that have at most that
	isAlphabetical  bool                     // so that a word's place says nothing of how common it is
}

func newOwnList(words []string) (list ownList) {
	entries := ranked(words)
	inOrder := 0
	for i := 1; i < len(entries); i++ {
		if entries[i-1].Text <= entries[i].Text {
			inOrder++
		}
	}
	list.isAlphabetical = 4*inOrder > 3*len(entries) // each language has its own order
	list.Lexicon = lexicon.Build(entries)            // which sorts them
	for _, entry := range slices.CompactFunc(entries, func(a, b lexicon.Entry) bool { return a.Text == b.Text }) {
		if !strings.ContainsAny(entry.Text, " \t\",;:") { // which is no word for dice
			list.noLonger[min(utf8.RuneCountInString(entry.Text), MaxExamined)]++
		}
	}
	for length := range MaxExamined {
		list.noLonger[length+1] += list.noLonger[length]
	}
	return list
}

// rank returns how early a person would think of a word of the list. People prefer short
// words and those listed first, and know only so many of a whole dictionary.
func (l *ownList) rank(w *word) float64 {
	const vocabulary = 30_000
	rank := max(l.noLonger[w.end-w.start]*min(1, vocabulary/l.size()), 1)
	if l.isAlphabetical {
		return rank
	}
	return min(rank, w.rank)
}

func (l *ownList) size() float64 { return max(l.noLonger[MaxExamined], 1) }

func (l *ownList) forDice() diceList {
	return diceList{size: l.size(), has: func(w *word) bool { return w.isListed }, barWhenLong: -10}
}
