package leak

import (
	"errors"
	"fmt"
	"slices"
)

// Why an attack is not run. It then costs nothing.
var (
	errTooCostly   = errors.New("that is too many")
	errRepeated    = errors.New("you have tried that already, so it would open nothing new")
	errNoSuchUser  = errors.New("no user has that first name")
	errOpenAlready = errors.New("that account is open already, so aim at another")
	errNoWords     = errors.New("that user is not in the older leak")
)

// A Cost is the guesses of an attack, as the product that it is.
type Cost struct {
	Words, Spellings, Endings int
	Salts                     int // how often each guess must be hashed
}

// Total returns the product.
func (c Cost) Total() int { return c.Words * c.Spellings * c.Endings * c.Salts }

// Cost returns what an attack would spend.
func (l *Leak) Cost(a Attack) Cost {
	cost := Cost{Words: len(l.wordsOf(a)), Spellings: 1, Endings: len(a.Ending.texts(l.file.Site)), Salts: 1}
	if a.Change != NoChange {
		cost.Spellings = 2
	}
	if l.level.IsSalted {
		cost.Salts = max(len(l.targets(a)), 1) // an aim at an open account is refused
	}
	return cost
}

func (l *Leak) wordsOf(a Attack) (words []string) {
	source := a.Source.row()
	switch {
	case a.Source == Own:
		return []string{a.Word}
	case source.list != nil:
		return source.list()
	}
	for _, user := range l.file.Users {
		if user.isAimedAt(a) {
			words = append(words, source.ofUser(user)...)
		}
	}
	return words
}

// targets returns the users with whose hashes an attack's guesses are compared.
// Without a salt that costs nothing, so it is all who are not open, whatever the aim.
func (l *Leak) targets(a Attack) (indexes []int) {
	for i, user := range l.file.Users {
		if l.Openings[i] == nil && (!l.level.IsSalted || user.isAimedAt(a)) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// Check returns why [Leak.Run] would refuse an attack, or nil.
func (l *Leak) Check(a Attack) error {
	target := slices.IndexFunc(l.file.Users, func(user User) bool { return user.isAimedAt(a) })
	cost := l.Cost(a)
	switch {
	case target < 0:
		return errNoSuchUser
	case a.Target != "" && l.Openings[target] != nil:
		return errOpenAlready
	case slices.ContainsFunc(l.Moves, func(earlier Attack) bool { return l.covers(earlier, a) }):
		return errRepeated
	case cost.Words == 0:
		return errNoWords
	case cost.Total() > l.Left():
		return fmt.Errorf("%w: you have %s left", errTooCostly, guesses(l.Left()))
	}
	return nil
}

// covers reports whether one attack is another, or the same on more users.
func (l *Leak) covers(a, other Attack) bool {
	aimMatters := l.level.IsSalted || a.Source.row().ofUser != nil
	if a.Target == "" || !aimMatters {
		other.Target = a.Target
	}
	return a == other
}

// Samples returns guesses of the kind that an attack makes. They start from an
// example or from the player's own word, and so give no password away.
func (l *Leak) Samples(a Attack) []string {
	word := a.Source.row().example
	if a.Source == Own {
		word = a.Word
	}
	endings := a.Ending.texts(l.file.Site)
	return slices.Compact([]string{word + endings[58%len(endings)], a.Change.apply(word) + endings[87%len(endings)]})
}
