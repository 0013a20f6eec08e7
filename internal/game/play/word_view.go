package play

import (
	"slices"

	"github.com/breaker/breaker/pkg/accounts"
	"github.com/breaker/breaker/pkg/breaker"
)

// A Setup says which kind of word game is played.
type Setup struct {
	Level     string // a mode, a variant or a challenge
	IsVariant bool
	SaveMode  SaveMode
	DailyDate string       // empty unless it is a daily puzzle
	Earlier   *DailyResult // nil unless it is practice after the day's try
	Challenge string       // empty unless it is the player's Round of Rounds in one
	Round     int
	Rounds    int
}

// A WordView is all that a player may know of a word game.
type WordView struct {
	Setup
	Board     []BoardWord
	Rule      breaker.Rule
	Length    int
	Limit     int  // of guesses; 0 is unlimited
	Proved    bool // to be winnable within the limit
	Par       int  // the fewest guesses that are sure to win; 0 if it is not shown
	Clues     []breaker.Clue
	Remaining int
	Assisted  bool
	Closed    bool // its challenge takes no guesses
	// Possible is the words that fit the clues. It is nil where guesses are
	// limited, since working them out is then the game, and in a challenge.
	Possible []string
	Ending   *WordEnding // nil until the game is over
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

// A WordEnding is how a word game ended.
type WordEnding struct {
	Won, Lost bool // neither, if it was quit
	Secret    string
	Share     string // empty unless it was a daily puzzle
}

// View holds the secret only once the game is over.
func (w *Word) View() WordView {
	view := WordView{
		Setup:     w.setup,
		Rule:      breaker.Rule(w.Puzzle.Rule),
		Length:    w.board.Length(),
		Limit:     w.Puzzle.Limit,
		Proved:    w.Puzzle.Proved,
		Par:       w.Puzzle.Par,
		Clues:     w.game.Clues(),
		Remaining: w.game.Remaining(),
		Assisted:  w.Progress.Assisted,
		Closed:    w.try != nil && w.try.Closed,
	}
	words := w.board.Words()
	view.Board = make([]BoardWord, len(words))
	for i, word := range words {
		view.Board[i] = w.boardWord(word, view)
	}
	if view.Limit == 0 && view.AllowsHints() {
		view.Possible = w.game.Candidates()
	}
	if w.Over() {
		view.Ending = &WordEnding{Won: w.game.Won(), Lost: w.Progress.Outcome == accounts.Lost, Secret: w.Puzzle.Secret}
		if view.DailyDate != "" {
			view.Ending.Share = w.shareLine()
		}
	}
	return view
}

func (w *Word) boardWord(word string, view WordView) BoardWord {
	noted := BoardWord{
		Text:    word,
		Guessed: slices.Contains(w.Progress.Guesses, word),
		Crossed: slices.Contains(w.Progress.Crossed, word),
	}
	noted.Letters = markLetters(view.Rule, view.Last().Guess, word)
	return noted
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

// Words returns the bare words of the board.
func (v WordView) Words() []string {
	words := make([]string, len(v.Board))
	for i, word := range v.Board {
		words[i] = word.Text
	}
	return words
}

// Last returns the latest clue, or the zero one before the first guess.
func (v WordView) Last() breaker.Clue {
	if len(v.Clues) == 0 {
		return breaker.Clue{}
	}
	return v.Clues[len(v.Clues)-1]
}

// A Trial is an earlier guess, held against one word of the board.
type Trial struct {
	breaker.Clue
	Would   int      // be its count, were that word the password
	Letters []Letter // of the guess; those that would count are marked
}

// Trials holds each guess so far against a word.
func (v WordView) Trials(word string) (trials []Trial) {
	for _, clue := range v.Clues {
		trial := Trial{Clue: clue, Would: v.Rule.Count(clue.Guess, word)}
		trial.Letters = markLetters(v.Rule, word, clue.Guess)
		trials = append(trials, trial)
	}
	return trials
}

// MoreRounds reports whether this is a challenge's round, and not the player's last.
func (s Setup) MoreRounds() bool { return s.Round < s.Rounds }

// AllowsHints is false in a challenge, where the program gives no help of any kind.
func (s Setup) AllowsHints() bool { return s.Challenge == "" }

// hasOneTry is true of a challenge's round, and of a daily puzzle that is not over yet.
func (s Setup) hasOneTry() bool { return s.Challenge != "" || s.DailyDate != "" && s.Earlier == nil }
