package play

import (
	"fmt"
	"slices"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
)

const (
	// MaxRounds is the most that a challenge has.
	MaxRounds = 50
	// drawsPerRound allows for boards that hold only passwords of earlier rounds.
	drawsPerRound = 1000
)

const errGuest = accounts.Denial("only a signed-in player can take a challenge")

// ChallengePuzzles sets the rounds of a new challenge: Hard games, or those of a
// variant, with different passwords on boards that are proved winnable.
func (e *Engine) ChallengePuzzles(opts WordOptions, rounds int) ([]accounts.Puzzle, error) {
	d, err := e.deck(opts)
	if err != nil {
		return nil, err
	}
	if len(d.words) < rounds {
		return nil, prose.WithHint(fmt.Errorf("%d rounds need as many words of one length, and the list has %d", rounds, len(d.words)),
			"Use a longer list, or fewer --rounds.")
	}
	var puzzles []accounts.Puzzle
	random, used := newRandom(), map[string]bool{}
	for range rounds * drawsPerRound {
		board, err := d.draw(random)
		if err != nil {
			return nil, err
		}
		if !board.Winnable(d.limit) {
			return nil, prose.WithHint(fmt.Errorf("no board of those words could be proved winnable in %s", guesses(d.limit)),
				"Leave out words that are made of the same letters, or lower board_size in the config.")
		}
		unused := slices.DeleteFunc(board.Words(), func(word string) bool { return used[word] })
		if len(unused) == 0 {
			continue
		}
		secret := unused[random.IntN(len(unused))]
		used[secret], puzzles = true, append(puzzles, d.puzzle(board, secret))
		if len(puzzles) == rounds {
			return puzzles, nil
		}
	}
	return nil, fmt.Errorf("no boards were found for %d different passwords", rounds)
}

// StartChallenge goes on with the player's open round, or starts their next.
func (s *Seat) StartChallenge(name string) (*Word, error) {
	if s.session == nil {
		return nil, errGuest
	}
	try, err := s.Player().TryChallenge(name)
	if err != nil {
		return nil, err
	}
	return resume(try)
}

// Resume returns the player's game with that [Word.TryID], as the store has it now.
func (s *Seat) Resume(tryID int64) (*Word, error) {
	if s.session == nil {
		return nil, accounts.ErrNoTry
	}
	try, err := s.Player().Try(tryID)
	if err != nil {
		return nil, err
	}
	return resume(try)
}
