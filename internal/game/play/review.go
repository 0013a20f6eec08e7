package play

import (
	"fmt"
	"slices"

	"github.com/breaker/breaker/pkg/breaker"
)

// maxReviewed keeps the review short after a long game.
const maxReviewed = 12

// A Review compares the first guesses of a game that is over with the solver's.
type Review struct {
	Turns []breaker.Turn
	// Notes explain what the table alone would leave in doubt.
	Notes []string
}

// Review is empty until the game is over. It is worked out once.
func (w *Word) Review() Review {
	if !w.Over() {
		return Review{}
	}
	if w.review == nil {
		w.review = new(newReview(w.game, w.Guesses()))
		_ = w.newBoard() // it was made from the same puzzle before
	}
	return *w.review
}

func newReview(game *breaker.Game, guesses int) (review Review) {
	for turn := range game.Review() {
		review.Turns = append(review.Turns, turn)
		if len(review.Turns) == maxReviewed {
			break
		}
	}
	review.Notes = []string{"Skill is how few words a guess leaves on average. Luck is how it fell this time."}
	if slices.ContainsFunc(review.Turns, isProbe) {
		review.Notes = append(review.Notes,
			"* This word could not be the password any more, but its count would have told the others apart best.")
	}
	if guesses > len(review.Turns) {
		cut := fmt.Sprintf("These are the first %d of your %d guesses.", maxReviewed, guesses)
		review.Notes = append(review.Notes, cut)
	}
	return review
}

// isProbe reports whether the solver's choice was ruled out already.
func isProbe(t breaker.Turn) bool { return !slices.Contains(t.Best.Candidates, t.Best.Guess) }

// BestGuess names the solver's choice at a turn.
func BestGuess(t breaker.Turn) string {
	best := t.Best.Guess
	if isProbe(t) {
		best += "*"
	}
	switch {
	case !t.Best.Exact:
		return best + " (not proved)"
	case t.Best.Guess == t.Guess:
		return best + " (yours)"
	}
	return best
}

// Skill rates a guess by what could be known when it was made, however it turned out.
func Skill(t breaker.Turn) string {
	before := float64(len(t.Best.Candidates))
	switch {
	case t.Usual <= t.BestUsual:
		return "best"
	case t.Usual == before: // it could neither be right nor rule out a word
		return "wasted"
	case t.Usual <= 1.2*t.BestUsual:
		return "good"
	case t.Usual <= 1.6*t.BestUsual:
		return "fair"
	}
	return "weak"
}

// Luck rates how a guess turned out, beside the other ways in which it could have.
func Luck(t breaker.Turn) string {
	const notable = 0.4
	switch {
	case t.Luck >= notable:
		return "lucky"
	case t.Luck <= -notable:
		return "unlucky"
	}
	return "usual"
}
