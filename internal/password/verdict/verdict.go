// Package verdict judges a password by its strength and by the breaches it was
// seen in, and puts that into words that a pupil understands.
package verdict

import (
	"math"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/breaker/breaker/internal/password/breach"
	"github.com/breaker/breaker/pkg/pwgen"
	"github.com/breaker/breaker/pkg/strength"
)

// Guesses per second in the two attacks that a verdict describes.
const (
	OnlineRate  = 10   // against a sign-in page that sets no limit
	OfflineRate = 1e10 // of one graphics card, against stolen hashes of a fast kind
)

// TopScore is the highest score. A strong password is a step above it.
const TopScore = 4

// A Judge is safe for concurrent use.
type Judge struct {
	Checker  *strength.Checker
	Breaches *breach.List // may be nil
	Rules    *pwgen.Rules // may be nil
}

// A Verdict is all that is known of one password.
type Verdict struct {
	strength.Report
	Breached *int         // how often it was seen; nil if no list was searched
	Faults   pwgen.Faults // nil if there are no rules
}

// IsBreached reports whether it was found in the list.
func (v Verdict) IsBreached() bool { return v.Breached != nil && *v.Breached > 0 }

// Score is 0 for a breached password, however it is made.
func (v Verdict) Score() int {
	if v.IsBreached() {
		return 0
	}
	return v.Report.Score()
}

// Strong is false for a breached password, however it is made.
func (v Verdict) Strong() bool { return v.Report.Strong() && !v.IsBreached() }

// Bits returns the base 2 logarithm of the guesses, and 0 for a breached password.
func (v Verdict) Bits() float64 {
	if v.IsBreached() {
		return 0
	}
	return math.Log2(v.Guesses)
}

// TopStep is the full meter of a strong password.
const TopStep = 4

// A Meter shows a verdict in steps. Scores 3 and 4 share one, since a thief cracks both.
type Meter struct {
	Step     int
	IfChance int // higher than Step, if chance may have made a better password than can be counted on
}

// Meter returns the verdict's steps.
func (v Verdict) Meter() Meter {
	if v.IsBreached() {
		return Meter{}
	}
	return Meter{Step: step(v.Guesses), IfChance: step(v.GuessesIfChance)}
}

func step(guesses float64) int {
	report := strength.Report{Guesses: guesses}
	if report.Strong() {
		return TopStep
	}
	return min(report.Score(), TopStep-1)
}

// Check fails only if the list of breaches does.
func (j Judge) Check(password string, context ...string) (Verdict, error) {
	v := Verdict{Report: j.Checker.Check(password, context...)}
	if j.Rules != nil {
		v.Faults = j.Rules.Faults(password)
	}
	if j.Breaches == nil {
		return v, nil
	}
	count, err := j.Breaches.Count(password)
	v.Breached = &count
	return v, err
}

// OnAllCores calls work for each index below n, and returns the first failure.
func OnAllCores(n int, work func(i int) error) error {
	var next atomic.Int64
	var workers errgroup.Group
	for range min(n, runtime.GOMAXPROCS(0)) {
		workers.Go(func() error {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				if err := work(i); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return workers.Wait()
}
