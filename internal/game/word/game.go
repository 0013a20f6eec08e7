package word

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
	"github.com/breaker/breaker/pkg/breaker"
)

// A Game is a word game in progress. A move returns a refusal if it cost
// nothing, and any other error if the game cannot go on.
type Game struct {
	*game.Match
	setup Setup
	board *breaker.Board
	rules *breaker.Game

	Advice         Advice // of the last hint
	MovedElsewhere bool   // the last guess found others that another program had made
}

// A Setup says which kind of word game is played. Its JSON form is part of the store's format.
type Setup struct {
	IsVariant     bool         `json:"variant,omitempty"`
	DailyDate     string       `json:"date,omitempty"`    // empty unless it is a daily puzzle
	Earlier       *DailyResult `json:"earlier,omitempty"` // nil unless it is practice after the day's try
	Challenge     string       `json:"-"`                 // empty unless it is the player's Round of Rounds in one
	ChallengeID   int64        `json:"-"`
	Round, Rounds int          `json:"-"`
}

// AllowsHints is false in a challenge, where the program gives no help of any kind.
func (s Setup) AllowsHints() bool { return s.Challenge == "" }

// begin starts a game on a new match. The store keeps it if it is to be saved, or is a
// player's practice at today's puzzle.
func begin(p *game.Player, match *game.Match, more Setup) (_ *Game, err error) {
	if match.Puzzle.Details, err = json.Marshal(more); err != nil {
		return nil, err
	}
	g, err := newGame(match)
	if err != nil || match.SaveMode != game.Saved && more.Earlier == nil {
		return g, err
	}
	return g, match.Store(p)
}

func open(_ *game.Player, match *game.Match) (game.Running, error) { return newGame(match) }

func newGame(match *game.Match) (*Game, error) {
	setup, err := game.Decode[Setup](match.Puzzle.Details)
	if err != nil {
		return nil, err
	}
	if try := match.Try; try != nil {
		setup.Challenge = try.Challenge
		setup.ChallengeID = try.ChallengeID
		setup.Round = try.Round
		setup.Rounds = try.Rounds
		setup.DailyDate = cmp.Or(try.DailyDate, setup.DailyDate)
	}
	g := &Game{Match: match, setup: setup}
	match.HasOneTry = setup.Challenge != "" || setup.DailyDate != "" && setup.Earlier == nil
	match.Rebuild = g.replayGuesses
	return g, g.newBoard()
}

// newBoard also frees what the solver has worked out, which is most of a game's memory.
func (g *Game) newBoard() (err error) {
	if g.board, err = breaker.NewBoard(g.Puzzle.Words, breaker.Rule(g.Puzzle.Rule)); err != nil {
		return err
	}
	return g.replayGuesses()
}

func (g *Game) replayGuesses() (err error) {
	if g.rules, err = breaker.NewGame(g.board, g.Puzzle.Secret, g.Puzzle.Limit); err != nil {
		return err
	}
	for _, guess := range g.Progress.Guesses {
		if _, err := g.rules.Guess(guess); err != nil {
			return game.Damaged(err)
		}
	}
	return nil
}

// Do carries out a command. A note may be both made in part and refused.
func (g *Game) Do(command game.Command) (game.Verb, error) {
	switch command.Verb {
	case game.Quit:
		return game.VerbUnless(game.Quit, g.Quit())
	case game.List:
		return game.List, nil
	case game.Note:
		return g.takeNotes(command.Text)
	case game.Hint:
		return game.VerbUnless(game.Hint, g.hint())
	}
	err := g.Guess(command.Text)
	if command.Verb == game.Help && prose.IsRefusal(err) { // among words of four letters, it is a guess
		return game.Help, nil
	}
	return game.VerbUnless(game.Guess, err)
}

// Guess plays what was typed.
func (g *Game) Guess(text string) error {
	known := g.Guesses()
	return g.Move(func(next *accounts.Progress) error {
		word, err := resolveGuess(g.board, text)
		if err != nil {
			return err
		}
		clue, err := g.rules.Guess(word)
		switch {
		case errors.Is(err, breaker.ErrRepeated):
			return prose.Refusef("You have already tried that word, so it is not counted.")
		case errors.Is(err, breaker.ErrLength):
			return prose.Refusef("The password has %s, so that guess is not counted.", letters(g.board.Length()))
		case err != nil:
			return prose.Refusef("Type one word of %s and nothing else.", letters(g.board.Length()))
		}
		g.MovedElsewhere = len(next.Guesses) > known
		next.Guesses = append(next.Guesses, clue.Guess)
		if g.rules.Over() {
			next.Outcome = game.WonOrLost(g.rules.Won())
		}
		if g.rules.Over() || g.DailyDate != "" { // midnight may end a daily with no further move
			g.rate(next)
		}
		return nil
	})
}

// Quit gives up, and rates the guesses that were made. It does nothing to a game that is over.
func (g *Game) Quit() error { return g.QuitWith(g.rate) }

// takeNotes reads "-one two +three": a sign holds until the next.
func (g *Game) takeNotes(text string) (done game.Verb, refusal error) {
	crossed := true
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		if word[0] == '-' || word[0] == '+' {
			crossed = word[0] == '-'
			word = word[1:]
		}
		if word == "" {
			continue
		}
		err := g.CrossOut(word, crossed)
		switch {
		case err == nil:
			done = game.Note
		case prose.IsRefusal(err):
			refusal = cmp.Or(refusal, err)
		default:
			return "", err
		}
	}
	if done == "" && refusal == nil {
		return game.Help, nil
	}
	return done, refusal
}

// CrossOut notes that a word of the board is ruled out, or takes that back. It
// is free, and does not make the game assisted.
func (g *Game) CrossOut(text string, crossed bool) error {
	word, found := g.board.Find(text)
	if !found {
		return prose.Refusef("%q is not on the board.", prose.Shorten(text))
	}
	return g.Move(func(next *accounts.Progress) error {
		isWord := func(other string) bool { return other == word }
		next.Crossed = slices.DeleteFunc(next.Crossed, isWord)
		if crossed {
			next.Crossed = append(next.Crossed, word)
		}
		return nil
	})
}

// IsCrossed reports whether text is a word that the player has crossed out.
func (g *Game) IsCrossed(text string) bool {
	word, found := g.board.Find(text)
	return found && slices.Contains(g.Progress.Crossed, word)
}

// Advice is the guess that the solver suggests.
type Advice struct {
	breaker.Plan
	// Assists says that this hint is what makes a saved game count as assisted.
	Assists bool
}

// hint makes the game assisted, and only then asks the solver.
func (g *Game) hint() error {
	if !g.setup.AllowsHints() {
		return prose.Refusef("There are no hints in a challenge.")
	}
	assists := false
	err := g.Move(func(next *accounts.Progress) error {
		assists = g.HintCosts()
		next.Assisted = true
		next.Skill = nil
		return nil
	})
	if err != nil {
		return err
	}
	g.Advice = Advice{Plan: g.rules.Hint(), Assists: assists}
	return nil
}

// HintCosts reports whether a hint would make a saved game count as assisted.
func (g *Game) HintCosts() bool {
	return g.setup.AllowsHints() && g.SaveMode == game.Saved && !g.Progress.Assisted
}
