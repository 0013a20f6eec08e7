package leak

import (
	"slices"
	"strings"
)

// A Solution is all about one account, for a game that is over.
type Solution struct {
	Account
	Password   string
	ByChance   bool
	Cheapest   Attack // none if it was made by chance
	SharedWith string // the name of the other user with that password, or ""
}

// Reveal returns the accounts from the cheapest to open to those made by chance.
func (l *Leak) Reveal() []Solution {
	attacks := Offered()
	costs := map[Attack]int{{}: Budget + 1}
	for _, a := range attacks {
		costs[a] = l.Cost(a).Total()
	}
	slices.SortStableFunc(attacks, func(a, b Attack) int { return costs[a] - costs[b] })
	var solutions []Solution
	for i, account := range l.Accounts() {
		hidden := l.accounts[i]
		s := Solution{Account: account, Password: hidden.password, ByChance: hidden.byChance, SharedWith: l.sharer(i)}
		if !s.ByChance {
			s.Cheapest = attacks[slices.IndexFunc(attacks, func(a Attack) bool { return l.reaches(a, s.Password) })]
		}
		solutions = append(solutions, s)
	}
	slices.SortStableFunc(solutions, func(a, b Solution) int { return costs[a.Cheapest] - costs[b.Cheapest] })
	return solutions
}

func (l *Leak) sharer(i int) string {
	for j, other := range l.accounts {
		if j != i && other.hash == l.accounts[i].hash {
			return other.Name()
		}
	}
	return ""
}

// reaches reports whether a password is among an attack's guesses, without making them all.
func (l *Leak) reaches(a Attack, password string) bool {
	var spelt []byte
	for _, ending := range a.Ending.texts() {
		stem, fits := strings.CutSuffix(password, ending)
		if !fits || a.Source == Short && len(stem) > ShortLength {
			continue
		}
		for _, word := range l.wordsOf(a) {
			if len(word) != len(stem) {
				continue
			}
			spelt = a.Change.appendTo(spelt[:0], word)
			if word == stem || string(spelt) == stem {
				return true
			}
		}
	}
	return false
}
