package classroom

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/breaker/breaker/internal/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
)

// The rounds of a challenge.
const (
	DefaultRounds = 5
	MaxRounds     = 50
)

// Why a challenge cannot be made.
var (
	ErrRounds      = fmt.Errorf("must be from 1 to the limit of %d", MaxRounds)
	ErrTooFewWords = errors.New("need as many words of one length")
	ErrUnwinnable  = errors.New("no board of those words could be proved winnable")
)

// CheckRounds returns [ErrRounds] for a number that no challenge can have.
func CheckRounds(rounds int) error {
	if rounds < 1 || rounds > MaxRounds {
		return ErrRounds
	}
	return nil
}

// A Draft is a challenge that can be looked at before it is opened.
type Draft struct {
	Deck   play.Deck
	Rounds []accounts.Puzzle
}

// NewDraft draws a board for each round, and proves it winnable.
func NewDraft(deck play.Deck, rounds int) (Draft, error) {
	if err := CheckRounds(rounds); err != nil {
		return Draft{}, fmt.Errorf("the rounds %w", err)
	}
	if len(deck.Words) < rounds {
		return Draft{}, fmt.Errorf("%d rounds %w, and the list has %d", rounds, ErrTooFewWords, len(deck.Words))
	}
	draft := Draft{Deck: deck}
	random := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	used := map[string]bool{}
	for len(draft.Rounds) < rounds {
		board, err := deck.Draw(random)
		if err != nil {
			return Draft{}, err
		}
		if !board.Winnable(deck.Limit) {
			return Draft{}, fmt.Errorf("%w in %s", ErrUnwinnable, prose.Count(deck.Limit, "guess", "guesses"))
		}
		unused := slices.DeleteFunc(board.Words(), func(word string) bool { return used[word] })
		if len(unused) > 0 {
			secret := unused[random.IntN(len(unused))]
			used[secret] = true
			draft.Rounds = append(draft.Rounds, deck.Puzzle(board, secret))
		}
	}
	return draft, nil
}

// OpenChallenge sets a draft for the class.
func (c Class) OpenChallenge(name string, draft Draft) error {
	return c.admin.CreateChallenge(name, draft.Rounds)
}

// Challenges returns them all, newest first.
func (c Class) Challenges() ([]accounts.Challenge, error) { return c.session.Challenges() }

// CloseChallenge makes one take no more guesses.
func (c Class) CloseChallenge(name string) error { return c.admin.CloseChallenge(name) }

// DeleteChallenge removes one with its leaderboard, but not its results.
func (c Class) DeleteChallenge(name string) error { return c.admin.DeleteChallenge(name) }

// Leaderboard opens that of a challenge.
func (c Class) Leaderboard(challenge string) (*accounts.Leaderboard, error) {
	return c.session.ChallengeLeaderboard(challenge)
}
