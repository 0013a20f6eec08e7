// Package config merges flags, BREAKER_* variables, the user's file and the
// defaults, in that order of strength, into one validated [Config].
package config

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/breaker/breaker/internal/wordlist"
	"github.com/breaker/breaker/pkg/accounts"
	"github.com/breaker/breaker/pkg/breaker"
	"github.com/breaker/breaker/pkg/numguess"
)

// Config is the settings in force. Its json tags are the keys of the file too.
type Config struct {
	Storage struct {
		Path string `json:"path"`
	} `json:"storage"`
	Terminal struct {
		Plain bool `json:"plain"`
	} `json:"terminal"`
	Breaker  WordGame   `json:"breaker"`
	Number   NumberGame `json:"number"`
	Accounts Accounts   `json:"accounts"`
}

// WordGame is the settings of the word game.
type WordGame struct {
	Words     string              `json:"words"`
	WordLists map[string][]string `json:"word_lists"`
	BoardSize int                 `json:"board_size"`
	Feedback  breaker.Rule        `json:"feedback"`
	Modes     map[string]Mode     `json:"modes"`
	Variants  map[string]Variant  `json:"variants"`

	hasOwnWords bool
}

// HasOwnWords reports whether the user has chosen the word list. A copy of the defaults is no choice.
func (w WordGame) HasOwnWords() bool { return w.hasOwnWords }

// Lists returns the word lists that can be chosen by name.
func (w WordGame) Lists() wordlist.Library { return wordlist.Library{Named: w.WordLists} }

// A Mode is one difficulty of the word game.
type Mode struct {
	Guesses int `json:"guesses"` // 0 is unlimited
}

// A Variant is a word game with its own list and rules.
type Variant struct {
	Words     string       `json:"words"`
	Length    int          `json:"length"` // 0 is the list's commonest
	Feedback  breaker.Rule `json:"feedback"`
	Guesses   int          `json:"guesses"`                      // 0 is unlimited
	BoardSize int          `json:"board_size" config:"optional"` // 0 is that of the other games
}

// VariantNames returns the variants from the most guesses to the fewest.
func (w WordGame) VariantNames() []string {
	return easiestFirst(w.Variants, func(v Variant) float64 { return Mode{v.Guesses}.ease() })
}

func (m Mode) ease() float64 { return cmp.Or(float64(m.Guesses), math.Inf(1)) }

// NumberGame is the settings of the number game.
type NumberGame struct {
	DefaultLevel string           `json:"default_level"`
	StartScore   int              `json:"start_score"`
	Levels       map[string]Level `json:"levels"`
}

// A Level is a [numguess.Level] with keys.
type Level struct {
	Min     int `json:"min"`
	Max     int `json:"max"`
	Trials  int `json:"trials"`
	Penalty int `json:"penalty"`
}

// Rules returns the level as the game takes it.
func (l Level) Rules() numguess.Level { return numguess.Level(l) }

// Accounts is the rules for signing in.
type Accounts struct {
	LoginAttempts int      `json:"login_attempts"`
	LoginLifetime Duration `json:"login_lifetime"`
	Password      struct {
		MinLength    int  `json:"min_length"`
		MaxLength    int  `json:"max_length"`
		Alphanumeric bool `json:"alphanumeric"`
	} `json:"password"`
}

// Options returns the rules as the store takes them.
func (a Accounts) Options() accounts.Options {
	return accounts.Options{
		LoginAttempts: a.LoginAttempts,
		LoginLifetime: time.Duration(a.LoginLifetime),
		Password:      accounts.PasswordRule(a.Password),
	}
}

// A Duration is shown as it is written, not in nanoseconds.
type Duration time.Duration

// MarshalText implements [encoding.TextMarshaler].
func (d Duration) MarshalText() ([]byte, error) { return []byte(time.Duration(d).String()), nil }

// ModeNames returns the modes from the most guesses to the fewest.
func (w WordGame) ModeNames() []string {
	return easiestFirst(w.Modes, Mode.ease)
}

// LevelNames returns the levels by how much of the range a binary search covers.
func (n NumberGame) LevelNames() []string {
	return easiestFirst(n.Levels, func(l Level) float64 {
		covered := math.Exp2(float64(l.Trials)) - 1
		return covered / float64(l.Max-l.Min+1)
	})
}

// easiestFirst gives an order to maps, which lose that of the file.
func easiestFirst[T any](items map[string]T, ease func(T) float64) []string {
	return slices.SortedFunc(maps.Keys(items), func(a, b string) int {
		return cmp.Or(cmp.Compare(ease(items[b]), ease(items[a])), cmp.Compare(a, b))
	})
}
