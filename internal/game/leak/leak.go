// Package leak is the rules of a game in which the player cracks the stolen hashes
// of a made-up site. It attacks only the passwords that it has just made up, and
// takes no hash, list or account from anywhere else.
package leak

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
)

const (
	// Users is how many a leak has.
	Users = 10
	// Breakable is how many of them have passwords that came of habit.
	Breakable = 8
	// Budget is the guesses that a player has.
	Budget = 1_000_000

	hashShown = 3 // bytes
)

// Why an attack is not run. It then costs nothing.
var (
	ErrTooCostly = errors.New("it costs more guesses than are left")
	ErrRepeated  = errors.New("it has been run already")
)

// A Leak is one game. It is not safe for concurrent use.
type Leak struct {
	site     string
	accounts []account
	profiles []string // all their words
	run      []Attack
	left     int
}

type account struct {
	Profile
	secret
	hash    [sha256.Size]byte
	opening *Opening
}

// An Opening is how an account fell.
type Opening struct {
	Password string `json:"password"`
	Move     int    `json:"move"`    // from 1
	Guesses  int    `json:"guesses"` // of that attack, up to the right one
}

// An Account is all that a player may know of one.
type Account struct {
	Profile
	Hint, Hash string
	Opening    *Opening // nil while it holds
}

// Site returns the name of the one that was robbed.
func (l *Leak) Site() string { return l.site }

// Left returns the guesses that are.
func (l *Leak) Left() int { return l.left }

// Moves returns the attacks that were run, in order.
func (l *Leak) Moves() []Attack { return slices.Clone(l.run) }

// Accounts returns them in the order of the stolen file.
func (l *Leak) Accounts() []Account {
	accounts := make([]Account, Users)
	for i, a := range l.accounts {
		hash := hex.EncodeToString(a.hash[:hashShown])
		accounts[i] = Account{Profile: a.Profile, Hint: a.hint, Hash: hash, Opening: a.opening}
	}
	return accounts
}

// Opened returns the score.
func (l *Leak) Opened() (n int) {
	for _, a := range l.accounts {
		if a.opening != nil {
			n++
		}
	}
	return n
}

// Won reports whether every password that came of habit is open.
func (l *Leak) Won() bool {
	return !slices.ContainsFunc(l.accounts, func(a account) bool { return a.opening == nil && !a.byChance })
}

// Spent reports whether no attack on offer can be run any more.
func (l *Leak) Spent() bool {
	return !slices.ContainsFunc(Offered(), func(a Attack) bool { return l.Check(a) == nil })
}

// Check returns why [Leak.Run] would refuse an attack, or nil.
func (l *Leak) Check(a Attack) error {
	if slices.Contains(l.run, a) {
		return ErrRepeated
	}
	if l.Cost(a).Total() > l.left {
		return ErrTooCostly
	}
	return nil
}
