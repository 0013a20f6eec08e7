package breaker_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/breaker/breaker/pkg/breaker"
	"github.com/breaker/breaker/pkg/pwgen"
)

func fiveLetterWords() []string { return breaker.OfLength(pwgen.EFFWords(), 5) }

// playCarelessly returns the guesses that it takes to win by picking any word that fits.
func playCarelessly(t *testing.T, board *breaker.Board, random *rand.Rand) int {
	game, err := breaker.NewGame(board, board.Pick(random, ""), 0)
	for err == nil && !game.Over() {
		fitting := game.Candidates()
		_, err = game.Guess(fitting[random.IntN(len(fitting))])
	}
	if err != nil {
		t.Fatal(err)
	}
	return len(game.Clues())
}

func TestEachDailyBoardIsNewAndRewardsThought(t *testing.T) {
	const days, games = 120, 50
	random := rand.New(rand.NewPCG(1, 2))
	words := fiveLetterWords()
	boards := map[string]bool{}
	missed := 0
	for day := range days {
		board, _, err := breaker.Daily(words, breaker.Shared, 35, 5, time.Date(2027, 1, 1+day, 0, 0, 0, 0, time.UTC))
		if err != nil || !board.Winnable(4) || board.Winnable(3) || board.Par() != 4 {
			t.Fatalf("day %d: %v, with par %d", day, err, board.Par())
		}
		boards[fmt.Sprint(board.Words())] = true
		for range games {
			if playCarelessly(t, board, random) > 4 {
				missed++
			}
		}
	}
	share := float64(missed) / (days * games)
	if len(boards) != days || share < 0.17 || share > 0.23 {
		t.Errorf("%d different boards, on which careless play misses par %.3f of the time", len(boards), share)
	}
}

func TestTheReviewTellsSkillFromLuck(t *testing.T) {
	board, _ := breaker.NewBoard([]string{"ab", "ac", "ad", "ef"}, breaker.Shared)
	for secret, want := range map[string]string{
		"ab": "1.25 1.25 0.75", // the right guess leaves nothing, and every other secret more
		"ef": "1.25 1.25 0.25",
		"ac": "1.25 1.25 -0.5",
	} {
		game, _ := breaker.NewGame(board, secret, 0)
		_, _ = game.Guess("ab")
		turn := slices.Collect(game.Review())[0]
		if got := fmt.Sprint(turn.Usual, turn.BestUsual, turn.Luck); got != want {
			t.Errorf("against %s: got %s, want %s", secret, got, want)
		}
	}
}
