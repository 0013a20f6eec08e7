package leak

import (
	"context"
	"crypto/sha256"
	"iter"
	"runtime"
	"slices"

	"golang.org/x/sync/semaphore"
)

// A Cost is the guesses of an attack, as the product that it is.
type Cost struct{ Words, Spellings, Endings int }

// Total returns the product.
func (c Cost) Total() int { return c.Words * c.Spellings * c.Endings }

// Cost returns that of an attack.
func (l *Leak) Cost(a Attack) Cost {
	return Cost{Words: len(l.wordsOf(a)), Spellings: a.Change.spellings(), Endings: len(a.Ending.texts())}
}

func (l *Leak) wordsOf(a Attack) []string {
	switch a.Source {
	case Common:
		return commonPasswords()
	case Words:
		return dictionary()
	case Profiles:
		return l.profiles
	case Short:
		return shortStrings()
	}
	return []string{a.Guess}
}

// guesses yields those of an attack. Each is good until the next.
func (l *Leak) guesses(a Attack) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		spellings := []Change{NoChange, a.Change}[:a.Change.spellings()]
		endings := a.Ending.texts()
		buffer := make([]byte, 0, sha256.BlockSize)
		for _, word := range l.wordsOf(a) {
			for _, change := range spellings {
				stem := change.appendTo(buffer, word)
				for _, ending := range endings {
					if !yield(append(stem, ending...)) {
						return
					}
				}
			}
		}
	}
}

// Samples returns a few of an attack's guesses. None is a password of the leak.
func (l *Leak) Samples(a Attack) (samples []string) {
	if a.Guess != "" {
		return nil
	}
	words := l.wordsOf(a)
	if a.Source == Short {
		words = []string{"a", "7k", "e4t"}
	}
	endings := a.Ending.texts()
	for i := range 3 {
		change := []Change{NoChange, a.Change, a.Change}[i]
		sample := change.apply(words[i*len(words)/3]) + endings[(i*31+58)%len(endings)]
		if !slices.ContainsFunc(l.accounts, func(a account) bool { return a.password == sample }) {
			samples = append(samples, sample)
		}
	}
	return samples
}

// crackers leaves a server one core for its pages.
var crackers = semaphore.NewWeighted(int64(max(runtime.GOMAXPROCS(0)-1, 1)))

// Run hashes every guess of an attack, and compares it with the stolen hashes.
func (l *Leak) Run(a Attack) error {
	if err := l.Check(a); err != nil {
		return err
	}
	const smallAttack = 5000 // which need not wait behind large ones
	if l.Cost(a).Total() > smallAttack {
		_ = crackers.Acquire(context.Background(), 1) // fails only if the context ends
		defer crackers.Release(1)
	}
	l.run = append(l.run, a)
	tried := 0
	for guess := range l.guesses(a) {
		tried++
		l.compare(guess, tried)
		if tried%smallAttack == 0 {
			runtime.Gosched()
		}
	}
	l.left -= tried
	return nil
}

func (l *Leak) compare(guess []byte, tried int) {
	hash := sha256.Sum256(guess)
	for i := range l.accounts {
		a := &l.accounts[i]
		if a.hash[0] == hash[0] && a.hash == hash && a.opening == nil {
			a.opening = &Opening{Password: string(guess), Move: len(l.run), Guesses: tried}
		}
	}
}
