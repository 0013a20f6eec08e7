package word

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"sync"

	"github.com/breaker/breaker/internal/config"
	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/wordlist"
	"github.com/breaker/breaker/pkg/accounts"
	"github.com/breaker/breaker/pkg/breaker"
)

// hardMode is the mode of the daily puzzle and of challenges.
const hardMode = "hard"

// A Maker makes word games from the config and its word lists. It is safe for concurrent use.
type Maker struct {
	Settings config.WordGame
	Lists    wordlist.Library

	mu     sync.Mutex
	loaded map[listKey]Pool
}

// BoardOptions say which words a board is made of. A zero field leaves the
// choice to the config; any other makes a game practice.
type BoardOptions struct {
	Words    string // a list's name or a file
	Length   int
	Feedback breaker.Rule
}

func (o BoardOptions) isPractice() bool { return o != BoardOptions{} }

// Options choose a word game: a mode or else a variant of the config.
type Options struct {
	BoardOptions
	Mode, Variant string
}

// Start starts a game on a new board.
func (m *Maker) Start(p *game.Player, opts Options) (*Game, error) {
	pool, err := m.Pool(opts)
	if err != nil {
		return nil, err
	}
	board, err := pool.Draw(p.Random)
	if err != nil {
		return nil, err
	}
	secret := board.Pick(p.Random, p.Remembered[accounts.WordGame]) // never the last password again
	p.Remembered[accounts.WordGame] = secret
	level := cmp.Or(opts.Variant, opts.Mode, hardMode)
	match := p.NewMatch(accounts.WordGame, level, pool.Puzzle(board, secret), p.SaveMode(opts.isPractice()))
	return begin(p, match, Setup{IsVariant: opts.Variant != ""})
}

// A Pool is the words and the rules from which boards are drawn.
type Pool struct {
	Words     []string // of one length; they must not be changed
	LeftOut   int      // the list's words of other lengths
	Rule      breaker.Rule
	BoardSize int
	Limit     int // of guesses; 0 is unlimited
	list      listKey
}

// Pool returns the pool of a game.
func (m *Maker) Pool(opts Options) (Pool, error) {
	pool, err := m.EmptyPool(opts)
	if err != nil {
		return Pool{}, err
	}
	loaded, err := m.load(pool.list)
	pool.Words = loaded.Words
	pool.LeftOut = loaded.LeftOut
	return pool, err
}

// EmptyPool returns the pool of a game without its words.
func (m *Maker) EmptyPool(opts Options) (Pool, error) {
	variant, isVariant := m.Settings.Variants[opts.Variant]
	if !isVariant {
		mode, isMode := m.Settings.Modes[cmp.Or(opts.Mode, hardMode)]
		if !isMode || opts.Variant != "" {
			return Pool{}, prose.Refusef("There is no such game.")
		}
		variant = config.Variant{Words: m.Settings.Words, Feedback: m.Settings.Feedback, Guesses: mode.Guesses}
	}
	return Pool{
		Rule:      cmp.Or(opts.Feedback, variant.Feedback),
		BoardSize: cmp.Or(variant.BoardSize, m.Settings.BoardSize),
		Limit:     variant.Guesses,
		list:      listKey{name: cmp.Or(opts.Words, variant.Words), length: cmp.Or(opts.Length, variant.Length)},
	}, nil
}

type listKey struct {
	name   string
	length int
}

// load reads each list once, and returns a pool that has only its words.
func (m *Maker) load(key listKey) (Pool, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if pool, loaded := m.loaded[key]; loaded {
		return pool, nil
	}
	words, err := m.Lists.Load(key.name, Reserved()...)
	if err != nil {
		return Pool{}, err
	}
	pool, err := Pool{}.WithWords(words, key.length)
	if err != nil {
		err = fmt.Errorf("the word list %s has %w", key.name, err)
		return Pool{}, prose.WithHint(err, "Leave out the length to use the list's commonest.")
	}
	if m.loaded == nil {
		m.loaded = map[listKey]Pool{}
	}
	m.loaded[key] = pool
	return pool, nil
}

// Reserved returns the words that no board may hold, since they are commands.
func Reserved() []string { return []string{string(game.Quit), string(game.Hint), string(game.List)} }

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
