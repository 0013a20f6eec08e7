package game

import (
	"encoding/json"
	"math/rand/v2"
	"time"

	"github.com/breaker/breaker/pkg/accounts"
)

// A Player is a guest, or someone who is signed in. Neither it nor its games are safe for concurrent use.
type Player struct {
	Session *accounts.Session // nil for a guest
	Now     func() time.Time
	Random  *rand.Rand
	// Remembered is what each game keeps in memory from one match to the next.
	Remembered map[accounts.Game]string

	isSeeded bool
}

// NewPlayer returns the holder of a session, or a guest if that is nil.
func NewPlayer(session *accounts.Session, now func() time.Time) *Player {
	return &Player{Session: session, Now: now, Random: NewRandom(), Remembered: map[accounts.Game]string{}}
}

// NewRandom returns a source for boards and secrets that differs at each call.
func NewRandom() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }

// Seed makes the games to come practice, and the same on every platform.
func (p *Player) Seed(seed int64) {
	p.Random = rand.New(rand.NewPCG(uint64(seed), 0))
	p.isSeeded = true
}

// Account returns the player's account. It is nil for a guest and for the admin, who plays as one.
func (p *Player) Account() *accounts.Player {
	if p.Session == nil {
		return nil
	}
	return p.Session.Player()
}

// A SaveMode says whether a game is saved, or else why not.
type SaveMode int

// The save modes.
const (
	Saved SaveMode = iota
	Practice
	Guest
)

// SaveMode says whether the player's next game would be saved.
func (p *Player) SaveMode(isPractice bool) SaveMode {
	switch {
	case p.isSeeded || isPractice:
		return Practice
	case p.Account() == nil:
		return Guest
	}
	return Saved
}

// Note explains to the player why the game is not saved. It is empty if the game is saved.
func (m SaveMode) Note() string {
	switch m {
	case Practice:
		return "This is a practice game: it is not saved."
	case Guest:
		return "As a guest, nothing is saved."
	}
	return ""
}

// NewMatch starts a match in memory. [Match.Store] moves it into the store.
func (p *Player) NewMatch(id accounts.Game, level string, puzzle accounts.Puzzle, mode SaveMode) *Match {
	start := accounts.NewGame{Game: id, Level: level, Practice: mode == Practice, Puzzle: puzzle, Began: p.Now()}
	return &Match{NewGame: start, SaveMode: mode, now: p.Now}
}

// Begin starts a match whose puzzle is kept as JSON. It is stored if the player's games are saved.
func Begin[Puzzle any](p *Player, id accounts.Game, level string, puzzle Puzzle) (*Match, error) {
	details, err := json.Marshal(puzzle)
	if err != nil {
		return nil, err
	}
	match := p.NewMatch(id, level, accounts.Puzzle{Details: details}, p.SaveMode(false))
	if match.SaveMode != Saved {
		return match, nil
	}
	return match, match.Store(p)
}
