package leak_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/game/leak"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/internal/testutil/gametest"
	"github.com/breaker/breaker/pkg/accounts"
)

func start(player *game.Player, level string) *leak.Game {
	return fixture.Must(leak.Entry().Start(player, level)).(*leak.Game)
}

func guest(t *testing.T) *game.Player { return fixture.New(t, "").Engine.NewUser(nil).Player }

// crack guesses the first so many passwords that came of habit, which it takes from the stored file.
func crack(t *testing.T, g *leak.Game, accounts int) (said string) {
	var file leak.File
	fixture.Check(t, json.Unmarshal(g.Puzzle.Details, &file))
	for i, user := range file.Users {
		if user.Solution.Source != "" && g.View().Accounts[i].Opening == nil && g.View().Opened < accounts {
			said += gametest.Type(t, g, "guess "+user.Password+" @"+user.FirstName)
		}
	}
	return said
}

func TestAnAttackIsPricedAndExplained(t *testing.T) {
	g := start(guest(t), "salted")
	fixture.Contains(t, gametest.Read(g.Intro(gametest.Pipe)), "has been robbed", "Hint: ", "Ending: digits, year")
	fixture.Contains(t, gametest.Type(t, g, "capital", "words words", "common nonsense", "guess", "?", "list"),
		"Say what to try", "one thing to try", `"nonsense" is no part`, "Give the word", "Examples", "Opened: 0 of 8")
	name := g.View().Accounts[0].FirstName
	for line, want := range map[string]string{
		"profiles capital year": "40 profile words × 2 spellings × 100 years × 10 salts = 80,000 guesses\n" +
			"Run it?At everyone, such as: buster1988  Buster2017\n",
		"profiles capital year @" + name: "4 profile words × 2 spellings × 100 years = 800 guesses\n",
		"quit":                           "",
		"words words":                    "",
	} {
		quote := g.Quote(game.Parse(line))
		if got := gametest.Read(quote.Price) + quote.Question + gametest.Read(quote.Details); got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

func TestTheHelpLosesNothingSideBySide(t *testing.T) {
	wide := strings.Join(leak.Help(80), "\n")
	fixture.Contains(t, wide, leak.Help(40)...)
	fixture.Contains(t, wide, "Try                                 Change\n")
}

func TestAWinPointsToTheNextLevel(t *testing.T) {
	for level, want := range map[string]string{"plain": "salted", "salted": "slow", "slow": ""} {
		g := start(guest(t), level)
		fixture.Contains(t, crack(t, g, leak.Breakable), "falls!", " after ")
		fixture.Contains(t, gametest.Ending(g, gametest.Terminal), "You won!", "Score: 8", "would take centuries")
		fixture.Contains(t, gametest.Ending(g, gametest.Page), "All eight!", "would need centuries", "a false trail")
		next := ""
		if harder := g.Ending(gametest.Page).Harder; harder != nil {
			next = harder.Choice
		}
		if next != want {
			t.Errorf("%s leads to %q", level, next)
		}
	}
}

func TestALeakSaysThatItCannotBeWonOnlyOnceThatIsSo(t *testing.T) {
	g := start(guest(t), "slow")
	aim := " @" + g.View().Accounts[0].FirstName
	spend := func(attacks ...string) string {
		return gametest.Type(t, g, slicex.Map(attacks, func(attack string) string { return attack + aim })...)
	}
	said := spend("x upper year", "x upper digits", "x upper symbol", "x leet symbol", "x double symbol")
	said += spend("x reverse symbol", "x upper count", "y", "z")
	fixture.Contains(t, said, "You have 8 guesses left")
	fixture.Lacks(t, said, leak.Hopeless)
	fixture.Contains(t, spend("w"), leak.Hopeless)
	if g.Over() {
		t.Error("the game has ended by itself")
	}
	gametest.Type(t, g, "quit")
	fixture.Contains(t, gametest.Ending(g, gametest.Pipe), "You lost", "You spent 493 guesses. Par")
}

func TestTheDailyLeakIsOneTryAtTheSameSaltedLeak(t *testing.T) {
	school := fixture.New(t, "")
	user := func(name string) *play.User { return school.Engine.NewUser(school.Player(name)) }
	alice, bob := user("alice"), user("bob")
	daily := func(u *play.User) *leak.Game { return start(u.Player, "daily") }
	asGuest := fixture.Must(leak.DailyEntry().Start(school.Engine.NewUser(nil).Player, "")).(*leak.Game)
	today := fmt.Sprint(daily(alice).View().Accounts)
	if fmt.Sprint(asGuest.View().Accounts) != today || fmt.Sprint(daily(bob).View().Accounts) != today {
		t.Error("the leaks differ")
	}
	crack(t, daily(alice), 3)
	crack(t, daily(bob), 2)
	g := daily(alice)
	fixture.Contains(t, gametest.Read(g.Intro(gametest.Pipe)), ", salt ", "Opened: 3 of 8")
	crack(t, g, leak.Breakable)
	ending := alice.Ending(daily(alice), gametest.Pipe)
	fixture.Contains(t, gametest.Read(ending.Streak), "Daily streak: 1 day.", "\n  | * |   |")
	par := humanize.Comma(int64(g.Puzzle.Par))
	fixture.Contains(t, ending.Share, "breaker leak 2026-03-10 8/8 in ", " par "+par+" (-")

	boards := fixture.Must(leak.Kind().Leaderboards(bob.Player))
	ranks := gametest.Read(game.Text{fixture.Must(boards[0].Table(gametest.Pipe))})
	fixture.Contains(t, ranks, "1 | alice | 8", "2 | bob | 2")
	if marks := fixture.Must(leak.Kind().Marks(school.Admin())); len(boards) != 1 || len(marks[0].ByLogin) != 0 {
		t.Errorf("a leak whose answers can be looked up counts at its level: %v", marks)
	}

	unfinished := daily(bob)
	school.Wait(time.Minute)
	if _, err := unfinished.Do(game.Parse("common")); !errors.Is(err, accounts.ErrDayOver) {
		t.Errorf("after midnight: %v", err)
	}
	if next := daily(alice); next.Over() || fmt.Sprint(next.View().Accounts) == today {
		t.Error("the next day has no new leak")
	}
}

func TestAGuestAtAMenuCannotLookAtTheDailyLeak(t *testing.T) {
	fixture.Lacks(t, fmt.Sprint(fixture.Must(leak.Entry().Ask(guest(t)))), "daily")
	if _, err := leak.Entry().Start(guest(t), "daily"); !prose.IsRefusal(err) {
		t.Error(err)
	}
}

func TestLeaksAreRankedAndMarkedByAccountsAndThenByGuesses(t *testing.T) {
	school := fixture.New(t, "")
	player := func(name string) *game.Player { return school.Engine.NewUser(school.Player(name)).Player }
	alice, bob, carol := player("alice"), player("bob"), player("carol")
	earlier := fixture.Must(carol.Account().BeginGame(accounts.NewGame{Game: leak.ID, Level: "standard"}))
	fixture.Check(t, earlier.Update(func(p *accounts.Progress) error {
		*p = accounts.Progress{Guesses: []string{"common"}, Outcome: accounts.Won, Score: new(8)}
		return nil
	}))

	playOne := func(player *game.Player, opened int, wasted ...string) (isBest bool) {
		g := start(player, "slow")
		gametest.Type(t, g, wasted...)
		crack(t, g, opened)
		fixture.Check(t, g.Quit())
		return strings.Contains(gametest.Ending(g, gametest.Pipe), "Congratulations")
	}
	bests := fmt.Sprint(playOne(alice, 8, "x", "y"), playOne(alice, 8, "x"), playOne(alice, 8, "x"), playOne(alice, 2),
		playOne(bob, 8), playOne(carol, 3), playOne(carol, 8, "x"))
	if bests != "false true false false false false true" {
		t.Errorf("the personal bests are %s", bests)
	}
	var ranks string
	for _, board := range fixture.Must(leak.Kind().Leaderboards(bob))[1:] {
		ranks += board.Title + "\n" + gametest.Read(game.Text{fixture.Must(board.Table(gametest.Terminal))})
	}
	const want = "The leak, slow\nRank | Player | Opened | Guesses spent\n" +
		"1 | bob | 8 | 8\n2 | alice | 8 | 18\n2 | carol | 8 | 18\n"
	if ranks != want {
		t.Errorf("the ranks are:\n%s", ranks)
	}
	fixture.Contains(t, fmt.Sprint(fixture.Must(leak.Kind().Marks(school.Admin()))),
		"of 8 map[alice:8 bob:8 carol:8] false}", "slow: guesses spent map[alice:18 bob:8 carol:18] true}")
}
