package accounts_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/breaker/breaker/pkg/accounts"
)

func puzzle(secret string) accounts.Puzzle {
	return accounts.Puzzle{Words: []string{"ash", "elm", "oak"}, Secret: secret, Rule: "shared", Limit: 3, Proved: true}
}

// end makes some guesses and ends the try, unless the outcome is empty.
func end(try *accounts.Try, guesses int, outcome accounts.Outcome) error {
	return try.Update(func(p *accounts.Progress) error {
		p.Guesses, p.Outcome = append(p.Guesses, slices.Repeat([]string{"yew"}, guesses)...), outcome
		return nil
	})
}

func ExamplePlayer_TryChallenge() {
	dir, _ := os.MkdirTemp("", "example")
	defer func() { _ = os.RemoveAll(dir) }()
	store, _ := accounts.Open(filepath.Join(dir, "breaker.db"), accounts.Options{})
	defer store.Close()
	_, _ = store.InitAdmin("chalk and cheese"), store.Create("alice", "abc123")
	teacher, _ := store.SignIn("admin", "chalk and cheese")
	alice, _ := store.SignIn("alice", "abc123")

	rounds := []accounts.Puzzle{{Words: []string{"elm", "oak"}, Secret: "oak", Rule: "shared"}}
	_ = teacher.Admin().CreateChallenge("trees", rounds)
	try, _ := alice.Player().TryChallenge("trees")
	_ = try.Update(func(p *accounts.Progress) error {
		p.Guesses, p.Outcome = append(p.Guesses, "oak"), accounts.Won
		return nil
	})
	board, _ := teacher.ChallengeLeaderboard("trees")
	standings, _ := board.Standings(false)
	fmt.Println(standings[0].Rank, standings[0].Player, standings[0].Guesses)
	// Output: 1 alice 1
}

func TestATryOnlyGoesForward(t *testing.T) {
	f := newFixture(t)
	alice := f.player("alice").Player()
	first := must(alice.BeginDaily("hard", f.now, puzzle("oak")))
	second := must(alice.BeginDaily("hard", f.now, puzzle("elm")))
	equal(t, second.Puzzle, puzzle("oak"))
	is(t, errorOf(f.player("bob").Player().Try(first.ID)), accounts.ErrNoTry)

	is(t, end(first, 0, accounts.Won), accounts.ErrInvalid)
	is(t, end(first, 2, ""), nil)
	equal(t, len(must(alice.Results(accounts.WordGame, 0))), 0) // nobody has quit it
	is(t, end(second, 2, ""), accounts.ErrInvalid)
	equal(t, len(second.Progress.Guesses), 2)
	is(t, second.Update(func(p *accounts.Progress) error { p.Guesses[0] = "oak"; return nil }), accounts.ErrInvalid)
	is(t, end(second, 1, accounts.Lost), nil)
	is(t, end(first, 0, accounts.Won), accounts.ErrInvalid)
	is(t, end(first, 1, ""), accounts.ErrDailyPlayed)
	equal(t, len(must(alice.Results(accounts.WordGame, 0))), 1)
}

func TestDailyStreak(t *testing.T) {
	f := newFixture(t)
	alice := f.player("alice").Player()
	streaks := func() [2]int {
		stats := must(alice.Stats(accounts.WordGame))
		return [2]int{stats.DailyStreak, stats.LongestDailyStreak}
	}
	start := func(daysAgo int) *accounts.Try {
		return must(alice.BeginDaily("hard", f.now.AddDate(0, 0, -daysAgo), puzzle("oak")))
	}
	for _, daysAgo := range []int{9, 8, 7, 5, 2} {
		is(t, end(start(daysAgo), 1, accounts.Won), nil)
	}
	start(4)
	helped := start(3)
	is(t, helped.Update(func(p *accounts.Progress) error { p.Assisted = true; return nil }), nil)
	is(t, end(helped, 1, accounts.Won), nil)
	equal(t, streaks(), [2]int{0, 3})
	is(t, end(start(1), 1, accounts.Won), nil)
	equal(t, streaks(), [2]int{2, 3})
	is(t, end(start(0), 1, ""), nil)
	equal(t, streaks(), [2]int{2, 3})
	is(t, end(start(0), 0, accounts.Quit), nil)
	equal(t, streaks(), [2]int{0, 3})
}

func TestTheDailyLeaderboardLeavesOutAssistedGamesAndOtherDays(t *testing.T) {
	f := newFixture(t)
	win := func(name string, day time.Time, assisted bool) {
		try := must(f.player(name).Player().BeginDaily("hard", day, puzzle("oak")))
		is(t, try.Update(func(p *accounts.Progress) error { p.Assisted = assisted; return nil }), nil)
		is(t, end(try, 2, accounts.Won), nil)
	}
	win("alone", f.now, false)
	win("helped", f.now, true)
	win("early", f.now.AddDate(0, 0, -1), false)
	board := must(f.admin().DailyLeaderboard(f.now))
	want := []accounts.Standing{{Rank: 1, Player: "alone", Played: 1, Won: 1, Guesses: 2, Rounds: 1}}
	want[0].Name = "alone"
	equal(t, must(board.Standings(false)), want)
}

func TestAChallengeAndItsLeaderboard(t *testing.T) {
	f := newFixture(t)
	teacher := f.admin()
	admin := teacher.Admin()
	is(t, admin.CreateChallenge("Week 1", []accounts.Puzzle{puzzle("oak"), puzzle("elm")}), nil)
	is(t, admin.CreateChallenge("week 1", []accounts.Puzzle{puzzle("oak")}), accounts.ErrInvalid)
	type game struct {
		guesses, seconds int
		outcome          accounts.Outcome
	}
	play := func(name string, games ...game) *accounts.Player {
		player := f.player(name).Player()
		for i, g := range games {
			try := must(player.TryChallenge("WEEK 1"))
			equal(t, [2]int{try.Round, try.Rounds}, [2]int{i + 1, 2})
			f.now = f.now.Add(time.Duration(g.seconds) * time.Second)
			is(t, end(try, g.guesses, g.outcome), nil)
		}
		return player
	}
	play("absent")
	play("slow", game{1, 9, accounts.Won}, game{3, 1, accounts.Lost})
	play("tied", game{3, 50, accounts.Lost}, game{1, 9, accounts.Won})
	play("wordy", game{2, 1, accounts.Won})
	play("quick", game{1, 2, accounts.Won})
	both := play("both", game{3, 20, accounts.Won}, game{3, 20, accounts.Won})
	is(t, errorOf(both.TryChallenge("week 1")), accounts.ErrChallengePlayed)
	late := play("late", game{1, 1, ""})

	board := must(teacher.ChallengeLeaderboard("week 1"))
	want := []accounts.Standing{
		{Rank: 1, Player: "both", Played: 2, Won: 2, Guesses: 6, Duration: 40 * time.Second},
		{Rank: 2, Player: "quick", Played: 1, Won: 1, Guesses: 1, Duration: 2 * time.Second},
		{Rank: 3, Player: "slow", Played: 2, Won: 1, Guesses: 1, Duration: 9 * time.Second},
		{Rank: 3, Player: "tied", Played: 2, Won: 1, Guesses: 1, Duration: 9 * time.Second},
		{Rank: 5, Player: "wordy", Played: 1, Won: 1, Guesses: 2, Duration: time.Second},
		{Rank: 6, Player: "late", Played: 1, Won: 0, Guesses: 0, Duration: 0, Playing: true},
		{Rank: 0, Player: "absent", Played: 0, Won: 0, Guesses: 0, Duration: 0},
	}
	for i := range want {
		want[i].Rounds = 2
		want[i].Name = want[i].Player
	}
	equal(t, must(board.Standings(true)), want)

	open := must(late.TryChallenge("week 1"))
	is(t, admin.CloseChallenge("week 1"), nil)
	is(t, end(open, 1, accounts.Won), accounts.ErrChallengeClosed)
	is(t, errorOf(late.TryChallenge("week 1")), accounts.ErrChallengeClosed)
	must(admin.Block("late"))
	must(admin.Delete("late"))
	f.now = f.now.Add(time.Hour)
	is(t, errorOf(teacher.ChallengeLeaderboard("week 1")), accounts.ErrSignedOut)
	equal(t, must(board.Standings(false)), want[:5])

	admin = must(f.SignIn("admin", adminPassword)).Admin()
	is(t, admin.DeleteChallenge("week 1"), nil)
	equal(t, len(allResults(admin)), 8)
}

func TestAChallengeNamedLikeAModeHasFiguresOfItsOwn(t *testing.T) {
	f := newFixture(t)
	admin, alice := f.admin().Admin(), f.player("alice").Player()
	is(t, admin.CreateChallenge("easy", []accounts.Puzzle{puzzle("oak")}), nil)
	is(t, end(must(alice.TryChallenge("easy")), 1, accounts.Won), nil)
	is(t, end(must(alice.BeginGame(accounts.NewGame{Game: accounts.WordGame, Level: "easy"})), 1, accounts.Lost), nil)
	want := []accounts.Summary{
		{Tally: accounts.Tally{Games: 1}, Game: accounts.WordGame, Level: "easy"},
		{Tally: accounts.Tally{Games: 1, Wins: 1}, Game: accounts.WordGame, Level: "easy", IsChallenge: true},
	}
	equal(t, must(admin.Summary(accounts.Filter{})), want)
	is(t, admin.DeleteChallenge("easy"), nil)
	equal(t, must(admin.Summary(accounts.Filter{})), want)
}
