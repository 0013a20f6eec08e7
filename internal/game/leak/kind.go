package leak

import (
	"cmp"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
)

const (
	// ID is the name under which the game's results are saved.
	ID accounts.Game = "leak"

	title     = "The leak"
	playEntry = "leak"
)

// Kind returns the game's row in the table of games.
func Kind() game.Kind {
	return game.Kind{
		ID:           ID,
		Title:        title,
		Noun:         "the leak",
		Entries:      []game.Entry{Entry()},
		Open:         open,
		Leaderboards: leaderboards,
		Marks:        marks,
		HasScore:     true,
		IsLong:       true,
	}
}

// Entry returns the game's entry in the menu. Its choice is a level, and by default the easiest.
func Entry() game.Entry {
	return game.Entry{
		ID:        playEntry,
		Label:     title,
		Detail:    "crack stolen passwords",
		About:     "Ten users, and a million guesses.",
		ForGuests: true,
		Start:     startGame,
		Extras: []game.Entry{{
			ID:        "leaks",
			Label:     "Leak levels",
			Detail:    "plain, salted or slow",
			ForGuests: true,
			Ask:       askLevel,
			Start:     startGame,
		}},
	}
}

func askLevel(*game.Player) (game.Question, error) {
	about := func(name string) string { return levels[levelIndex(name)].About }
	choices := game.Choices(LevelNames(), about)
	return game.Question{Prompt: "Level:", Text: "How well did the site keep its passwords?", Choices: choices}, nil
}

func startGame(p *game.Player, levelName string) (game.Running, error) {
	i := levelIndex(cmp.Or(levelName, levels[0].Name))
	if i < 0 {
		return nil, prose.Refusef("The leak has no such level.")
	}
	match, err := game.Begin(p, ID, levels[i].Name, makeUp(levels[i], p.Random))
	if err != nil {
		return nil, err
	}
	return open(p, match)
}
