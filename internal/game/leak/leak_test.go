package leak

import (
	"bytes"
	"crypto/pbkdf2"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/internal/wordlist"
	"github.com/breaker/breaker/pkg/pwgen"
	"github.com/breaker/breaker/pkg/strength"
)

var hashAll = flag.Bool("hash-all", false, "really hash every guess of the proof, which takes minutes")

const plain, salted, slow = 0, 1, 2

func seeded(level int, seed uint64) *Leak {
	l, _ := newLeak(makeUp(levels[level], rand.New(rand.NewPCG(seed, 0)))) // a new file is never damaged
	return l
}

func forEachLevel(t *testing.T, test func(t *testing.T, level int)) {
	for i, level := range levels {
		t.Run(level.Name, func(t *testing.T) {
			t.Parallel()
			test(t, i)
		})
	}
}

// offered returns every attack on everyone that needs no word of the player's own.
func offered() (all []Attack) {
	for _, source := range sourceRows {
		for _, change := range changeRows {
			for _, ending := range endingRows {
				if source.name != Own {
					all = append(all, Attack{Source: source.name, Change: change.name, Ending: ending.name})
				}
			}
		}
	}
	return all
}

// The first leaks are really hashed, which holds the short cut of the others to the truth.
func TestAReaderOfTheScreenWinsEveryLeakOnPar(t *testing.T) {
	forEachLevel(t, func(t *testing.T, level int) {
		shortCut := finder{}
		for seed := range uint64(500) {
			l := seeded(level, seed)
			run := shortCut.run
			if seed < 2 || *hashAll {
				run = (*Leak).Run
			}
			for !l.Won() {
				attack, found := nextAttack(l.file.Site, l.Accounts())
				if !found || l.IsHopeless() {
					t.Fatalf("leak %d: no way on in %+v", seed, l.Accounts())
				}
				if err := run(l, attack); err != nil {
					t.Fatalf("leak %d: %s: %v, in %+v", seed, attack, err, l.file)
				}
			}
			if l.Opened() != Breakable || l.Spent > l.Par() || l.Par() > l.level.Budget*3/4 {
				t.Errorf("leak %d: %d are open for %d guesses, and par is %d", seed, l.Opened(), l.Spent, l.Par())
			}
		}
	})
}

func TestChanceHoldsAndNoPasswordIsOnShow(t *testing.T) {
	checker := strength.New(strength.Options{})
	forEachLevel(t, func(t *testing.T, level int) {
		shortCut := finder{}
		for seed := range uint64(500) {
			l := seeded(level, seed)
			var shown []string
			for _, user := range l.file.Users {
				shown = append(shown, strings.Fields(fmt.Sprint(user.Profile, " ", user.Clues))...)
			}
			for i, answer := range l.answers() {
				isIt := func(word string) bool { return strings.Trim(word, "{}[]!") == answer.Password }
				if slices.ContainsFunc(shown, isIt) || answer.isByChance() != (i >= Breakable) {
					t.Errorf("leak %d shows %s in %v", seed, answer.Password, shown)
				}
				report := checker.Check(answer.Password)
				lasts := report.GuessesIfChance >= strength.StrongGuesses // as the ending says
				if answer.isByChance() && !lasts || !answer.isByChance() && report.Strong() {
					t.Errorf("leak %d: the check disagrees on %s", seed, answer.Password)
				}
				finds := func(a Attack) bool { return shortCut.finds(l, a, answer.Password) }
				if answer.isByChance() && seed < 20 && slices.ContainsFunc(offered(), finds) {
					t.Errorf("leak %d: %s can be opened", seed, answer.Password)
				}
			}
		}
	})
}

func TestEachLevelHashesAsItSays(t *testing.T) {
	for level, want := range []func(User) []byte{
		func(u User) []byte { return new(sha256.Sum256([]byte(u.Password)))[:] },
		func(u User) []byte { return new(sha256.Sum256([]byte(u.Password + u.Salt)))[:] },
		func(u User) []byte {
			key, _ := pbkdf2.Key(sha256.New, u.Password, []byte(u.Salt), 1000, sha256.Size)
			return key
		},
	} {
		l := seeded(level, 1)
		passwords, hashes := map[string]bool{}, map[string]bool{}
		for i, user := range l.file.Users {
			if !bytes.Equal(user.Hash, want(user)) {
				t.Errorf("level %d: %+v", level, user)
			}
			passwords[user.Password] = true
			hashes[l.Accounts()[i].Hash] = true
		}
		if showsPair := len(hashes) == Users-1; len(passwords) != Users-1 || showsPair != (level == plain) {
			t.Errorf("level %d has %d passwords and %d hashes", level, len(passwords), len(hashes))
		}
	}
}

func TestAMessageShowsOnlyOnceItsInboxIsOpen(t *testing.T) {
	l := seeded(slow, 1)
	for !l.Won() {
		for _, account := range l.Accounts() {
			if account.Opening != nil {
				continue
			}
			friend, isTold := strings.CutPrefix(account.Clues[0].Text, "I told ")
			isOpen := isTold && l.isOpen(strings.Fields(friend)[0])
			if slices.ContainsFunc(account.Clues, func(c Clue) bool { return c.Kind == Message }) != isOpen {
				t.Fatalf("%+v", account)
			}
			if slices.ContainsFunc(account.Clues, func(c Clue) bool { return c.Misleads || c.Shows != "" }) {
				t.Fatalf("a false clue is marked: %+v", account)
			}
		}
		attack, _ := nextAttack(l.file.Site, l.Accounts())
		if err := l.Run(attack); err != nil {
			t.Fatal(err)
		}
	}
}

// A leak's habits are how its old passwords were built, and the attacks that open the others.
func TestLeaksDifferInTheirHabits(t *testing.T) {
	forEachLevel(t, func(t *testing.T, level int) {
		sets := map[string]bool{}
		for seed := range uint64(100) {
			var habits []string
			for _, a := range seeded(level, seed).answers()[:Breakable] {
				habit := fmt.Sprint(a.Solution.Source, a.Solution.Change, a.Solution.Ending)
				if shows := a.evidence(); strings.HasPrefix(shows, "older") && !strings.Contains(shows, "same as") {
					habit += shows
				}
				habits = append(habits, habit)
			}
			sets[fmt.Sprint(slices.Sorted(slices.Values(habits)))] = true
		}
		t.Logf("%d of 100 differ", len(sets))
		if len(sets) < 90 {
			t.Errorf("%d of 100 differ", len(sets))
		}
	})
}

// The reader is given each user's clues less one. The friends' accounts are open, so they hold nothing up.
func TestAbovePlainSixPasswordsTakeTwoCluesOfWhichNoneNamesTheHabit(t *testing.T) {
	for _, level := range []int{salted, slow} {
		for seed := range uint64(100) {
			l := seeded(level, seed)
			closed := l.Accounts()
			for i, user := range l.file.Users {
				l.Openings[i] = &Opening{Password: user.Password}
			}
			riddles := 0
			for i, user := range l.file.Users {
				needed := neededClues(reader{l.file.Site, l.Accounts(), closed[i]}, user.Solution)
				if len(needed) >= 2 && !namesAHabit(user) {
					riddles++
				}
			}
			if riddles != 6 {
				t.Fatalf("leak %d of level %d has %d: %+v", seed, level, riddles, l.file)
			}
		}
	}
}

// neededClues returns those without which the reader no longer finds the solution.
func neededClues(r reader, solution Attack) (needed []Clue) {
	solution.Target = ""
	if found, _ := r.read(); found != solution || solution == (Attack{}) {
		return nil
	}
	all := r.me.Clues
	for i, clue := range all {
		r.me.Clues = slices.Delete(slices.Clone(all), i, i+1)
		if found, _ := r.read(); found != solution && clue.Kind != Hint {
			needed = append(needed, clue)
		}
	}
	return needed
}

func namesAHabit(user User) bool {
	said := fmt.Sprint(user.Clues)
	return slices.ContainsFunc(habits, func(h habit) bool {
		return strings.Contains(said, "Hint: "+h.hint()) || strings.Contains(said, h.trick())
	})
}

func TestAbovePlainChanceHasTheCluesOfAnyRiddleAndLeadsTheReaderNowhere(t *testing.T) {
	admits := regexp.MustCompile(`dice|manager|chance|random`)
	for _, level := range []int{salted, slow} {
		for seed := range uint64(100) {
			l := seeded(level, seed)
			for i, account := range l.Accounts() {
				if !l.file.Users[i].isByChance() {
					continue
				}
				kinds := slicex.Map(account.Clues, func(c Clue) ClueKind { return c.Kind })
				saysSo := func(c Clue) bool { return !c.IsPassword() && admits.MatchString(c.Text) }
				_, isLed := reader{l.file.Site, l.Accounts(), account}.read()
				looksUsual := slices.Equal(kinds, []ClueKind{OlderLeak, Post, Post, Hint}) ||
					slices.Equal(kinds, []ClueKind{OlderLeak, OlderLeak, Post, Post})
				if isLed || !looksUsual || slices.ContainsFunc(account.Clues, saysSo) {
					t.Errorf("leak %d: %+v", seed, account)
				}
			}
		}
	}
}

func TestAnOldPasswordShowsItsCaseAndHoldsNoYearAfterItsLeak(t *testing.T) {
	for seed := range uint64(300) {
		for _, user := range seeded(salted, seed).file.Users {
			for _, clue := range user.Clues {
				hidesCase := strings.Contains(clue.Shows, "recipe") && strings.ContainsAny(clue.Text[:1], "@$+")
				isFromLater := endsInYear.FindString(clue.Text) > clue.From[max(len(clue.From)-4, 0):]
				isBuilt := clue.Shows != "" && !user.isByChance()
				if isBuilt && (hidesCase && user.Solution.Source == Own || isFromLater) {
					t.Errorf("leak %d: %s", seed, clue)
				}
			}
		}
	}
}

func TestAWordOfYourOwnNeedsNoGuess(t *testing.T) {
	for line, want := range map[string]string{
		"PIRATES digits":        "guess PIRATES digits",
		"@eli year Rex capital": "guess Rex capital year @eli",
		"@lbrow @eli":           "guess @lbrow @eli",
		"guess year digits":     "guess year digits",
		"@lbrow year @eli":      "guess @lbrow year @eli",
		"@eli digits":           "",
		"PIRATES OTTERS digits": "",
		"words PIRATES":         "",
	} {
		if a, _ := Parse(line); a.String() != want {
			t.Errorf("%s is %q", line, a)
		}
	}
}

// The player picks among all that is affordable and new, until nothing is. With a salt, they aim.
func TestRandomAttacksOpenAtMostHalf(t *testing.T) {
	forEachLevel(t, func(t *testing.T, level int) {
		const leaks = 60
		shortCut := finder{}
		attacks := offered()
		opened := 0
		for seed := range uint64(leaks) {
			l := seeded(level, seed)
			random := rand.New(rand.NewPCG(seed, 1))
			for _, i := range random.Perm(len(attacks)) {
				attack := attacks[i]
				if l.level.IsSalted {
					attack.Target = pick(l.file.Users, random).Handle()
				}
				_ = shortCut.run(l, attack) // the dear ones are refused
			}
			opened += l.Opened()
		}
		mean := float64(opened) / leaks
		t.Logf("random attacks open %.2f", mean)
		if mean > Breakable/2 {
			t.Errorf("random attacks open %.2f on average", mean)
		}
	})
}

// The list is built greedily for the very leaks that it is tried on: it takes whole
// leaks, from the one that adds least to its cost, for as long as the budget lasts.
func TestNoFixedListWinsOneLeakInTen(t *testing.T) {
	forEachLevel(t, func(t *testing.T, level int) {
		const leaks = 100
		shortCut := finder{}
		var needs []map[Attack]int
		for seed := range uint64(leaks) {
			if need := cheapestOffered(seeded(level, seed), shortCut); need != nil {
				needs = append(needs, need)
			}
		}
		won := 0
		for first := range needs {
			won = max(won, winsOfListFrom(needs, first, levels[level].Budget))
		}
		t.Logf("the best list wins %d of %d", won, leaks)
		if won > leaks/10 {
			t.Errorf("a list wins %d of %d", won, leaks)
		}
	})
}

// cheapestOffered returns the attacks on everyone that win a leak, with the least that
// they could cost, or nil if it takes a word of the player's own.
func cheapestOffered(l *Leak, shortCut finder) map[Attack]int {
	costs := map[Attack]int{}
	attacks := offered()
	for _, attack := range attacks {
		costs[attack] = l.aimedCost(attack)
		if l.level.IsSalted {
			costs[attack] *= Users - Breakable + 1 // the two that hold are always paid for
		}
	}
	slices.SortStableFunc(attacks, func(a, b Attack) int { return costs[a] - costs[b] })
	need := map[Attack]int{}
	for _, answer := range l.answers()[:Breakable] {
		i := slices.IndexFunc(attacks, func(a Attack) bool { return shortCut.finds(l, a, answer.Password) })
		if i < 0 {
			return nil
		}
		need[attacks[i]] = costs[attacks[i]]
	}
	return need
}

func winsOfListFrom(needs []map[Attack]int, first, budget int) (won int) {
	list := map[Attack]bool{}
	extra := func(need map[Attack]int) (cost int) {
		for attack, price := range need {
			if !list[attack] {
				cost += price
			}
		}
		return cost
	}
	rest := slices.Clone(needs)
	for next := first; len(rest) > 0 && extra(rest[next]) <= budget; next = 0 {
		budget -= extra(rest[next])
		for attack := range rest[next] {
			list[attack] = true
		}
		won++
		rest = slices.Delete(rest, next, next+1)
		slices.SortFunc(rest, func(a, b map[Attack]int) int { return extra(a) - extra(b) })
	}
	return won
}

func TestWhatAnAttackCosts(t *testing.T) {
	for level, moves := range [][]struct {
		line string
		want error
		cost int
	}{{
		{"Year Profile capital", nil, 40 * 2 * 100},
		{"profiles capital year", errRepeated, 0},
		{"profiles capital year @malik", errRepeated, 0},
		{"profiles symbol @MALIK", nil, 4 * 10},
		{"profiles symbol", nil, 40 * 10},
		{"keys @malik", nil, 12},
		{"keys", errRepeated, 0}, // without a salt, the aim made no difference
		{"keys year @nobody", errNoSuchUser, 0},
		{"leaked @malik", errNoWords, 0},
		{"short digits", errTooCostly, 0},
		{"Hunter2", nil, 1},
		{"guess Hunter2", errRepeated, 0},
		{"guess common", nil, 1},
		{"count guess year double", nil, 2 * 5},
		{"puddingpudding @yara", nil, 1},
		{"common @yara", errOpenAlready, 0},
		{strings.Repeat("x", 101), errTooLong, 0},
	}, {
		{"Hunter2", nil, Users},
		{"Hunter3 @malik", nil, 1},
		{"keys @malik", nil, 12},
		{"keys @rosa", nil, 12},
		{"words digits", errTooCostly, 0},
	}} {
		l := seeded(level, 1)
		for _, move := range moves {
			before := l.Spent
			a, err := Parse(move.line)
			if err == nil {
				err = l.Run(a)
			}
			if !errors.Is(err, move.want) || l.Spent-before != move.cost {
				t.Errorf("%s: %v, for %d", move.line, err, l.Spent-before)
			}
		}
	}
}

func TestAnAttackMaySpendTheLastGuessButNoMore(t *testing.T) {
	l := seeded(plain, 1)
	attack := Attack{Source: Common}
	l.Spent = l.level.Budget - l.Cost(attack).Total() + 1
	if err := l.Run(attack); !errors.Is(err, errTooCostly) {
		t.Errorf("one guess short: %v", err)
	}
	l.Spent--
	if err := l.Run(attack); err != nil || l.Left() != 0 {
		t.Errorf("just enough: %v, with %d left", err, l.Left())
	}
}

func TestAGameIsHopelessOnlyOnceEvenRightGuessesWouldNotDo(t *testing.T) {
	for level, passwords := range []int{Breakable - 1, Breakable} { // with no salt, one guess opens the pair
		l := seeded(level, 1)
		l.Spent = l.level.Budget - passwords + 1
		if !l.IsHopeless() {
			t.Errorf("level %d: too few are enough", level)
		}
		l.Spent--
		for _, a := range l.answers()[:Breakable] {
			if l.IsHopeless() {
				t.Fatalf("level %d is hopeless with %d left", level, l.Left())
			}
			_ = l.Run(Attack{Source: Own, Word: a.Password, Target: a.Handle()}) // the pair's second may be open
		}
		if !l.Won() {
			t.Errorf("level %d was not won", level)
		}
	}
}

func TestACheapAttackWaitsForNoCore(t *testing.T) {
	for range cap(crackers) {
		crackers <- struct{}{}
		defer func() { <-crackers }()
	}
	if err := seeded(plain, 1).Run(Attack{Source: Profiles, Change: Capital, Ending: Year}); err != nil {
		t.Error(err)
	}
}

func TestNoListHasAnUnfitWord(t *testing.T) {
	made := strings.Fields(strings.ToLower(strings.Join([]string{pets, likings, towns, teams, oldWords}, " ")))
	for _, word := range slices.Concat(dictionary(), commonPasswords(), made) {
		if wordlist.IsUnfitForChildren(strings.TrimRight(word, "0123456789")) {
			t.Errorf("%s is unfit", word)
		}
	}
	for surname := range strings.FieldsSeq(surnames) {
		if soundsRude(reverse(surname)) {
			t.Errorf("%s is unfit backwards", surname)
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
	for line := range strings.SplitSeq("|common|year words|capital|words words|guess guess|a b c|x @y|@x @y", "|") {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		a, err := Parse(line)
		if err != nil {
			return
		}
		if again, err := Parse(a.String()); again != a || err != nil || (a.Source == Own) == (a.Word == "") {
			t.Errorf("%q is %+v, and then %+v, %v", line, a, again, err)
		}
	})
}

// BenchmarkBudget times a whole budget beside a bare loop of a million SHA-256 sums.
func BenchmarkBudget(b *testing.B) {
	for i, level := range levels {
		b.Run(level.Name, func(b *testing.B) {
			var game, bare time.Duration
			for b.Loop() {
				l := seeded(i, 1)
				began := time.Now()
				for _, a := range offered() {
					_ = l.Run(a) // the dear ones are refused
				}
				game += time.Since(began) * time.Duration(level.Budget) / time.Duration(l.Spent)
				began = time.Now()
				var guess []byte
				for n := range 1_000_000 {
					guess = strconv.AppendInt(guess[:0], int64(n), 10)
					sha256.Sum256(guess)
				}
				bare += time.Since(began)
			}
			b.ReportMetric(game.Seconds()/bare.Seconds(), "ratio")
		})
	}
}
