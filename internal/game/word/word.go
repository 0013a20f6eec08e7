// Package word is the word game: its boards, the daily puzzle and the challenges, its moves,
// its sentences and its leaderboards. The rules and the solver are in [breaker].
package word

import (
	"cmp"
	"slices"
	"time"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/pkg/accounts"
)

// The IDs of the game's entries in the menu.
const (
	modesEntry     = "word"
	variantsEntry  = "puzzles"
	dailyEntry     = "daily"
	challengeEntry = "challenge"
)

// Title is the game's name.
const Title = "Password Breaker"

// Kind returns the game's row in the table of games.
func (m *Maker) Kind() game.Kind {
	return game.Kind{
		ID:    accounts.WordGame,
		Title: Title,
		Noun:  "the word game",
		Entries: []game.Entry{
			m.Entry(Options{}), m.DailyEntry(time.Time{}, BoardOptions{}), m.variantsEntry(), ChallengeEntry(""),
		},
		Open:         open,
		Leaderboards: leaderboards,
		Marks:        marks,
		Daily:        dailyLabel,
		Modes:        slices.Concat(m.Settings.ModeNames(), m.Settings.VariantNames()),
	}
}

// Entry returns the entry of games on new boards. Unless opts has a mode or a variant, its choice is a mode.
func (m *Maker) Entry(opts Options) game.Entry {
	entry := game.Entry{
		ID:         modesEntry,
		Label:      Title,
		Detail:     "guess the word",
		About:      "One word on the board is the password.",
		ForGuests:  true,
		Welcome:    Welcome,
		IsPractice: opts.isPractice(),
		Start: func(p *game.Player, mode string) (game.Running, error) {
			return m.Start(p, Options{opts.BoardOptions, cmp.Or(opts.Mode, mode), opts.Variant})
		},
	}
	if opts.Mode == "" && opts.Variant == "" {
		entry.Ask = func(*game.Player) (game.Question, error) { return m.askMode(opts) }
	}
	return entry
}

// askMode loads the word list too, so that a bad one is refused before anything is asked.
func (m *Maker) askMode(opts Options) (game.Question, error) {
	_, err := m.Pool(opts)
	about := func(name string) string { return allowance(m.Settings.Modes[name].Guesses) }
	return game.Question{
		Prompt:          "Mode:",
		Title:           Welcome,
		Text:            "Choose a mode.",
		Choices:         game.Choices(m.Settings.ModeNames(), about),
		IsAskedEachGame: true,
	}, err
}

func (m *Maker) variantsEntry() game.Entry {
	return game.Entry{
		ID:        variantsEntry,
		Label:     "More puzzles",
		About:     "A new board every game.",
		ForGuests: true,
		Welcome:   Welcome,
		Ask: func(*game.Player) (game.Question, error) {
			return game.Question{Prompt: "Puzzle:", Text: "Choose a puzzle.", Choices: m.Variants()}, nil
		},
		Start: func(p *game.Player, variant string) (game.Running, error) {
			return m.Start(p, Options{Variant: variant})
		},
	}
}

// Variants returns the further puzzles, easiest first.
func (m *Maker) Variants() []game.Choice {
	about := func(name string) string { return aboutVariant(m.Settings.Variants[name]) }
	return game.Choices(m.Settings.VariantNames(), about)
}
