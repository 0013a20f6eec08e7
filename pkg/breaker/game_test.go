package breaker_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"pgregory.net/rapid"

	"github.com/breaker/breaker/internal/testutil/proptest"
	"github.com/breaker/breaker/pkg/breaker"
)

var classic = strings.Fields(`about after again below could every first found great house large learn
	never other place plant point right small sound spell still study their there these thing think
	three water where which world would write`)

func Example() {
	board, _ := breaker.NewBoard([]string{"other", "their", "three", "water"}, breaker.Shared)
	game, _ := breaker.NewGame(board, "other", 5)
	clue, _ := game.Guess("water")
	fmt.Println(clue.Count, game.Candidates(), game.Hint().Guess)
	// Output: 3 [other their three] other
}

// fataler is the part of testing.T that rapid.T has too.
type fataler interface{ Fatal(...any) }

func newBoard(t fataler, words []string, rule breaker.Rule) *breaker.Board {
	board, err := breaker.NewBoard(words, rule)
	if err != nil {
		t.Fatal(err)
	}
	return board
}

func newGame(t fataler, board *breaker.Board, secret string, limit int, guesses ...string) *breaker.Game {
	game, err := breaker.NewGame(board, secret, limit)
	if err != nil {
		t.Fatal(err)
	}
	for _, guess := range guesses {
		if _, err := game.Guess(guess); err != nil {
			t.Fatal(err)
		}
	}
	return game
}

func TestCount(t *testing.T) {
	tests := []struct {
		guess, secret string
		want          [3]int // shared, repeats, position
	}{
		{"three", "there", [3]int{4, 5, 3}},
		{"small", "spell", [3]int{2, 3, 3}},
		{"three", "other", [3]int{4, 4, 1}},
		{"crêpe", "crepe", [3]int{4, 4, 4}},
		{"aaaaa", "about", [3]int{1, 1, 1}},
	}
	for _, tt := range tests {
		for i, rule := range breaker.Rules() {
			if got := rule.Count(tt.guess, tt.secret); got != tt.want[i] {
				t.Errorf("%s: %s against %s counts %d, want %d", rule, tt.guess, tt.secret, got, tt.want[i])
			}
		}
	}
}

func TestCountFollowsTheDefinitions(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		word := rapid.StringMatching(`[abcéж]{6}`)
		a, b := word.Draw(t, "a"), word.Draw(t, "b")
		want := map[breaker.Rule]int{}
		for letter := range strings.SplitSeq("abcéж", "") {
			both := min(strings.Count(a, letter), strings.Count(b, letter))
			want[breaker.Shared] += min(both, 1)
			want[breaker.Repeats] += both
		}
		for i, letter := range []rune(a) {
			if letter == []rune(b)[i] {
				want[breaker.Position]++
			}
		}
		for _, rule := range breaker.Rules() {
			if got := rule.Count(a, b); got != want[rule] {
				t.Fatalf("%s counts %d, want %d", rule, got, want[rule])
			}
			marked := slices.DeleteFunc(rule.Counted(a, b), func(isCounted bool) bool { return !isCounted })
			if len(marked) != want[rule] {
				t.Fatalf("%s marks %d letters, want %d", rule, len(marked), want[rule])
			}
		}
	})
}

func TestNormalize(t *testing.T) {
	for text, want := range map[string]string{
		"Water": "water", "CRE\u0302PE": "crêpe", "ΟΔΟΣ": "οδος", "किताब": "किताब",
		"": "", "don't": "", "two words": "", "abc12": "", "\u0301a": "", "caf\xe9": "",
	} {
		if got, ok := breaker.Normalize(text); got != want || ok != (want != "") {
			t.Errorf("Normalize(%q) = %q, %t; want %q", text, got, ok, want)
		}
	}
}

func TestOfLength(t *testing.T) {
	words := []string{"été", "oak", "pear", "plum", "apple"}
	for length, want := range map[int][]string{0: words[:2], 4: words[2:4], 9: nil} {
		if got := breaker.OfLength(words, length); !slices.Equal(got, want) {
			t.Errorf("length %d: got %v, want %v", length, got, want)
		}
	}
}

func TestRefusedGuessesDoNotCount(t *testing.T) {
	game := newGame(t, newBoard(t, classic, breaker.Shared), "water", 2, "about")
	for guess, want := range map[string]error{
		"ABOUT": breaker.ErrRepeated, "cat": breaker.ErrLength, "ab0ut": breaker.ErrNotWord, "": breaker.ErrNotWord,
	} {
		if _, err := game.Guess(guess); !errors.Is(err, want) || game.Remaining() != 1 {
			t.Errorf("%q: error %v with %d left, want %v", guess, err, game.Remaining(), want)
		}
	}
	if _, err := game.Guess("tawer"); err != nil || game.Won() || !game.Over() {
		t.Errorf("an anagram as the last guess: error %v, won %t, over %t", err, game.Won(), game.Over())
	}
	if _, err := game.Guess("water"); !errors.Is(err, breaker.ErrOver) {
		t.Errorf("guess after the end: %v", err)
	}
}

func TestSecretStaysACandidate(t *testing.T) {
	for _, rule := range breaker.Rules() {
		board := newBoard(t, classic, rule)
		for _, secret := range classic {
			for _, guess := range classic {
				game := newGame(t, board, secret, 0, guess)
				plan, err := board.Solve(game.Clues()...)
				solverAgrees := err == nil && slices.Equal(plan.Candidates, game.Candidates())
				if !slices.Contains(game.Candidates(), secret) || !game.Won() && !solverAgrees {
					t.Fatalf("%s: %s against %s leaves %v, solver %v, %v",
						rule, guess, secret, game.Candidates(), plan.Candidates, err)
				}
			}
		}
	}
}

func TestReview(t *testing.T) {
	game := newGame(t, newBoard(t, classic, breaker.Shared), "water", 5, "their", "zzzzz", "water")
	var got []string
	for turn := range game.Review() {
		got = append(got, fmt.Sprintln(turn.Guess, turn.Count, turn.Left, turn.Best.Guess))
	}
	if want := []string{"their 3 8 their\n", "zzzzz 0 8 after\n", "water 5 1 after\n"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPickAvoidsThePreviousSecret(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pair := newBoard(t, classic[:2], breaker.Shared)
	for range 50 {
		if got := pair.Pick(random, "about"); got != "after" {
			t.Fatalf("picked %s again", got)
		}
	}
	if got := newBoard(t, classic[:1], breaker.Shared).Pick(random, "about"); got != "about" {
		t.Errorf("picked %s from a board of one", got)
	}
}

func daily(t *testing.T, words []string, day time.Time) string {
	t.Helper()
	_, secret, err := breaker.Daily(words, breaker.Shared, 35, 5, day)
	if err != nil {
		t.Fatal(err)
	}
	return secret
}

func TestDailyNeverRepeatsOnConsecutiveDays(t *testing.T) {
	for _, n := range []int{2, 3, 4, 35} {
		previous := ""
		for day := range 20 * 365 {
			secret := daily(t, classic[:n], time.Date(2024, 1, 1+day, 12, 0, 0, 0, time.UTC))
			if secret == previous {
				t.Fatalf("%d words: %s repeats on day %d", n, secret, day)
			}
			previous = secret
		}
	}
}

// Players on different releases must get the same puzzle.
func TestDailyIsPinned(t *testing.T) {
	if got := daily(t, classic, time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)); got != "first" {
		t.Errorf("got %s, want first", got)
	}
}

func TestDailyChangesAtLocalMidnight(t *testing.T) {
	newYork, err := time.LoadLocation("America/New_York")
	if err != nil {
		t.Fatal(err)
	}
	for _, date := range []int{9, 10, 11} { // the clocks went forward on the 10th
		want := daily(t, classic, time.Date(2024, 3, date, 12, 0, 0, 0, time.UTC))
		for _, clock := range [][2]int{{0, 0}, {0, 30}, {23, 59}} {
			moment := time.Date(2024, 3, date, clock[0], clock[1], 0, 0, newYork)
			if got := daily(t, classic, moment); got != want {
				t.Errorf("%v: %s, want %s", moment, got, want)
			}
		}
	}
}

func TestLettersAreCountedAsPeopleCountThem(t *testing.T) {
	for _, c := range []struct {
		secret, guess string
		length, count int
		wins          bool
	}{
		{"incir", "İNCİR", 5, 4, true},
		{"İNCİR", "incir", 5, 4, true},
		{"incir", "I\u0307NCI\u0307R", 5, 4, true},
		{"ırmak", "IRMAK", 5, 5, true},
		{"ırmak", "irmak", 5, 4, false},
		{"ırmak", "ILICA", 5, 2, false},
		{"οδος", "οδοσ", 4, 3, true},
		{"οδος", "σαλα", 4, 1, false},
		{"שלום", "מלכה", 4, 2, false},
		{"שלום", "שלומ", 4, 4, true},
		{"किताब", "कितने", 3, 1, false},
		{"தமிழ்", "தம்பி", 3, 1, false},
	} {
		board := newBoard(t, []string{c.secret}, breaker.Shared)
		game := newGame(t, board, board.Words()[0], 0, c.guess)
		if count := game.Clues()[0].Count; board.Length() != c.length || count != c.count || game.Won() != c.wins {
			t.Errorf("%s against %s: %d letters, %d correct, won %t",
				c.guess, c.secret, board.Length(), count, game.Won())
		}
	}
}

func TestABoardHoldsAWordOnceWhateverItsFinalForm(t *testing.T) {
	if got := newBoard(t, []string{"οδοσ", "ΟΔΟΣ"}, breaker.Shared).Words(); !slices.Equal(got, []string{"οδος"}) {
		t.Errorf("got %v", got)
	}
}

func ExampleRule_Counted() {
	for _, rule := range breaker.Rules() {
		fmt.Println(rule, rule.Counted("three", "there"))
	}
	// Output:
	// shared [true true true true false]
	// repeats [true true true true true]
	// position [true true false false true]
}
