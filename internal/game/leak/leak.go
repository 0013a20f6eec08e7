// Package leak is a game in which the player cracks the stolen hashes
// of a made-up site. It attacks only the passwords that it has just made up, and
// takes no hash, list or account from anywhere else.
package leak

import (
	"encoding/hex"
	"slices"
)

const (
	// Users is how many a leak has.
	Users = 10
	// Breakable is how many of them have passwords that came of habit.
	Breakable = 8

	hashShown = 3 // bytes
	saltShown = 4 // characters
)

// A Leak is a stolen file under attack. It holds the game's rules, and saves nothing.
type Leak struct {
	State
	file  File
	level Level
}

// An Account is the visible part of a leaked user.
type Account struct {
	Profile
	Hash    string   // the start of it
	Salt    string   // likewise; empty if the level has none
	Clues   []Clue   // once it is open, only an old password, which may be a clue to another
	Opening *Opening // nil while it holds
}

// Left returns the guesses that can still be made.
func (l *Leak) Left() int { return l.level.Budget - l.Spent }

// Accounts returns the users in the order of the stolen file.
func (l *Leak) Accounts() []Account {
	accounts := make([]Account, Users)
	for i, user := range l.file.Users {
		hash := hex.EncodeToString(user.Hash[:hashShown])
		salt := user.Salt[:min(len(user.Salt), saltShown)]
		account := Account{Profile: user.Profile, Hash: hash, Salt: salt, Opening: l.Openings[i]}
		for _, clue := range user.Clues {
			isLocked := clue.Inbox != "" && !l.isOpen(clue.Inbox)
			isNoLongerNeeded := account.Opening != nil && !clue.IsPassword()
			if !isLocked && !isNoLongerNeeded {
				clue.Misleads = false
				clue.Shows = ""
				account.Clues = append(account.Clues, clue)
			}
		}
		accounts[i] = account
	}
	return accounts
}

func (l *Leak) isOpen(firstName string) bool {
	i := slices.IndexFunc(l.file.Users, func(user User) bool { return user.FirstName == firstName })
	return i >= 0 && l.Openings[i] != nil
}

// Opened returns the score.
func (l *Leak) Opened() (n int) {
	for _, opening := range l.Openings {
		if opening != nil {
			n++
		}
	}
	return n
}

// Won reports whether every password that came of habit is open.
func (l *Leak) Won() bool { return len(l.solutions(l.Openings)) == 0 }

// Par returns the guesses that are sure to win, for a player who reads every clue rightly.
func (l *Leak) Par() (guesses int) {
	for _, solution := range l.solutions([Users]*Opening{}) {
		guesses += l.aimedCost(solution)
	}
	return guesses
}

// IsHopeless reports whether the rest could not be opened even if every guess were right.
func (l *Leak) IsHopeless() bool { return len(l.solutions(l.Openings)) > l.Left() }

// solutions returns the attacks that open the accounts without an opening, each once.
func (l *Leak) solutions(openings [Users]*Opening) (attacks []Attack) {
	for i, user := range l.file.Users {
		isCounted := slices.ContainsFunc(attacks, func(a Attack) bool { return l.covers(a, user.Solution) })
		if !user.isByChance() && openings[i] == nil && !isCounted {
			attacks = append(attacks, user.Solution)
		}
	}
	return attacks
}

// aimedCost returns what an attack on one user costs while their account holds.
func (l *Leak) aimedCost(a Attack) int {
	cost := l.Cost(a)
	cost.Salts = 1
	return cost.Total()
}
