package breaker_test

import (
	"cmp"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/breaker/breaker/internal/testutil/proptest"
	"github.com/breaker/breaker/pkg/breaker"
)

// cost is a plan in whole numbers.
type cost struct {
	total, worst int
	guess        string
}

func costOf(plan breaker.Plan) cost {
	return cost{int(math.Round(plan.MeanGuesses * float64(len(plan.Candidates)))), plan.WorstCase, plan.Guess}
}

func TestSolveClassic(t *testing.T) {
	tests := []struct {
		rule  breaker.Rule
		clues []breaker.Clue
		words int
		want  cost
	}{
		{breaker.Shared, nil, 35, cost{109, 4, "their"}},
		{breaker.Repeats, nil, 35, cost{108, 4, "their"}},
		{breaker.Position, nil, 35, cost{120, 5, "there"}},
		{breaker.Shared, []breaker.Clue{{Guess: "THEIR", Count: 3}}, 8, cost{18, 3, "after"}},
		{breaker.Position, []breaker.Clue{{Guess: "water", Count: 5}}, 1, cost{1, 1, "water"}},
	}
	for _, tt := range tests {
		plan, err := newBoard(t, classic, tt.rule).Solve(tt.clues...)
		if err != nil || !plan.Exact || len(plan.Candidates) != tt.words || costOf(plan) != tt.want {
			t.Errorf("%s %v: got %+v, %v; want %v", tt.rule, tt.clues, plan, err, tt.want)
		}
	}
	impossible := breaker.Clue{Guess: "zzzzz", Count: 1}
	if _, err := newBoard(t, classic, breaker.Shared).Solve(impossible); !errors.Is(err, breaker.ErrNoCandidates) {
		t.Errorf("a count that nothing fits: %v", err)
	}
}

// bruteForce tries every guess at every turn. Its worst is 0 if limit is too low.
func bruteForce(rule breaker.Rule, words, candidates []string, limit int) (best cost) {
	if limit == 0 {
		return cost{}
	}
guesses:
	for _, guess := range words {
		groups := map[int][]string{}
		for _, secret := range candidates {
			if secret != guess {
				count := rule.Count(guess, secret)
				groups[count] = append(groups[count], secret)
			}
		}
		played := cost{len(candidates), 1, guess}
		for _, group := range groups {
			if len(group) == len(candidates) {
				continue guesses
			}
			rest := bruteForce(rule, words, group, limit-1)
			if rest.worst == 0 {
				continue guesses
			}
			played.total, played.worst = played.total+rest.total, max(played.worst, rest.worst+1)
		}
		if best.worst == 0 || cmp.Or(played.total-best.total, played.worst-best.worst) < 0 {
			best = played
		}
	}
	return best
}

func TestSolverEqualsBruteForce(t *testing.T) {
	for _, rule := range breaker.Rules() {
		proptest.Check(t, func(t *rapid.T) {
			random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
			board := newBoard(t, randomWords(random, 1+random.IntN(10), 4, "abcdefg"), rule)
			words, limit := board.Words(), random.IntN(5)
			for game := newGame(t, board, board.Pick(random, ""), limit); !game.Over(); {
				want := bruteForce(rule, words, game.Candidates(), game.Remaining())
				if want.worst == 0 {
					want = bruteForce(rule, words, game.Candidates(), len(words))
				}
				if plan := game.Hint(); !plan.Exact || costOf(plan) != want {
					t.Fatalf("%s, %v after %v, limit %d: got %+v, want %v",
						rule, words, game.Clues(), limit, plan, want)
				}
				_, _ = game.Guess(board.Pick(random, "")) // a repeat is refused and the turn comes again
			}
		})
	}
}

func randomWords(random *rand.Rand, n, length int, alphabet string) []string {
	words := make([]string, n)
	for i := range words {
		for range length {
			words[i] += string(alphabet[random.IntN(len(alphabet))])
		}
	}
	return words
}

// followHints plays every secret and returns the most guesses that one took.
func followHints(t *testing.T, board *breaker.Board, limit int) (worst int) {
	t.Helper()
	opening := newGame(t, board, board.Words()[0], limit).Hint().Guess
	for _, secret := range board.Words() {
		game := newGame(t, board, secret, limit, opening)
		for !game.Over() {
			if _, err := game.Guess(game.Hint().Guess); err != nil {
				t.Fatal(err)
			}
		}
		if !game.Won() {
			t.Fatalf("hints lost %s after %v", secret, game.Clues())
		}
		worst = max(worst, len(game.Clues()))
	}
	return worst
}

func TestHintsWinHardMode(t *testing.T) {
	for rule, want := range map[breaker.Rule]int{breaker.Shared: 4, breaker.Repeats: 4, breaker.Position: 5} {
		if got := followHints(t, newBoard(t, classic, rule), 5); got != want {
			t.Errorf("%s: took up to %d guesses, want %d", rule, got, want)
		}
	}
}

func TestDrawnBoardsCanBeWon(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	words := randomWords(random, 2000, 5, "abcdefghijklmnop")
	// The first needs redrawing; the second is too large for the exact search.
	for _, tt := range []struct{ size, limit int }{{15, 3}, {80, 5}} {
		board, err := breaker.Draw(words, breaker.Shared, tt.size, tt.limit, random)
		if err != nil || len(board.Words()) != tt.size || !board.Winnable(tt.limit) {
			t.Fatalf("%+v: no winnable board: %v", tt, err)
		}
		followHints(t, board, tt.limit)
	}
}

func TestListsThatNoGuessSplits(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	var anagrams, strangers []string
	for range 3000 {
		word := []byte("abcdefghijkl")
		random.Shuffle(len(word), func(i, j int) { word[i], word[j] = word[j], word[i] })
		anagrams = append(anagrams, string(word))
	}
	for letter := 'a'; letter <= 'z'; letter++ {
		strangers = append(strangers, string(slices.Repeat([]rune{letter}, 64)))
	}
	tests := []struct {
		words []string
		rule  breaker.Rule
		exact bool
	}{
		{anagrams[:1], breaker.Shared, true},
		{anagrams[:35], breaker.Repeats, true},
		{anagrams, breaker.Shared, false},
		{strangers, breaker.Position, true},
	}
	for _, tt := range tests {
		board := newBoard(t, tt.words, tt.rule)
		n := len(board.Words())
		plan, err := board.Solve()
		want := cost{n * (n + 1) / 2, n, board.Words()[0]}
		if err != nil || plan.Exact != tt.exact || costOf(plan) != want {
			t.Errorf("%d words: got %v, exact %t, %v; want %v", n, costOf(plan), plan.Exact, err, want)
		}
		drawn, err := breaker.Draw(tt.words, tt.rule, 20, 5, random)
		if err != nil || drawn.Winnable(5) != (n == 1) {
			t.Errorf("%d words: wrong verdict on a drawn board (error %v)", n, err)
		}
	}

	// One odd word makes the bounds useless, so this search runs out.
	plan, err := newBoard(t, append(anagrams[:40:40], "abcdefghijkz", "abcdefghijyz"), breaker.Shared).Solve()
	if err != nil || plan.Exact || plan.WorstCase < 40 {
		t.Errorf("anagrams and two others: %v, exact %t, %v", costOf(plan), plan.Exact, err)
	}
}

func BenchmarkSolve(b *testing.B) {
	large := randomWords(rand.New(rand.NewPCG(7, 8)), 5000, 8, "abcdefghijklmnopqrstuvwxyz")
	for _, rule := range breaker.Rules() {
		for name, words := range map[string][]string{"classic": classic, "5000": large} {
			b.Run(name+"/"+string(rule), func(b *testing.B) {
				for b.Loop() {
					if _, err := newBoard(b, words, rule).Solve(); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
