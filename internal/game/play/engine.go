// Package play is what both front ends offer a guest or a player: the table of
// games, the menus, and the records of all games. It reads no answer and prints nothing.
package play

import (
	"time"

	"github.com/breaker/breaker/internal/config"
	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/game/leak"
	"github.com/breaker/breaker/internal/game/number"
	"github.com/breaker/breaker/internal/game/word"
	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/internal/wordlist"
	"github.com/breaker/breaker/pkg/accounts"
)

// An Engine is what all players share. It is safe for concurrent use.
type Engine struct {
	Config *config.Config
	Now    func() time.Time
	// Games is the table of games, in the order in which they are shown.
	Games []game.Kind
	// Word and Number serve the commands and the desk, which set up these games in ways that no menu does.
	Word   *word.Maker
	Number number.Maker
}

// NewEngine returns an engine with all the games.
func NewEngine(settings *config.Config, lists wordlist.Library, now func() time.Time) *Engine {
	e := &Engine{Config: settings, Now: now}
	e.Word = &word.Maker{Settings: settings.Breaker, Lists: lists}
	e.Number = number.Maker{Settings: settings.Number}
	e.Games = []game.Kind{
		e.Number.Kind(),
		e.Word.Kind(),
		leak.Kind(),
	}
	return e
}

// GameIDs names the games, for a command's help, which has no config yet.
func GameIDs() []string {
	games := NewEngine(&config.Config{}, wordlist.Library{}, nil).Games
	return slicex.Map(games, func(kind game.Kind) string { return string(kind.ID) })
}

// Kind returns a game's row of the table. For any other ID, such as the empty one that
// stands for all games, it returns a row that cannot be played and shows every column.
func (e *Engine) Kind(id accounts.Game) game.Kind {
	for _, kind := range e.Games {
		if kind.ID == id {
			return kind
		}
	}
	return game.Kind{ID: id, Title: string(id), Noun: string(id), HasScore: true}
}
