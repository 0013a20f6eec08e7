package screen

import (
	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/game/leak"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/pkg/accounts"
)

// boards is the table of the games that have a screen of their own.
var boards = map[accounts.Game]func(game.Running, console.Style) board{
	accounts.WordGame: newWordBoard,
	leak.ID:           newLeakBoard,
}

// A board is one game on the screen.
type board interface {
	// press takes a key. An error means that the game cannot go on.
	press(console.Key) error
	draw(size) frame
}

// CanShow reports whether a game has a screen of its own, and the console room for it.
func CanShow(c *console.Console, running game.Running) bool {
	const leastColumns, leastRows = 44, 16
	return boards[running.AsMatch().Game] != nil && c.CanDraw(leastColumns, leastRows)
}
