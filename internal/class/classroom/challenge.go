package classroom

import (
	"errors"
	"fmt"
	"slices"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/game/word"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
	"github.com/breaker/breaker/pkg/breaker"
)

// The rounds of a challenge.
const (
	DefaultRounds = 5
	MaxRounds     = 50
)

// Why a challenge cannot be made.
var (
	ErrRounds      = fmt.Errorf("must be from 1 to the limit of %d", MaxRounds)
	ErrTooFewWords = errors.New("need as many words")
	ErrUnwinnable  = errors.New("no board of those words could be proved winnable")
)

// CheckRounds returns [ErrRounds] for a number that no challenge can have.
func CheckRounds(rounds int) error {
	if rounds < 1 || rounds > MaxRounds {
		return ErrRounds
	}
	return nil
}

// Challenge returns the one with an ID, under the name that it has now, or a refusal if it is gone.
func (c Class) Challenge(id int64) (accounts.ChallengeRef, error) {
	challenges, err := c.Session.ChallengeRefs()
	if err != nil {
		return accounts.ChallengeRef{}, err
	}
	for _, challenge := range challenges {
		if challenge.ID == id {
			return challenge, nil
		}
	}
	return accounts.ChallengeRef{}, prose.Refusef("Nothing was done, since that challenge has been deleted.")
}

// A Draft is a challenge that can be looked at before it is opened. Its rounds
// have boards but no passwords: the store draws each pupil's own, so that an
// answer is of no use to anyone else.
type Draft struct {
	Rounds []accounts.Puzzle
	// Terms are the teacher's words that can be passwords. It is empty unless they gave a short list.
	Terms []string
	// HasSides says that their list has meanings too, which could be used in place of the terms.
	HasSides bool
	// Notes say what became of the words.
	Notes []string
}

// summarize says how many of the list's words are on a board, and how many are not used.
func summarize(pool word.Pool, board []string) string {
	length := english.Plural(len(breaker.Letters(board[0])), "letter", "letters")
	summary := fmt.Sprintf("Each board has %s of %s", english.Plural(len(board), "word", "words"), length)
	if len(pool.Words) > len(board) {
		summary += ", drawn from " + humanize.Comma(int64(len(pool.Words)))
	}
	if pool.LeftOut == 0 {
		return summary + "."
	}
	leftOut := english.Plural(pool.LeftOut, "word of another length was", "words of other lengths were")
	return summary + ". " + leftOut + " left out."
}

// Warning returns "" unless guessing blindly would win some round more than half the time.
func (d Draft) Warning() string {
	thinnest := slices.MinFunc(d.Rounds, func(a, b accounts.Puzzle) int { return len(a.Words) - len(b.Words) })
	words := len(thinnest.Words)
	guesses := thinnest.Limit
	switch {
	case guesses == 0 || guesses >= words:
		return "Guessing blindly is sure to win a round: it has as many guesses as words. Use more words of one length."
	case 2*guesses > words:
		share := prose.Percent(float64(guesses) / float64(words))
		return "Guessing blindly wins a round " + share + " of the time. Use more words of one length."
	}
	return ""
}

// NewDraft draws a board for each round, and proves it winnable.
func NewDraft(pool word.Pool, rounds int) (Draft, error) {
	if err := checkDraft(rounds, pool.Words); err != nil {
		return Draft{}, err
	}
	var draft Draft
	random := game.NewRandom()
	for range rounds {
		board, err := pool.Draw(random)
		if err != nil {
			return Draft{}, err
		}
		if !board.Winnable(pool.Limit) {
			return Draft{}, unwinnable(pool)
		}
		draft.Rounds = append(draft.Rounds, pool.Puzzle(board, ""))
	}
	draft.Notes = []string{summarize(pool, draft.Rounds[0].Words)}
	return draft, nil
}

// checkDraft refuses rounds that cannot each have a password of their own.
func checkDraft(rounds int, passwords []string) error {
	if err := CheckRounds(rounds); err != nil {
		return fmt.Errorf("the rounds %w", err)
	}
	if len(passwords) < rounds {
		return fmt.Errorf("%d rounds %w, and the list has %d", rounds, ErrTooFewWords, len(passwords))
	}
	return nil
}

func unwinnable(pool word.Pool) error {
	return fmt.Errorf("%w in %s", ErrUnwinnable, english.Plural(pool.Limit, "guess", "guesses"))
}
