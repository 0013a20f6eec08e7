package word

import (
	"slices"

	"github.com/breaker/breaker/pkg/breaker"
)

// A View is the visible part of a word game, from which its board is drawn. It never holds the password.
type View struct {
	Setup
	Level     string // a mode, a variant or a challenge
	Board     []BoardWord
	Rule      breaker.Rule
	Length    int
	Limit     int  // of guesses; 0 is unlimited
	Proved    bool // to be winnable within the limit
	Par       int  // the fewest guesses that are sure to win; 0 if it is not shown
	Clues     []breaker.Clue
	Remaining int
	Closed    bool // it takes no guesses, since its challenge is closed or its day is over
	// Possible is the words that fit the clues. It is nil where guesses are
	// limited, since working them out is then the game, and in a challenge.
	Possible []string
}

// A BoardWord is a word with the player's notes on it.
type BoardWord struct {
	Text             string
	Letters          []Letter
	Guessed, Crossed bool
}

// A Letter is Counted if the last guess would have scored it, were its word the password.
type Letter struct {
	Text    string
	Counted bool
}

// View returns the game as it stands.
func (g *Game) View() View {
	view := View{
		Setup:     g.setup,
		Level:     g.Level,
		Rule:      breaker.Rule(g.Puzzle.Rule),
		Length:    g.board.Length(),
		Limit:     g.Puzzle.Limit,
		Proved:    g.Puzzle.Proved,
		Par:       g.Puzzle.Par,
		Clues:     g.rules.Clues(),
		Remaining: g.rules.Remaining(),
		Closed:    g.Try != nil && g.Try.Closed,
	}
	for _, word := range g.board.Words() {
		view.Board = append(view.Board, BoardWord{
			Text:    word,
			Letters: markLetters(view.Rule, view.Last().Guess, word),
			Guessed: slices.Contains(g.Progress.Guesses, word),
			Crossed: slices.Contains(g.Progress.Crossed, word),
		})
	}
	if view.Limit == 0 && view.AllowsHints() {
		view.Possible = g.rules.Candidates()
	}
	return view
}

// markLetters returns the letters of a word, with those marked that it has in common with another.
func markLetters(rule breaker.Rule, other, word string) []Letter {
	counted := rule.Counted(other, word)
	letters := make([]Letter, len(counted))
	for i, letter := range breaker.Letters(word) {
		letters[i] = Letter{letter, counted[i]}
	}
	return letters
}

// Last returns the latest clue, or the zero one before the first guess.
func (v View) Last() breaker.Clue {
	if len(v.Clues) == 0 {
		return breaker.Clue{}
	}
	return v.Clues[len(v.Clues)-1]
}

// A Comparison is an earlier guess, held against one word of the board.
type Comparison struct {
	breaker.Clue
	CountIfSecret int      // the guess's count, were that word the password
	Letters       []Letter // of the guess; those that would count are marked
}

// Compare holds each guess so far against a word.
func (v View) Compare(word string) (comparisons []Comparison) {
	for _, clue := range v.Clues {
		comparisons = append(comparisons, Comparison{
			Clue:          clue,
			CountIfSecret: v.Rule.Count(clue.Guess, word),
			Letters:       markLetters(v.Rule, word, clue.Guess),
		})
	}
	return comparisons
}
