package leak

import (
	"iter"
	"runtime"
)

// Run hashes every guess of an attack, and compares it with the stolen hashes.
func (l *Leak) Run(a Attack) error {
	if err := l.Check(a); err != nil {
		return err
	}
	targets := l.targets(a)
	if l.Cost(a).Total()*l.level.sumsPerHash() > cheapSums {
		crackers <- struct{}{}
		defer func() { <-crackers }()
	}
	l.Moves = append(l.Moves, a)
	hashed := 0
	for guess := range l.guesses(a) {
		var hash digest
		for n, i := range targets {
			if n == 0 || l.level.IsSalted {
				hash = l.level.hash(guess, l.file.Users[i].Salt)
				hashed++
			}
			if stolen := l.file.Users[i].Hash; hash[0] == stolen[0] && hash == digest(stolen) && l.Openings[i] == nil {
				l.Openings[i] = &Opening{Password: string(guess), Move: len(l.Moves), Guesses: hashed}
			}
		}
	}
	l.Spent += hashed
	return nil
}

// guesses yields an attack's guesses. Each is overwritten by the next.
func (l *Leak) guesses(a Attack) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		spellings := []changeRow{NoChange.row(), a.Change.row()}[:l.Cost(a).Spellings]
		endings := a.Ending.texts(l.file.Site)
		stem := make([]byte, 0, 2*longestWord)
		for _, word := range l.wordsOf(a) {
			for _, spelling := range spellings {
				stem = append(stem[:0], spelling.apply(word)...)
				for _, ending := range endings {
					if !yield(append(stem, ending...)) {
						return
					}
				}
			}
		}
	}
}

// crackers holds a token for each large attack under way, which leaves a server one core for its pages.
var crackers = make(chan struct{}, max(runtime.GOMAXPROCS(0)-1, 1))

// cheapSums is the size up to which an attack does not wait behind large ones.
const cheapSums = 20_000
