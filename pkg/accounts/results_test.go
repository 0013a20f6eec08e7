package accounts_test

import (
	"reflect"
	"testing"
	"time"

	"github.com/breaker/breaker/pkg/accounts"
)

func begin(player *accounts.Player) *accounts.Try {
	return must(player.BeginGame(accounts.NewGame{Game: accounts.WordGame, Level: "hard"}))
}

// finish plays a whole number game.
func finish(player *accounts.Player, ending accounts.Ending) (personalBest bool) {
	try := must(player.BeginGame(accounts.NewGame{Game: accounts.NumberGame, Level: "easy"}))
	must(0, try.Update(func(p *accounts.Progress) error {
		p.Guesses = make([]string, ending.Guesses)
		p.Outcome, p.Score, p.Assisted = ending.Outcome, ending.Score, ending.Assisted
		return nil
	}))
	return try.Progress.PersonalBest
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestPersonalBest(t *testing.T) {
	f := newFixture(t)
	finish(f.player("bob").Player(), accounts.Ending{Outcome: accounts.Won, Guesses: 1, Score: new(100)})
	alice := f.player("alice").Player()
	for i, game := range []struct {
		outcome accounts.Outcome
		score   int
		best    bool
	}{
		{accounts.Lost, 50, false}, {accounts.Quit, 55, false}, {accounts.Lost, 55, false},
		{accounts.Won, 85, true}, {accounts.Won, 85, false}, {accounts.Won, 70, false}, {accounts.Won, 100, true},
	} {
		got := finish(alice, accounts.Ending{Outcome: game.outcome, Guesses: 1, Score: &game.score})
		if got != game.best {
			t.Errorf("game %d: personal best is %t", i, got)
		}
	}
}

func TestAssistedWinsCountForNothing(t *testing.T) {
	f := newFixture(t)
	alice := f.player("alice").Player()
	won := accounts.Ending{Outcome: accounts.Won, Guesses: 2, Score: new(90)}
	helped := accounts.Ending{Outcome: accounts.Won, Guesses: 4, Score: new(70), Assisted: true}
	lost := accounts.Ending{Outcome: accounts.Lost, Guesses: 5, Score: new(50), Assisted: true}
	for _, ending := range []accounts.Ending{won, helped, won, lost, won} {
		finish(alice, ending)
	}
	tally := accounts.Tally{Games: 5, Wins: 3, AssistedWins: 1}
	equal(t, tally.WinRate(), 0.75)
	want := accounts.Stats{
		Tally: tally, Game: accounts.NumberGame, BestScore: new(90),
		CurrentStreak: 1, LongestStreak: 2, WinsByGuesses: map[int]int{2: 3},
	}
	want.Modes = []accounts.ModeStats{{Mode: accounts.Mode{Level: "easy"}, Stats: want}}
	equal(t, must(alice.Stats(accounts.NumberGame)), want)
	equal(t, must(f.admin().Admin().Summary(accounts.Filter{})), []accounts.Summary{
		{Tally: tally, Game: accounts.NumberGame, Level: "easy", MeanScore: new(78.0)},
	})
}

func TestGameInProgress(t *testing.T) {
	f := newFixture(t)
	admin, alice := f.admin().Admin(), f.player("alice").Player()
	first, second := begin(alice), begin(alice)
	ending := accounts.Ending{Outcome: accounts.Won, Guesses: 3}
	f.now = f.now.Add(90 * time.Second)

	is(t, f.fail("alice", 3), accounts.ErrBlocked)
	is(t, end(first, 3, accounts.Won), nil)
	is(t, end(first, 3, accounts.Won), accounts.ErrInvalid)
	equal(t, allResults(admin), []accounts.Result{{
		Ending: ending, Player: "alice", Game: accounts.WordGame, Level: "hard",
		PlayedAt: time.Unix(f.now.Unix(), 0), Duration: 90 * time.Second,
	}})

	must(admin.Delete("alice"))
	f.player("alice")
	is(t, end(second, 3, accounts.Won), accounts.ErrNoTry)
	equal(t, len(allResults(admin)), 0) // it was not saved to her namesake
}

func allResults(admin *accounts.Admin) (results []accounts.Result) {
	for result, err := range admin.Results(accounts.Filter{}) {
		results = append(results, must(result, err))
	}
	return results
}
