// Package play is the one engine under the terminal and the browser. A game in
// progress is a value that takes a move and shows itself as data. This package
// alone decides what is practice, assisted, saved or resumed. It reads no answer
// and prints nothing.
package play

import (
	"math/rand/v2"
	"sync"
	"time"

	"github.com/breaker/breaker/internal/config"
	"github.com/breaker/breaker/internal/wordlist"
	"github.com/breaker/breaker/pkg/accounts"
)

// An Engine is what all players share. It is safe for concurrent use.
type Engine struct {
	Config *config.Config
	Lists  wordlist.Library
	Now    func() time.Time

	mu     sync.Mutex
	loaded map[listKey]Pool
}

// A User is one guest or signed-in player. Neither it nor its games are safe for
// concurrent use.
type User struct {
	*Engine
	session    *accounts.Session // nil for a guest
	random     *rand.Rand
	seeded     bool
	previous   string // the last password, which the next game avoids
	guestLevel string
}

// NewUser returns the signed-in player, or a guest if session is nil or the admin's.
func (e *Engine) NewUser(session *accounts.Session) *User {
	if session != nil && session.Player() == nil {
		session = nil
	}
	return &User{Engine: e, session: session, random: NewRandom()}
}

// NewRandom returns a source for boards and secrets that differs at each call.
func NewRandom() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }

// Seed makes the games to come practice, and the same on every platform.
func (u *User) Seed(seed int64) {
	u.random = rand.New(rand.NewPCG(uint64(seed), 0))
	u.seeded = true
}

// Player returns the user's account, or nil for a guest.
func (u *User) Player() *accounts.Player {
	if u.session == nil {
		return nil
	}
	return u.session.Player()
}

// A SaveMode says whether a game is saved, or else why not.
type SaveMode int

// The save modes.
const (
	Saved SaveMode = iota
	Practice
	Guest
)

// SaveMode says whether a game on a board with those options would be saved.
func (u *User) SaveMode(board BoardOptions) SaveMode {
	switch {
	case u.seeded || board != BoardOptions{}:
		return Practice
	case u.session == nil:
		return Guest
	}
	return Saved
}

// Note explains to the player why the game is not saved. It is empty if the game is saved.
func (m SaveMode) Note() string {
	switch m {
	case Practice:
		return PracticeNote
	case Guest:
		return GuestNote
	}
	return ""
}
