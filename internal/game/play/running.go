package play

import (
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
)

// A Running game is a [*Word], a [*Number] or a [*Leak], as far as they are alike.
type Running interface {
	// Do carries out what was typed. It returns a refusal if that cost nothing, and any
	// other error if the game cannot go on.
	Do(Command) (Reply, error)
	// Quit gives up. It does nothing to a game that is over.
	Quit() error
	Over() bool
	Guesses() int
	Kind() Game
	// TryID is 0 unless the store keeps the game.
	TryID() int64

	kept() *keeper
}

var errOver = prose.Refusef("That game has ended already.")

// Leave ends the game of a player who has gone without a word. It counts as giving
// up, except in a daily puzzle or a challenge, which stay open and keep their secret.
func Leave(game Running) error {
	if word, isWord := game.(*Word); isWord && word.setup.hasOneTry() {
		return nil
	}
	return game.Quit()
}

// Resume returns the player's game with that [Running.TryID], as the store has it now.
func (u *User) Resume(tryID int64) (Running, error) {
	if u.session == nil {
		return nil, accounts.ErrNoTry
	}
	try, err := u.Player().Try(tryID)
	if err != nil {
		return nil, err
	}
	return u.resume(try)
}

func (u *User) resume(try *accounts.Try) (Running, error) {
	switch try.Game {
	case accounts.NumberGame:
		return newNumber(keeperOf(try), Saved)
	case LeakGame:
		return u.newLeak(keeperOf(try), Saved)
	}
	return resumeWord(try)
}

// OpenGames returns the player's games that are not over, newest first, without the
// daily puzzle and the challenges. The store has none of a guest's.
func (u *User) OpenGames() (games []Running, err error) {
	if u.session == nil {
		return nil, nil
	}
	tries, err := u.Player().OpenGames()
	if err != nil {
		return nil, err
	}
	for _, try := range tries {
		game, err := u.resume(try)
		if err != nil {
			return nil, err
		}
		games = append(games, game)
	}
	return games, nil
}

// Adopt makes a guest's running game the player's own, from its first move on, and
// returns it as such.
func (u *User) Adopt(game Running) (Running, error) {
	try, err := u.Player().BeginGame(game.kept().NewGame)
	if err != nil {
		return nil, err
	}
	return u.resume(try)
}
