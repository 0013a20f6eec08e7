// Package number is the number game: its levels, its moves and its sentences. The rules are in [numguess].
package number

import (
	"fmt"

	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/config"
	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
)

// The IDs of the game's entries in the menu.
const (
	PlayEntry       = "number"
	DifficultyEntry = "difficulty"
	ScoresEntry     = "scores"
)

const title = "Guess the number"

var errNoLevel = prose.Refusef("There is no such level.")

// A Maker makes number games at the levels of the config.
type Maker struct{ Settings config.NumberGame }

// Kind returns the game's row in the table of games.
func (m Maker) Kind() game.Kind {
	return game.Kind{
		ID:           accounts.NumberGame,
		Title:        title,
		Noun:         "the number game",
		Entries:      []game.Entry{m.Entry()},
		Open:         open,
		HasScore:     true,
		HasShortList: true,
	}
}

// Entry returns the game's entry in the menu. Its choice is a level, and by default the player's own.
func (m Maker) Entry() game.Entry {
	return game.Entry{
		ID:        PlayEntry,
		Label:     "Play",
		Detail:    "guess the number",
		About:     "A few trials, and each miss costs points.",
		ForGuests: true,
		Start:     m.start,
		PlaysOnce: true,
		Extras: []game.Entry{
			{ID: DifficultyEntry, Label: "Difficulty", ForGuests: true, Ask: m.askLevel, Set: m.SetLevel},
			{ID: ScoresEntry, Label: "Show scores", Scores: m.Scores},
		},
	}
}

// Scores returns a signed-in player's last five results.
func (m Maker) Scores(p *game.Player) (game.Scores, error) {
	const latest = 5
	results, err := p.Account().Results(accounts.NumberGame, latest)
	return game.Scores{Kind: m.Kind(), Results: results}, err
}

// Level returns the player's difficulty. The default stands in if they have
// chosen none, or the config no longer has it.
func (m Maker) Level(p *game.Player) (level string, err error) {
	level = p.Remembered[accounts.NumberGame]
	if p.Account() != nil {
		level, err = p.Account().Level()
	}
	if _, known := m.Settings.Levels[level]; !known {
		level = m.Settings.DefaultLevel
	}
	return level, err
}

// SetLevel keeps a difficulty, and returns a sentence that says so.
func (m Maker) SetLevel(p *game.Player, level string) (string, error) {
	if _, known := m.Settings.Levels[level]; !known {
		return "", errNoLevel
	}
	p.Remembered[accounts.NumberGame] = level
	if p.Account() != nil {
		if err := p.Account().SetLevel(level); err != nil {
			return "", err
		}
	}
	return fmt.Sprintf("Difficulty set to %s: %s.", level, m.aboutLevel(level)), nil
}

func (m Maker) askLevel(p *game.Player) (game.Question, error) {
	current, err := m.Level(p)
	return game.Question{
		Prompt:  "Difficulty:",
		Text:    "Choose a level for the number game.",
		Choices: game.Choices(m.Settings.LevelNames(), m.aboutLevel),
		Current: current,
	}, err
}

func (m Maker) aboutLevel(name string) string {
	level := m.Settings.Levels[name]
	return fmt.Sprintf("%d to %d, %s", level.Min, level.Max, trials(level.Trials))
}

func trials(n int) string { return english.Plural(n, "trial", "trials") }

func (m Maker) start(p *game.Player, levelName string) (_ game.Running, err error) {
	if levelName == "" {
		if levelName, err = m.Level(p); err != nil {
			return nil, err
		}
	}
	level, known := m.Settings.Levels[levelName]
	if !known {
		return nil, errNoLevel
	}
	secret := level.Rules().Pick(p.Random)
	match, err := game.Begin(p, accounts.NumberGame, levelName, puzzle{level, m.Settings.StartScore, secret})
	if err != nil {
		return nil, err
	}
	return open(p, match)
}
