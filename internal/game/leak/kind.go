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
		Daily:        dailyTitle,
		Open:         open,
		Leaderboards: leaderboards,
		Marks:        marks,
		HasScore:     true,
		IsLong:       true,
	}
}

// Entry returns the game's entry in the menu. Its choice is a level, by default the easiest, or the daily leak.
func Entry() game.Entry {
	return game.Entry{
		ID:          playEntry,
		Label:       title,
		Detail:      "crack stolen passwords",
		ScriptAlias: "Leak levels",
		ForGuests:   true,
		Offer:       offer,
		Ask:         askLevel,
		Start:       startGame,
	}
}

func offer(p *game.Player, choice string) (game.Offer, error) {
	return game.Offer{About: "Ten users, their clues, and a budget of guesses.", HasOneTry: isDaily(p, choice)}, nil
}

func isDaily(p *game.Player, choice string) bool { return choice == dailyChoice && p.Account() != nil }

// askLevel offers the daily leak only to a player, since a guest at a shared menu could spoil it for the class.
func askLevel(p *game.Player) (game.Question, error) {
	about := func(name string) string { return levels[levelIndex(name)].About }
	question := game.Question{Prompt: "Level:", Text: "How well did the site keep its passwords?"}
	question.Choices = game.Choices(LevelNames(), about)
	if p.Account() == nil {
		return question, nil
	}
	daily, err := offerDaily(p)
	question.Choices = append(question.Choices, daily)
	return question, err
}

func startGame(p *game.Player, levelName string) (game.Running, error) {
	if isDaily(p, levelName) {
		return startDaily(p)
	}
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
