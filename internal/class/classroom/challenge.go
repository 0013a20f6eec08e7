package classroom

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/game/wordlist"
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

// A Draft is a challenge that can be looked at before it is opened. Its rounds
// have boards but no passwords: the store draws each pupil's own, so that an
// answer is of no use to anyone else.
type Draft struct {
	Pool   play.Pool
	Rounds []accounts.Puzzle
}

// Board returns the words of the first round.
func (d Draft) Board() []string { return d.Rounds[0].Words }

// Summary says how many of the list's words are on a board, and how many are not used.
func (d Draft) Summary() string {
	board := d.Board()
	length := english.Plural(len(breaker.Letters(board[0])), "letter", "letters")
	summary := fmt.Sprintf("Each board has %s of %s", english.Plural(len(board), "word", "words"), length)
	if len(d.Pool.Words) > len(board) {
		summary += ", drawn from " + humanize.Comma(int64(len(d.Pool.Words)))
	}
	if d.Pool.LeftOut == 0 {
		return summary + "."
	}
	leftOut := english.Plural(d.Pool.LeftOut, "word of another length was", "words of other lengths were")
	return summary + ". " + leftOut + " left out."
}

// Warning returns "" unless guessing blindly would win more than half the time.
func (d Draft) Warning() string {
	words := len(d.Board())
	guesses := d.Pool.Limit
	switch {
	case guesses == 0 || guesses >= words:
		return "Guessing blindly wins every round: there are as many guesses as words. Use more words of one length."
	case 2*guesses > words:
		share := prose.Percent(float64(guesses) / float64(words))
		return "Guessing blindly wins " + share + " of the rounds. Use more words of one length."
	}
	return ""
}

// WithVocabulary returns a pool with the teacher's words in place of its own: those
// of a length, or for 0 of the commonest. Spaces set words apart too.
func WithVocabulary(pool play.Pool, text string, length int) (play.Pool, error) {
	list, err := wordlist.Parse(strings.Join(strings.Fields(text), "\n"), play.ReservedWords()...)
	if err != nil {
		return play.Pool{}, fmt.Errorf("cannot use your vocabulary: %w", err)
	}
	if pool, err = pool.WithWords(list.Words, length); err != nil {
		return play.Pool{}, fmt.Errorf("your vocabulary has %w", err)
	}
	return pool, nil
}

// NewDraft draws a board for each round, and proves it winnable.
func NewDraft(pool play.Pool, rounds int) (Draft, error) {
	if err := CheckRounds(rounds); err != nil {
		return Draft{}, fmt.Errorf("the rounds %w", err)
	}
	if len(pool.Words) < rounds {
		return Draft{}, fmt.Errorf("%d rounds %w, and the list has %d", rounds, ErrTooFewWords, len(pool.Words))
	}
	draft := Draft{Pool: pool}
	random := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	for range rounds {
		board, err := pool.Draw(random)
		if err != nil {
			return Draft{}, err
		}
		if !board.Winnable(pool.Limit) {
			return Draft{}, fmt.Errorf("%w in %s", ErrUnwinnable, english.Plural(pool.Limit, "guess", "guesses"))
		}
		draft.Rounds = append(draft.Rounds, pool.Puzzle(board, ""))
	}
	return draft, nil
}
