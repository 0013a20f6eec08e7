package numguess_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"github.com/breaker/breaker/internal/testutil/proptest"
	"github.com/breaker/breaker/pkg/numguess"
)

var (
	easy   = numguess.Level{Min: 1, Max: 50, Trials: 5, Penalty: 10}
	middle = numguess.Level{Min: 1, Max: 50, Trials: 3, Penalty: 15}
	expert = numguess.Level{Min: 1, Max: 100, Trials: 2, Penalty: 25}
)

func Example() {
	game, _ := numguess.NewGame(numguess.Level{Min: 1, Max: 50, Trials: 3, Penalty: 15}, 100, 37)
	verdict, _ := game.Guess(25)
	fmt.Println(verdict == numguess.TooLow, game.TrialsLeft(), game.Score())
	// Output: true 2 85
}

func TestEndings(t *testing.T) {
	tests := []struct {
		name    string
		level   numguess.Level
		guesses []int
		score   int
		won     bool
	}{
		{"first try", middle, []int{20}, 100, true},
		{"last try", middle, []int{1, 50, 20}, 70, true},
		{"easy lost", easy, []int{1, 2, 3, 4, 5}, 50, false},
		{"middle lost", middle, []int{1, 2, 3}, 55, false},
		{"expert lost", expert, []int{1, 100}, 50, false},
		{"quit scores as a loss", easy, []int{1}, 50, false},
		{"never below zero", numguess.Level{Min: 1, Max: 50, Trials: 3, Penalty: 70}, []int{1, 2, 20}, 0, true},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			game, err := numguess.NewGame(tt.level, 100, 20)
			if err != nil {
				t.Fatal(err)
			}
			for _, n := range tt.guesses {
				if _, err := game.Guess(n); err != nil {
					t.Fatal(err)
				}
			}
			game.Quit()
			if game.Score() != tt.score || game.Won() != tt.won {
				t.Errorf("score %d, won %t; want %d, %t", game.Score(), game.Won(), tt.score, tt.won)
			}
			if _, err := game.Guess(19); !errors.Is(err, numguess.ErrOver) {
				t.Errorf("guess after the end: %v", err)
			}
		})
	}
}

func TestImpossibleLevels(t *testing.T) {
	for _, level := range []numguess.Level{
		{Min: 2, Max: 1, Trials: 1},
		{Min: 1, Max: 2},
		{Min: 1, Max: 2, Trials: 1, Penalty: -1},
		{Min: 1, Max: 2_000_000_000, Trials: 1},
	} {
		if _, err := numguess.NewGame(level, 100, level.Min); err == nil {
			t.Errorf("%+v was accepted", level)
		}
	}
}

func TestOnlyCountedMissesCost(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		low := rapid.IntRange(-5, 5).Draw(t, "min")
		level := numguess.Level{
			Min: low, Max: low + rapid.IntRange(0, 9).Draw(t, "width"),
			Trials: rapid.IntRange(1, 6).Draw(t, "trials"), Penalty: rapid.IntRange(0, 60).Draw(t, "penalty"),
		}
		secret := level.Pick(rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)))
		game, err := numguess.NewGame(level, 100, secret)
		if err != nil {
			t.Fatal(err)
		}
		missed := map[int]bool{}
		for _, n := range rapid.SliceOf(rapid.IntRange(-7, 16)).Draw(t, "guesses") {
			counts := !game.Over() && n >= level.Min && n <= level.Max && !missed[n]
			verdict, err := game.Guess(n)
			if counts != (err == nil) {
				t.Fatalf("guess %d: error %v", n, err)
			}
			isRight := (verdict == numguess.TooLow) == (n < secret) && (verdict == numguess.TooHigh) == (n > secret)
			if counts && !isRight {
				t.Fatalf("guess %d against %d: verdict %d", n, secret, verdict)
			}
			if counts && n != secret {
				missed[n] = true
			}
			if want := max(100-len(missed)*level.Penalty, 0); game.Score() != want {
				t.Fatalf("score %d, want %d", game.Score(), want)
			}
		}
	})
}
