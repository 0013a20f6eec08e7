package play

import (
	"cmp"
	"fmt"
	"math/rand/v2"

	"github.com/breaker/breaker/internal/config"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
	"github.com/breaker/breaker/pkg/breaker"
)

// hardMode is the mode of the daily puzzle and of challenges.
const hardMode = "hard"

// BoardOptions say which words a board is made of. A zero field leaves the
// choice to the config; any other makes a game practice.
type BoardOptions struct {
	Words    string // a list's name or a file
	Length   int
	Feedback breaker.Rule
}

// WordOptions choose a word game: a mode or else a variant of the config.
type WordOptions struct {
	BoardOptions
	Mode, Variant string
}

// Modes returns those of the word game, easiest first.
func (e *Engine) Modes() []Choice {
	settings := e.Config.Breaker
	about := func(name string) string { return allowance(settings.Modes[name].Guesses) }
	return choices(settings.ModeNames(), about)
}

// Variants returns the further puzzles, easiest first.
func (e *Engine) Variants() []Choice {
	settings := e.Config.Breaker
	return choices(settings.VariantNames(), func(name string) string { return aboutVariant(settings.Variants[name]) })
}

// A Deck is all that a board is drawn from.
type Deck struct {
	Words     []string // of one length; they must not be changed
	LeftOut   int      // the list's words of other lengths
	Rule      breaker.Rule
	BoardSize int
	Limit     int // of guesses; 0 is unlimited
}

// Deck returns that of a game. A front end calls it to learn of a bad list
// before it says anything.
func (e *Engine) Deck(opts WordOptions) (Deck, error) {
	variant, err := e.variant(opts)
	if err != nil {
		return Deck{}, err
	}
	deck, err := e.load(listKey{name: cmp.Or(opts.Words, variant.Words), length: cmp.Or(opts.Length, variant.Length)})
	deck.Rule = cmp.Or(opts.Feedback, variant.Feedback)
	deck.BoardSize = cmp.Or(variant.BoardSize, e.Config.Breaker.BoardSize)
	deck.Limit = variant.Guesses
	return deck, err
}

// variant returns the chosen one, or else the chosen mode in the form of one.
func (e *Engine) variant(opts WordOptions) (config.Variant, error) {
	settings := e.Config.Breaker
	if variant, known := settings.Variants[opts.Variant]; known {
		return variant, nil
	}
	mode, known := settings.Modes[cmp.Or(opts.Mode, hardMode)]
	if !known || opts.Variant != "" {
		return config.Variant{}, prose.Refusef("There is no such game.")
	}
	return config.Variant{Words: settings.Words, Feedback: settings.Feedback, Guesses: mode.Guesses}, nil
}

type listKey struct {
	name   string
	length int
}

// load reads each list once, and returns a deck that has only its words.
func (e *Engine) load(key listKey) (Deck, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if deck, loaded := e.loaded[key]; loaded {
		return deck, nil
	}
	words, err := e.Lists.LoadForGames(key.name, ReservedWords()...)
	if err != nil {
		return Deck{}, err
	}
	deck, err := Deck{}.WithWords(words, key.length)
	if err != nil {
		err = fmt.Errorf("the word list %s has %w", key.name, err)
		return Deck{}, prose.WithHint(err, "Leave out the length to use the list's commonest.")
	}
	if e.loaded == nil {
		e.loaded = map[listKey]Deck{}
	}
	e.loaded[key] = deck
	return deck, nil
}

// ReservedWords returns those that no board may hold, since they are commands.
func ReservedWords() []string { return []string{string(Quit), string(Hint), string(List)} }

// WithWords returns the deck with those of a list's words that have a length, or
// for 0 the commonest.
func (d Deck) WithWords(list []string, length int) (Deck, error) {
	d.Words = breaker.OfLength(list, length)
	d.LeftOut = len(list) - len(d.Words)
	if len(d.Words) == 0 {
		return Deck{}, fmt.Errorf("no word of %s", letters(length))
	}
	return d, nil
}

// Draw returns a new board, winnable if one can be found.
func (d Deck) Draw(random *rand.Rand) (*breaker.Board, error) {
	return breaker.Draw(d.Words, d.Rule, d.BoardSize, d.Limit, random)
}

// Puzzle returns a board and its password as the store keeps them.
func (d Deck) Puzzle(board *breaker.Board, secret string) accounts.Puzzle {
	return accounts.Puzzle{
		Words:  board.Words(),
		Secret: secret,
		Rule:   string(d.Rule),
		Limit:  d.Limit,
		Proved: board.Winnable(d.Limit),
	}
}

// StartWord starts a game on a new board.
func (s *Seat) StartWord(opts WordOptions) (*Word, error) {
	deck, err := s.Deck(opts)
	if err != nil {
		return nil, err
	}
	board, err := deck.Draw(s.random)
	if err != nil {
		return nil, err
	}
	secret := board.Pick(s.random, s.previous)
	s.previous = secret
	setup := Setup{
		Level:     cmp.Or(opts.Variant, opts.Mode, hardMode),
		IsVariant: opts.Variant != "",
		SaveMode:  s.SaveMode(opts.BoardOptions),
	}
	w, err := newWord(setup, deck.Puzzle(board, secret))
	if err != nil {
		return nil, err
	}
	w.result, err = s.newResult(accounts.WordGame, setup.Level, setup.SaveMode)
	return w, err
}
