package word_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/game/word"
	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/internal/testutil/gametest"
	"github.com/breaker/breaker/pkg/accounts"
)

var check = fixture.Check

// A room is a school with one player, who stays signed in for weeks.
type room struct {
	*fixture.School
	*word.Maker
	session *accounts.Session
}

func newRoom(tb testing.TB, yaml string) room {
	school := fixture.New(tb, yaml+"\naccounts: {login_lifetime: 1000h}")
	return room{school, school.Engine.Word, school.Player("alice")}
}

func (r room) alice() *game.Player { return game.NewPlayer(r.session, r.Now) }
func (r room) guest() *game.Player { return game.NewPlayer(nil, r.Now) }

func (r room) dailyOf(player *game.Player) *word.Game {
	return fixture.Must(r.StartDaily(player, time.Time{}, word.BoardOptions{}))
}

func (r room) daily() *word.Game { return r.dailyOf(r.alice()) }

// saved describes the word games in the store, newest first.
func (r room) saved() (games []string) {
	for _, s := range fixture.Must(r.session.Player().Results(accounts.WordGame, 0)) {
		games = append(games, fmt.Sprint(s.Level, " ", s.DailyDate, " ", s.Outcome, " ", s.Guesses, " ", s.Assisted))
	}
	return games
}

func (r room) wantSaved(t *testing.T, want ...string) {
	t.Helper()
	if got := r.saved(); !slices.Equal(got, want) {
		t.Errorf("saved %q, want %q", got, want)
	}
}

func TestADailyTryBelongsToTheDateOnWhichItBegan(t *testing.T) {
	r := newRoom(t, "")
	shares := []string{
		"breaker 2026-03-10 X/5 [0] par 4",
		"breaker 2026-03-11 X/5 [0] par 4",
		"breaker 2026-03-11 X/5 [0] par 4 (practice)",
	}
	for _, want := range shares {
		g := r.daily()
		check(t, g.Guess("zzzzz"))
		r.Wait(2 * time.Minute)
		if g.Try.DailyDate == "2026-03-10" && !errors.Is(g.Guess(g.Puzzle.Secret), accounts.ErrDayOver) {
			t.Error("it took a guess after midnight")
		}
		check(t, g.Quit())
		if got := g.Ending(gametest.Pipe).Share; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if earlier := r.daily().View().Earlier; earlier.Share != shares[1] {
		t.Errorf("the finished daily shows %+v", earlier)
	}
	fixture.Contains(t, gametest.Read(r.daily().Labels().Opening), "gave up after 1 guess.")
	r.wantSaved(t, "hard 2026-03-11 quit 1 false", "hard 2026-03-10 quit 1 false")
}

func TestALeftDailyKeepsItsSecretItsNotesAndItsBoard(t *testing.T) {
	r := newRoom(t, "")
	g := r.daily()
	first := strings.ToUpper(g.View().Board[0].Text)
	check(t, errors.Join(g.Guess("zzzzz"), g.CrossOut(first, true)))
	if !g.HasOneTry {
		t.Error("leaving would show the password")
	}
	r.wantSaved(t)

	r.Settings.Words = "no such list"
	view := r.daily().View()
	if len(view.Board) != 35 || !view.Board[0].Crossed || view.Remaining != 4 || r.daily().Progress.Assisted {
		t.Errorf("it went on as %+v", view)
	}
	fixture.Contains(t, gametest.Read(r.daily().Intro(gametest.Pipe)), "where you left off", "So far: zzzzz=0")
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
		puzzle := newRoom(t, config).daily().Puzzle
		list := "new"
		switch {
		case slices.Equal(puzzle.Words, shipped):
			list = "classic"
		case slices.Contains(puzzle.Words, "oak"):
			list = "own"
		}
		if got := fmt.Sprint(list, " ", puzzle.Limit); got != want {
			t.Errorf("%q: got %s, want %s", config, got, want)
		}
	}
}

func TestAnEarlierDailyIsThatDaysPuzzleAsPractice(t *testing.T) {
	r := newRoom(t, "")
	day := r.Engine.Now()
	then := r.dailyOf(r.guest())
	r.Wait(72 * time.Hour)
	now := fixture.Must(r.StartDaily(r.alice(), day, word.BoardOptions{}))
	board := now.Puzzle.Words
	if !slices.Equal(board, then.Puzzle.Words) || slices.Equal(board, r.daily().Puzzle.Words) {
		t.Errorf("the board was %v, and is %v", then.Puzzle.Words, now.Puzzle.Words)
	}
	check(t, now.Guess(then.Puzzle.Secret))
	fixture.Contains(t, now.Ending(gametest.Pipe).Share, "2026-03-10 1/5 [*] par 4 (practice)")
	fixture.Contains(t, gametest.Ending(now, gametest.Pipe), "You won, 3 under par.")
	r.wantSaved(t)

	_, err := r.StartDaily(r.guest(), day.AddDate(0, 0, 4), word.BoardOptions{})
	if !errors.Is(err, word.ErrFutureDate) {
		t.Errorf("tomorrow's puzzle gave %v", err)
	}
}

func TestTerminalsOnOneTryEarnNoExtraGuess(t *testing.T) {
	r := newRoom(t, "")
	accepted := make([]bool, 12)
	var games []*word.Game
	for range accepted {
		games = append(games, r.daily())
	}
	var all sync.WaitGroup
	for i, g := range games {
		all.Go(func() { accepted[i] = g.Guess("zzzz"+string(rune('a'+i))) == nil })
	}
	all.Wait()
	if n := len(slices.DeleteFunc(accepted, func(ok bool) bool { return !ok })); n != 5 {
		t.Errorf("%d guesses were taken, want 5", n)
	}
	r.wantSaved(t, "hard 2026-03-10 lost 5 false")
}

func TestTheDailyStreak(t *testing.T) {
	r := newRoom(t, "")
	secret := func() string {
		peek := r.dailyOf(r.guest())
		return peek.Puzzle.Secret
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
			gametest.Type(t, r.daily(), "hint")
			fallthrough
		case "wins":
			check(t, r.daily().Guess(secret()))
		case "leaves it open":
			check(t, r.daily().Guess("zzzzz"))
		case "quits":
			check(t, r.daily().Quit())
		}
		got := fixture.Must(r.session.Player().Stats(accounts.WordGame))
		if got.DailyStreak != c.streak || got.LongestDailyStreak != c.record {
			t.Errorf("day %d, %s: a streak of %d and a record of %d, want %d and %d",
				day, c.does, got.DailyStreak, got.LongestDailyStreak, c.streak, c.record)
		}
		r.Wait(24 * time.Hour)
	}
}

func TestAGuessTellsOfThoseThatWereMadeElsewhere(t *testing.T) {
	r := newRoom(t, "")
	here, there := r.daily(), r.daily()
	fixture.Lacks(t, gametest.Type(t, there, "zzzza"), word.MovedElsewhere)
	fixture.Contains(t, gametest.Type(t, here, "zzzzb"), word.MovedElsewhere, "3 attempts remaining")
	fixture.Lacks(t, gametest.Type(t, here, "zzzzc"), word.MovedElsewhere)
}

func TestADailyThatMidnightEndsHasTheSkillOfOneGivenUp(t *testing.T) {
	school := fixture.New(t, "")
	var players []*game.Player
	for name, lines := range [][]string{{"zzzzz"}, {"zzzzz", "quit"}, {"zzzzz", "hint"}} {
		player := school.Engine.NewUser(school.Player(fmt.Sprint("p", name))).Player
		daily := fixture.Must(school.Engine.Word.StartDaily(player, time.Time{}, word.BoardOptions{}))
		gametest.Type(t, daily, lines...)
		players = append(players, player)
	}
	school.Wait(time.Minute)
	skills := slicex.Map(players, func(p *game.Player) []int {
		return fixture.Must(p.Account().Stats(accounts.WordGame)).Skills
	})
	if len(skills[0]) != 1 || !slices.Equal(skills[0], skills[1]) || len(skills[2]) != 0 {
		t.Errorf("the skills are %v", skills)
	}
}
