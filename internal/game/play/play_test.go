package play_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/pkg/accounts"
)

var check = fixture.Check

// A table is a school with one player, who stays signed in for weeks.
type table struct {
	*fixture.School
	*play.Engine
	session *accounts.Session
}

func newTable(tb testing.TB) *table {
	school := fixture.New(tb, "accounts: {login_lifetime: 1000h}")
	return &table{School: school, Engine: school.Engine, session: school.Player("alice")}
}

func (t *table) daily() *play.Word {
	return fixture.Must(t.NewUser(t.session).StartDaily(play.BoardOptions{}))
}

// saved describes the word games in the store, newest first.
func (t *table) saved() (games []string) {
	for _, r := range fixture.Must(t.session.Player().Results(accounts.WordGame, 0)) {
		games = append(games, fmt.Sprint(r.Level, " ", r.DailyDate, " ", r.Outcome, " ", r.Guesses, " ", r.Assisted))
	}
	return games
}

func wantSaved(t *testing.T, table *table, want ...string) {
	t.Helper()
	if got := table.saved(); !slices.Equal(got, want) {
		t.Errorf("saved %q, want %q", got, want)
	}
}

func TestADailyTryBelongsToTheDateOnWhichItBegan(t *testing.T) {
	table := newTable(t)
	shares := []string{
		"breaker 2026-03-10 X/5 [0] par 4",
		"breaker 2026-03-11 X/5 [0] par 4",
		"breaker 2026-03-11 X/5 [0] par 4 (practice)",
	}
	for _, want := range shares {
		game := table.daily()
		table.Wait(2 * time.Minute)
		check(t, errors.Join(game.Guess("zzzzz"), game.Quit()))
		if got := game.View().Ending.Share; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if earlier := table.daily().View().Earlier; earlier.Share != shares[1] {
		t.Errorf("the finished daily shows %+v", earlier)
	}
	wantSaved(t, table, "hard 2026-03-11 quit 1 false", "hard 2026-03-10 quit 1 false")
}

func TestALeftDailyKeepsItsSecretItsNotesAndItsBoard(t *testing.T) {
	table := newTable(t)
	game := table.daily()
	first := strings.ToUpper(game.View().Board[0].Text)
	check(t, errors.Join(game.Guess("zzzzz"), game.CrossOut(first, true), play.Leave(game)))
	if game.View().Ending != nil {
		t.Error("leaving showed the password")
	}
	wantSaved(t, table)

	table.Config.Breaker.Words = "no such list"
	view := table.daily().View()
	if len(view.Board) != 35 || !view.Board[0].Crossed || view.Remaining != 4 || view.Assisted {
		t.Errorf("it went on as %+v", view)
	}
}

func TestTheDailyHonoursAListOrAModeFromTheConfig(t *testing.T) {
	shipped := fixture.New(t, "").Engine.Config.Breaker.WordLists["classic"]
	copied := "breaker: {words: classic, word_lists: {classic: [" + strings.Join(shipped, ", ") + "]}}"
	for config, want := range map[string]string{
		"":                                       "new 5",
		copied:                                   "new 5", // as `config init` writes it
		"breaker: {words: classic}":              "classic 5",
		"breaker: {modes: {hard: {guesses: 7}}}": "new 7",
		"breaker: {word_lists: {classic: [oak, elm]}}": "own 5",
	} {
		view := fixture.Must(fixture.New(t, config).Engine.NewUser(nil).StartDaily(play.BoardOptions{})).View()
		list := "new"
		switch {
		case slices.Equal(view.Words(), shipped):
			list = "classic"
		case slices.Contains(view.Words(), "oak"):
			list = "own"
		}
		if got := fmt.Sprint(list, " ", view.Limit); got != want {
			t.Errorf("%q: got %s, want %s", config, got, want)
		}
	}
}

func TestAnEarlierDailyIsThatDaysPuzzleAsPractice(t *testing.T) {
	table := newTable(t)
	day := table.Engine.Now()
	then := fixture.Must(table.NewUser(nil).StartDaily(play.BoardOptions{}))
	table.Wait(72 * time.Hour)
	now := fixture.Must(table.NewUser(table.session).StartDailyOf(day, play.BoardOptions{}))
	board := now.Puzzle.Words
	if !slices.Equal(board, then.Puzzle.Words) || slices.Equal(board, table.daily().Puzzle.Words) {
		t.Errorf("the board was %v, and is %v", then.Puzzle.Words, now.Puzzle.Words)
	}
	check(t, now.Guess(then.Puzzle.Secret))
	fixture.Contains(t, now.View().Ending.Share, "2026-03-10 1/5 [*] par 4 (practice)")
	fixture.Contains(t, now.View().OutcomeLine(), "You won, 3 under par.")
	wantSaved(t, table)

	_, err := table.NewUser(nil).StartDailyOf(day.AddDate(0, 0, 4), play.BoardOptions{})
	if !errors.Is(err, play.ErrFutureDate) {
		t.Errorf("tomorrow's puzzle gave %v", err)
	}
}

func TestTerminalsOnOneTryEarnNoExtraGuess(t *testing.T) {
	table := newTable(t)
	accepted := make([]bool, 12)
	var games []*play.Word
	for range accepted {
		games = append(games, table.daily())
	}
	var all sync.WaitGroup
	for i, game := range games {
		all.Go(func() { accepted[i] = game.Guess("zzzz"+string(rune('a'+i))) == nil })
	}
	all.Wait()
	if n := len(slices.DeleteFunc(accepted, func(ok bool) bool { return !ok })); n != 5 {
		t.Errorf("%d guesses were taken, want 5", n)
	}
	wantSaved(t, table, "hard 2026-03-10 lost 5 false")
}

func TestWhatIsSaved(t *testing.T) {
	table := newTable(t)
	seeded := table.NewUser(table.session)
	seeded.Seed(1)
	for user, opts := range map[*play.User]play.WordOptions{
		table.NewUser(nil): {Mode: "easy"}, seeded: {Mode: "easy"},
		table.NewUser(table.session): {BoardOptions: play.BoardOptions{Length: 5}},
	} {
		game := fixture.Must(user.StartWord(opts))
		check(t, errors.Join(game.Guess("zzzzz"), game.Quit()))
	}
	user := table.NewUser(table.session)
	check(t, fixture.Must(user.StartWord(play.WordOptions{Mode: "easy"})).Quit())
	wantSaved(t, table)

	game := fixture.Must(user.StartWord(play.WordOptions{Variant: "fallout"}))
	check(t, game.CrossOut(game.View().Board[0].Text, true))
	check(t, errors.Join(game.Guess("zzzzzzz"), play.Leave(game)))
	game = fixture.Must(user.StartWord(play.WordOptions{Mode: "hard"}))
	for !game.Over() {
		check(t, game.Guess(fixture.Must(game.Hint()).Guess))
	}
	wantSaved(t, table, fmt.Sprint("hard  won ", game.Guesses(), " true"), "fallout  quit 1 false")
}

func TestEveryDrawnBoardOfAVariantIsProvedWinnable(t *testing.T) {
	table := newTable(t)
	user := table.NewUser(nil)
	user.Seed(1)
	for _, variant := range table.Variants() {
		boards := map[string]bool{}
		for range 200 {
			view := fixture.Must(user.StartWord(play.WordOptions{Variant: variant.Name})).View()
			if view.Proved {
				boards[fmt.Sprint(view.Words())] = true
			}
		}
		if len(boards) != 200 {
			t.Errorf("%s: %d of 200 boards are new and proved", variant.Name, len(boards))
		}
	}
}

func TestTheDailyStreak(t *testing.T) {
	table := newTable(t)
	secret := func() string {
		peek := fixture.Must(table.NewUser(nil).StartDaily(play.BoardOptions{}))
		check(t, peek.Quit())
		return peek.View().Ending.Secret
	}
	for day, c := range []struct {
		does           string
		streak, record int
	}{
		{"wins", 1, 1}, {"wins", 2, 2}, {"leaves it open", 2, 2}, {"wins", 1, 2}, {"wins with a hint", 0, 2},
		{"wins", 1, 2}, {"stays away", 1, 2}, {"stays away", 0, 2}, {"wins", 1, 2}, {"quits", 0, 2},
	} {
		switch c.does {
		case "wins with a hint":
			fixture.Must(table.daily().Hint())
			fallthrough
		case "wins":
			check(t, table.daily().Guess(secret()))
		case "leaves it open":
			check(t, table.daily().Guess("zzzzz"))
		case "quits":
			check(t, table.daily().Quit())
		}
		got := fixture.Must(table.NewUser(table.session).Stats())[1]
		if got.DailyStreak != c.streak || got.LongestDailyStreak != c.record {
			t.Errorf("day %d, %s: a streak of %d and a record of %d, want %d and %d",
				day, c.does, got.DailyStreak, got.LongestDailyStreak, c.streak, c.record)
		}
		table.Wait(24 * time.Hour)
	}
}
