package breaker_test

import (
	"math/rand/v2"
	"testing"

	"github.com/breaker/breaker/internal/wordlist"
	"github.com/breaker/breaker/pkg/breaker"
)

func TestPositionBoardsAreAlikeWinnableAndVaried(t *testing.T) {
	eff, err := wordlist.Library{}.Load(wordlist.EFF)
	if err != nil {
		t.Fatal(err)
	}
	words := breaker.OfLength(eff, 7)
	random := rand.New(rand.NewPCG(1, 2))
	used := map[string]bool{}
	for range 300 {
		board, err := breaker.Draw(words, breaker.Position, 14, 4, random)
		if err != nil {
			t.Fatal(err)
		}
		drawn := board.Words()
		const pairs = 14 * 13 / 2
		if unlike := unlikePairs(drawn); len(drawn) != 14 || unlike > pairs/4 || !board.Winnable(4) {
			t.Fatalf("%v has %d unlike pairs, and winnable is %t", drawn, unlike, board.Winnable(4))
		}
		for _, word := range drawn {
			used[word] = true
		}
	}
	if len(used) < len(words)*3/4 {
		t.Errorf("the boards used only %d of %d words", len(used), len(words))
	}
}

func unlikePairs(words []string) (count int) {
	for i, word := range words {
		for _, earlier := range words[:i] {
			if breaker.Position.Count(word, earlier) == 0 {
				count++
			}
		}
	}
	return count
}
