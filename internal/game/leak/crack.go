package leak

import (
	"context"
	"iter"
	"runtime"

	"golang.org/x/sync/semaphore"
)

// Run hashes every guess of an attack, and compares it with the stolen hashes.
func (l *Leak) Run(a Attack) error {
	if err := l.Check(a); err != nil {
		return err
	}
	targets := l.targets(a)
	turns := takeTurns(l.Cost(a).Total() * l.level.sumsPerHash())
	l.moves = append(l.moves, a)
	defer turns.end()
	hashed := 0
	for guess := range l.guesses(a) {
		var hash digest
		for n, i := range targets {
			if n == 0 || l.level.IsSalted {
				turns.work(l.level.sumsPerHash())
				hash = l.level.hash(guess, l.file.Users[i].Salt)
				hashed++
			}
			if hash[0] == l.hashes[i][0] && hash == l.hashes[i] && l.openings[i] == nil {
				l.openings[i] = &Opening{Password: string(guess), Move: len(l.moves), Guesses: hashed}
			}
		}
	}
	l.spent += hashed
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

// crackers leaves a server one core for its pages. It serves those who wait in order.
var crackers = semaphore.NewWeighted(int64(max(runtime.GOMAXPROCS(0)-1, 1)))

// A turnTaker makes the attacks of many players take short turns.
type turnTaker struct {
	sums    int // in this turn
	hasCore bool
}

const sumsPerTurn = 20_000

// takeTurns lets an attack of so many sums start. One that fits in a turn does not wait behind large ones.
func takeTurns(sums int) *turnTaker {
	var t turnTaker
	if sums > sumsPerTurn {
		t.awaitNext()
	}
	return &t
}

func (t *turnTaker) work(sums int) {
	t.sums += sums
	if t.sums > sumsPerTurn {
		t.awaitNext()
	}
}

func (t *turnTaker) awaitNext() {
	t.end()
	runtime.Gosched()
	_ = crackers.Acquire(context.Background(), 1) // fails only if the context ends
	*t = turnTaker{hasCore: true}
}

func (t *turnTaker) end() {
	if t.hasCore {
		crackers.Release(1)
	}
}
