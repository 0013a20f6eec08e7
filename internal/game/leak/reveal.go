package leak

import "slices"

// An Answer is all about one account, for a game that is over. It has every clue,
// and says which of them mislead.
type Answer struct {
	Account
	Password string
	ByChance bool
	Solution Attack // the cheapest that the clues make sure of, unless chance made the password
	Cost     int    // of the solution
}

// Reveal returns the accounts from the cheapest to open to those made by chance.
func (l *Leak) Reveal() []Answer {
	var byHabit, byChance []Answer
	for i, account := range l.Accounts() {
		user := l.file.Users[i]
		account.Clues = user.Clues
		answer := Answer{Account: account, Password: user.Password, ByChance: user.Solution == ""}
		if answer.ByChance {
			byChance = append(byChance, answer)
			continue
		}
		answer.Solution = l.solutions[i]
		answer.Cost = l.aimedCost(answer.Solution)
		byHabit = append(byHabit, answer)
	}
	slices.SortStableFunc(byHabit, func(a, b Answer) int { return a.Cost - b.Cost })
	return append(byHabit, byChance...)
}
