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

// The words that a player can type in place of a guess, and so no board holds.
const (
	QuitCommand = "quit"
	HintCommand = "hint"
	ListCommand = "list"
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
	return choices(settings.ModeNames(), func(name string) string { return allowance(settings.Modes[name].Guesses) })
}

// Variants returns the further puzzles, easiest first.
func (e *Engine) Variants() []Choice {
	settings := e.Config.Breaker
	return choices(settings.VariantNames(), func(name string) string { return aboutVariant(settings.Variants[name]) })
}

// A deck is all that a board is drawn from.
type deck struct {
	words       []string
	rule        breaker.Rule
	size, limit int
}

// Words returns the whole list that a game's boards are drawn from, and its rule.
// A front end calls it to learn of a bad list before it says anything.
func (e *Engine) Words(opts WordOptions) ([]string, breaker.Rule, error) {
	d, err := e.deck(opts)
	return d.words, d.rule, err
}

func (e *Engine) deck(opts WordOptions) (deck, error) {
	settings := e.Config.Breaker
	mode, isMode := settings.Modes[cmp.Or(opts.Mode, hardMode)]
	variant, isVariant := settings.Variants[opts.Variant]
	if !isMode || !isVariant && opts.Variant != "" {
		return deck{}, Refusal("There is no such game.")
	}
	if !isVariant {
		variant = config.Variant{Words: settings.Words, Feedback: settings.Feedback, Guesses: mode.Guesses}
	}
	words, err := e.load(listKey{cmp.Or(opts.Words, variant.Words), cmp.Or(opts.Length, variant.Length)})
	return deck{words, cmp.Or(opts.Feedback, variant.Feedback), cmp.Or(variant.BoardSize, settings.BoardSize), variant.Guesses}, err
}

type listKey struct {
	name   string
	length int
}

// load reads each list once. The caller must not change it.
func (e *Engine) load(key listKey) ([]string, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if words, loaded := e.loaded[key]; loaded {
		return words, nil
	}
	words, err := e.Lists.Load(key.name, QuitCommand, HintCommand, ListCommand)
	if err != nil {
		return nil, err
	}
	words = breaker.OfLength(words, key.length)
	if len(words) == 0 {
		err = fmt.Errorf("the word list %s has no word of %s", key.name, letters(key.length))
		return nil, prose.WithHint(err, "Leave out the length to use the list's commonest.")
	}
	if e.loaded == nil {
		e.loaded = map[listKey][]string{}
	}
	e.loaded[key] = words
	return words, nil
}

func (d deck) draw(random *rand.Rand) (*breaker.Board, error) {
	return breaker.Draw(d.words, d.rule, d.size, d.limit, random)
}

func (d deck) puzzle(board *breaker.Board, secret string) accounts.Puzzle {
	return accounts.Puzzle{Words: board.Words(), Secret: secret, Rule: string(d.rule), Limit: d.limit, Proved: board.Winnable(d.limit)}
}

// StartWord starts a game on a new board.
func (s *Seat) StartWord(opts WordOptions) (*Word, error) {
	d, err := s.deck(opts)
	if err != nil {
		return nil, err
	}
	board, err := d.draw(s.random)
	if err != nil {
		return nil, err
	}
	s.previous = board.Pick(s.random, s.previous)
	about := Occasion{Level: cmp.Or(opts.Variant, opts.Mode, hardMode), IsVariant: opts.Variant != "", Keeping: s.Keeping(opts.BoardOptions)}
	w, err := newWord(about, d.puzzle(board, s.previous))
	if err != nil {
		return nil, err
	}
	w.record, err = s.newRecord(accounts.WordGame, about.Level, about.Keeping)
	return w, err
}
