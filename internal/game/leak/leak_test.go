package leak

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/breaker/breaker/internal/game/wordlist"
	"github.com/breaker/breaker/pkg/pwgen"
	"github.com/breaker/breaker/pkg/strength"
)

func seeded(seed uint64) *Leak {
	l, _ := Open(MakeUp(rand.New(rand.NewPCG(seed, 0))), State{}) // only a move can be damaged
	return l
}

func cheapestAttacks(l *Leak) (attacks []Attack, cost int) {
	for _, s := range l.Reveal() {
		if !s.ByChance && !slices.Contains(attacks, s.Cheapest) {
			attacks = append(attacks, s.Cheapest)
			cost += l.Cost(s.Cheapest).Total()
		}
	}
	return attacks, cost
}

func TestEachLeakIsProved(t *testing.T) {
	checker := strength.New(strength.Options{})
	for seed := range uint64(500) {
		l := seeded(seed)
		if _, cost := cheapestAttacks(l); cost > Budget {
			t.Errorf("leak %d costs %d", seed, cost)
		}
		var byChance, shared int
		for _, s := range l.Reveal() {
			if s.SharedWith != "" {
				shared++
			}
			if checker.Check(s.Password).Strong() != s.ByChance {
				t.Errorf("leak %d: the check disagrees on %s", seed, s.Password)
			}
			if !s.ByChance {
				continue
			}
			byChance++
			if slices.ContainsFunc(Offered(), func(a Attack) bool { return l.reaches(a, s.Password) }) {
				t.Errorf("leak %d: %s can be opened", seed, s.Password)
			}
		}
		if byChance != Users-Breakable || shared != 2 {
			t.Errorf("leak %d has %d made by chance, and %d shared", seed, byChance, shared)
		}
	}
}

// The proof above takes a short cut, which this holds against the real hashing.
func TestTheCheapestAttacksReallyWin(t *testing.T) {
	for seed := range uint64(2) {
		l := seeded(seed)
		attacks, cost := cheapestAttacks(l)
		for _, a := range attacks {
			if err := l.Run(a); err != nil {
				t.Fatal(err)
			}
		}
		if !l.Won() || l.Opened() != Breakable || l.Left() != Budget-cost {
			t.Errorf("leak %d: %d are open, with %d guesses left", seed, l.Opened(), l.Left())
		}
		for _, account := range l.Accounts() {
			if account.Opening == nil {
				continue
			}
			hash := sha256.Sum256([]byte(account.Opening.Password))
			if !strings.HasPrefix(hex.EncodeToString(hash[:]), account.Hash) {
				t.Errorf("%s has not the hash %s", account.Opening.Password, account.Hash)
			}
		}
	}
}

// The player picks among all that is affordable and new, until nothing is.
func TestRandomAttacksOpenAtMostHalf(t *testing.T) {
	const leaks = 500
	opened := 0
	for seed := range uint64(leaks) {
		l := seeded(seed)
		random := rand.New(rand.NewPCG(seed, 1))
		left := Budget
		var run []Attack
		for _, i := range random.Perm(len(Offered())) {
			if a := Offered()[i]; l.Cost(a).Total() <= left {
				left -= l.Cost(a).Total()
				run = append(run, a)
			}
		}
		for _, account := range l.accounts {
			if slices.ContainsFunc(run, func(a Attack) bool { return l.reaches(a, account.password) }) {
				opened++
			}
		}
	}
	mean := float64(opened) / leaks
	t.Logf("random attacks open %.2f", mean)
	if mean > Breakable/2 {
		t.Errorf("random attacks open %.2f on average", mean)
	}
}

func TestWhatCannotBeRunCostsNothing(t *testing.T) {
	l := seeded(1)
	for _, c := range []struct {
		line string
		want error
		left int
	}{
		{"Year Profile capital", nil, Budget - 40*2*100},
		{"profiles capital year", ErrRepeated, Budget - 8000},
		{"short digits", ErrTooCostly, Budget - 8000},
		{"Hunter2", nil, Budget - 8001},
		{"guess Hunter2", ErrRepeated, Budget - 8001},
		{"guess common", nil, Budget - 8002},
		{strings.Repeat("x", 101), errTooLong, Budget - 8002},
	} {
		a, err := Parse(c.line)
		if err == nil {
			err = l.Run(a)
		}
		if !errors.Is(err, c.want) || l.Left() != c.left {
			t.Errorf("%s: %v, with %d left", c.line, err, l.Left())
		}
	}
}

func TestAnAttackMaySpendTheLastGuessButNoMore(t *testing.T) {
	l := seeded(1)
	attack := Attack{Source: Common}
	l.left = l.Cost(attack).Total() - 1
	if err := l.Run(attack); !errors.Is(err, ErrTooCostly) {
		t.Errorf("one guess short: %v", err)
	}
	l.left++
	if err := l.Run(attack); err != nil || l.Left() != 0 {
		t.Errorf("just enough: %v, with %d left", err, l.Left())
	}
}

func TestNoListHasAnUnfitWord(t *testing.T) {
	profiles := strings.Fields(strings.ToLower(pets + " " + likings))
	for _, word := range slices.Concat(dictionary(), commonPasswords(), profiles) {
		if wordlist.IsUnfitForChildren(strings.TrimRight(word, "0123456789")) {
			t.Errorf("%s is unfit", word)
		}
	}
}

func TestTheRecipeIsThatOfPwgen(t *testing.T) {
	for _, word := range dictionary() {
		if want, err := pwgen.Recipe(word, "1"); err == nil && Recipe.apply(word)+"1" != want {
			t.Errorf("got %s, want %s", Recipe.apply(word), want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, line := range []string{"", "common", "year words", "capital", "words words", "guess guess", "a b c"} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		a, err := Parse(line)
		if err != nil {
			return
		}
		if again, err := Parse(a.String()); again != a || err != nil || (a.Source == "") == (a.Guess == "") {
			t.Errorf("%q is %+v, and then %+v, %v", line, a, again, err)
		}
	})
}

// BenchmarkBudget times a whole budget beside a bare loop of as many sums.
func BenchmarkBudget(b *testing.B) {
	var game, bare time.Duration
	for b.Loop() {
		began := time.Now()
		l := seeded(1)
		for _, a := range Offered() {
			_ = l.Run(a) // the dear ones are refused
		}
		game += time.Since(began)
		began = time.Now()
		var guess []byte
		for i := range Budget - l.Left() {
			guess = strconv.AppendInt(guess[:0], int64(i), 10)
			sha256.Sum256(guess)
		}
		bare += time.Since(began)
	}
	b.ReportMetric(game.Seconds()/bare.Seconds(), "ratio")
}
