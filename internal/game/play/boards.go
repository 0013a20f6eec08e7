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

// Modes returns the word game's modes, easiest first.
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

// A Pool is the words and the rules from which boards are drawn.
type Pool struct {
	Words     []string // of one length; they must not be changed
	LeftOut   int      // the list's words of other lengths
	Rule      breaker.Rule
	BoardSize int
	Limit     int // of guesses; 0 is unlimited
}

// Pool returns the pool of a game. A front end calls it first, so that it learns
// of a bad word list before it has said anything.
func (e *Engine) Pool(opts WordOptions) (Pool, error) {
	variant, err := e.variant(opts)
	if err != nil {
		return Pool{}, err
	}
	loaded, err := e.load(listKey{name: cmp.Or(opts.Words, variant.Words), length: cmp.Or(opts.Length, variant.Length)})
	pool := e.rules(variant, opts)
	pool.Words = loaded.Words
	pool.LeftOut = loaded.LeftOut
	return pool, err
}

// Rules returns the pool of a game without its words.
func (e *Engine) Rules(opts WordOptions) (Pool, error) {
	variant, err := e.variant(opts)
	return e.rules(variant, opts), err
}

func (e *Engine) rules(variant config.Variant, opts WordOptions) Pool {
	return Pool{
		Rule:      cmp.Or(opts.Feedback, variant.Feedback),
		BoardSize: cmp.Or(variant.BoardSize, e.Config.Breaker.BoardSize),
		Limit:     variant.Guesses,
	}
}

// variant returns the chosen variant, or else the chosen mode written as a variant.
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

// load reads each list once, and returns a pool that has only its words.
func (e *Engine) load(key listKey) (Pool, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if pool, loaded := e.loaded[key]; loaded {
		return pool, nil
	}
	words, err := e.Lists.LoadForGames(key.name, ReservedWords()...)
	if err != nil {
		return Pool{}, err
	}
	pool, err := Pool{}.WithWords(words, key.length)
	if err != nil {
		err = fmt.Errorf("the word list %s has %w", key.name, err)
		return Pool{}, prose.WithHint(err, "Leave out the length to use the list's commonest.")
	}
	if e.loaded == nil {
		e.loaded = map[listKey]Pool{}
	}
	e.loaded[key] = pool
	return pool, nil
}

// ReservedWords returns the words that no board may hold, since they are commands.
func ReservedWords() []string { return []string{string(Quit), string(Hint), string(List)} }

// WithWords returns the pool with other words: those of list that have the given
// length. A length of 0 means the list's commonest.
func (p Pool) WithWords(list []string, length int) (Pool, error) {
	p.Words = breaker.OfLength(list, length)
	p.LeftOut = len(list) - len(p.Words)
	if len(p.Words) == 0 {
		return Pool{}, fmt.Errorf("no word of %s", letters(length))
	}
	return p, nil
}

// Draw returns a new board, winnable if one can be found.
func (p Pool) Draw(random *rand.Rand) (*breaker.Board, error) {
	return breaker.Draw(p.Words, p.Rule, p.BoardSize, p.Limit, random)
}

// Puzzle returns a board and its password as the store keeps them.
func (p Pool) Puzzle(board *breaker.Board, secret string) accounts.Puzzle {
	return accounts.Puzzle{
		Words:  board.Words(),
		Secret: secret,
		Rule:   string(p.Rule),
		Limit:  p.Limit,
		Proved: board.Winnable(p.Limit),
	}
}

// StartWord starts a game on a new board.
func (u *User) StartWord(opts WordOptions) (*Word, error) {
	pool, err := u.Pool(opts)
	if err != nil {
		return nil, err
	}
	board, err := pool.Draw(u.random)
	if err != nil {
		return nil, err
	}
	secret := board.Pick(u.random, u.previous)
	u.previous = secret
	setup := Setup{
		Level:     cmp.Or(opts.Variant, opts.Mode, hardMode),
		IsVariant: opts.Variant != "",
		SaveMode:  u.SaveMode(opts.BoardOptions),
	}
	return u.startWord(setup, pool.Puzzle(board, secret))
}
