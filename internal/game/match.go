package game

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"time"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
)

// A Match is one play of a game: its puzzle and its progress, from which the game can always
// be rebuilt. It saves every move, in the store for a signed-in player and otherwise in memory.
// Each [Running] game embeds one.
type Match struct {
	accounts.NewGame
	SaveMode SaveMode
	// Try is nil unless the store keeps the match.
	Try *accounts.Try
	// HasOneTry says that the player cannot play this puzzle again, so leaving does not give it up.
	HasOneTry bool
	// Rebuild, if set, brings the game's own state in line with the progress. It runs after every move.
	Rebuild func() error
	// MovedAt is the time of the last move. It is zero if the store keeps the match.
	MovedAt time.Time

	now func() time.Time
}

var (
	errOver           = prose.Refusef("That game has ended already.")
	errMovedElsewhere = errors.New("another program has moved since this one last looked")
)

// StoredMatch returns a match that is in the store.
func StoredMatch(try *accounts.Try) *Match {
	match := &Match{NewGame: try.NewGame, Try: try}
	if try.Practice {
		match.SaveMode = Practice
	}
	return match
}

// Store puts the match into a signed-in player's store, as far as it has come.
func (m *Match) Store(p *Player) (err error) {
	m.Try, err = p.Account().BeginGame(m.NewGame)
	return err
}

// AsMatch returns the match itself, for a caller who has only the [Running] game that embeds it.
func (m *Match) AsMatch() *Match { return m }

// Quote returns no price. A game whose moves have a price defines its own Quote, which must spend nothing.
func (m *Match) Quote(Command) Quote { return Quote{} }

// Over reports whether the game was won, lost or quit.
func (m *Match) Over() bool { return m.Progress.Outcome != "" }

// Won reports whether the game was won.
func (m *Match) Won() bool { return m.Progress.Outcome == accounts.Won }

// Lost reports whether the game was played to its end and lost.
func (m *Match) Lost() bool { return m.Progress.Outcome == accounts.Lost }

// Guesses returns how many moves have counted.
func (m *Match) Guesses() int { return len(m.Progress.Guesses) }

// Move applies change and saves the result. It retries if another program moved first.
// The game is afterwards rebuilt from what was saved, so a clue that is not saved is never shown.
func (m *Match) Move(change func(next *accounts.Progress) error) error {
	for !m.Over() {
		next := m.Progress.Clone()
		err := change(&next)
		if err == nil {
			err = m.save(next)
		}
		if m.Rebuild != nil {
			if err := m.Rebuild(); err != nil {
				return err
			}
		}
		if !errors.Is(err, errMovedElsewhere) {
			return err
		}
	}
	return errOver
}

func (m *Match) save(next accounts.Progress) error {
	if m.Try == nil {
		m.Progress = next
		m.MovedAt = m.now()
		return nil
	}
	err := m.Try.Update(func(latest *accounts.Progress) error {
		if !reflect.DeepEqual(*latest, m.Progress) {
			return errMovedElsewhere
		}
		*latest = next
		return nil
	})
	m.Progress = m.Try.Progress
	if err == nil || errors.Is(err, accounts.ErrInvalid) {
		return err
	}
	return fmt.Errorf("the move was not saved, so it does not count: %w", err)
}

// Quit gives up. It does nothing to a game that is over.
func (m *Match) Quit() error { return m.QuitWith(func(*accounts.Progress) {}) }

// QuitWith is [Match.Quit] for a game that has more to save, such as a score, which finish adds.
func (m *Match) QuitWith(finish func(next *accounts.Progress)) error {
	err := m.Move(func(next *accounts.Progress) error {
		next.Outcome = accounts.Quit
		finish(next)
		return nil
	})
	if errors.Is(err, errOver) {
		return nil
	}
	return err
}

// WonOrLost returns the outcome of a game that was played to its end.
func WonOrLost(won bool) accounts.Outcome {
	if won {
		return accounts.Won
	}
	return accounts.Lost
}

// Decode reads the details of a puzzle or a progress. Without details, it returns the zero value.
func Decode[Details any](saved json.RawMessage) (details Details, err error) {
	if saved == nil {
		return details, nil
	}
	if err := json.Unmarshal(saved, &details); err != nil {
		return details, Damaged(err)
	}
	return details, nil
}

// Damaged explains why a saved game cannot be rebuilt.
func Damaged(err error) error { return fmt.Errorf("a saved game is damaged: %w", err) }
