package play

import (
	"errors"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
)

// ErrUnknownGame refuses a game in the store that has no row in the table of games.
var ErrUnknownGame = prose.NewError(prose.NotFound, "That game cannot be opened",
	"Another program saved it, and this breaker has no game of its kind.")

// A User is a player at an engine. It is not safe for concurrent use.
type User struct {
	*Engine
	Player *game.Player
}

// NewUser returns the holder of a session, or a guest if that is nil.
func (e *Engine) NewUser(session *accounts.Session) *User {
	return &User{Engine: e, Player: game.NewPlayer(session, e.Now)}
}

// IsGuest reports whether the user has no account to save to. The admin plays as a guest too.
func (u *User) IsGuest() bool { return u.Player.Account() == nil }

// Resume returns the player's game with the ID of its [game.Match.Try], as the store has it now.
func (u *User) Resume(tryID int64) (game.Running, error) {
	if u.IsGuest() {
		return nil, accounts.ErrNoTry
	}
	try, err := u.Player.Account().Try(tryID)
	if err != nil {
		return nil, err
	}
	return u.open(try)
}

func (u *User) open(try *accounts.Try) (game.Running, error) {
	kind := u.Kind(try.Game)
	if kind.Open == nil {
		return nil, ErrUnknownGame
	}
	return kind.Open(u.Player, game.StoredMatch(try))
}

// OpenGames returns the player's games that are not over, newest first, without the daily puzzle
// and the challenges. It leaves out a game of an unknown kind, which must not keep them from the menu.
func (u *User) OpenGames() (games []game.Running, err error) {
	if u.IsGuest() {
		return nil, nil
	}
	tries, err := u.Player.Account().OpenGames()
	if err != nil {
		return nil, err
	}
	for _, try := range tries {
		running, err := u.open(try)
		if errors.Is(err, ErrUnknownGame) {
			continue
		}
		if err != nil {
			return nil, err
		}
		games = append(games, running)
	}
	return games, nil
}

// Adopt makes a guest's game the player's own, from its first move on, and returns it as such.
func (u *User) Adopt(running game.Running) (_ game.Running, err error) {
	var try *accounts.Try
	if match := running.AsMatch(); match.Over() {
		try, err = u.Player.Account().KeepGame(match.NewGame, match.MovedAt)
	} else {
		try, err = u.Player.Account().BeginGame(match.NewGame)
	}
	if err != nil {
		return nil, err
	}
	return u.open(try)
}
