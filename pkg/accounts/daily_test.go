package accounts_test

import (
	"database/sql"
	"net/netip"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/breaker/breaker/pkg/accounts"
)

func TestEachGameHasADailyPuzzleOfItsOwn(t *testing.T) {
	f := newFixture(t)
	session := f.player("alice")
	alice := session.Player()
	other := must(alice.BeginGame(accounts.NewGame{Game: "other", DailyDate: "2026-03-01"}))
	is(t, errorOf(alice.DailyTry(f.now)), accounts.ErrNoTry)
	equal(t, len(must(must(session.DailyLeaderboard(f.now)).Standings(false))), 0)

	is(t, end(must(alice.BeginDaily("hard", f.now, puzzle("oak"))), 2, accounts.Won), nil)
	equal(t, must(alice.DailyTryOf("other", f.now)).ID, other.ID)
	equal(t, must(alice.Stats(accounts.WordGame)).DailyStreak, 1) // the other's open try does not hide it
	is(t, end(other, 1, accounts.Lost), nil)
	equal(t, must(alice.Stats(accounts.WordGame)).DailyStreak, 1)
	equal(t, must(alice.Stats("other")).Modes[0].Mode, accounts.Mode{IsDaily: true})
}

func TestADailyFromElsewhereIsKeptOnceAndOnlyIfItEndedOnItsDay(t *testing.T) {
	f := newFixture(t)
	evening := f.now.Add(11 * time.Hour)
	played := accounts.NewGame{Game: accounts.WordGame, DailyDate: "2026-03-01", Began: evening}
	played.Progress = accounts.Progress{Guesses: []string{"oak"}, Outcome: accounts.Won}
	f.now = evening.Add(2 * time.Hour)
	alice := f.player("alice").Player()
	is(t, errorOf(alice.KeepGame(played, f.now)), accounts.ErrDayOver)
	must(alice.KeepGame(played, evening))
	is(t, errorOf(alice.KeepGame(played, evening)), accounts.ErrDailyPlayed)
	equal(t, must(alice.Stats(accounts.WordGame)).DailyStreak, 1)
}

func TestStayingSignedInRevivesNoSignInAndIsNotForBrowsers(t *testing.T) {
	f := newFixture(t)
	session := f.player("alice")
	browser := must(f.SignInFrom(netip.MustParseAddr("127.0.0.1"), "alice", password))
	is(t, browser.Player().StaySignedIn(), accounts.ErrDenied)
	is(t, session.Player().StaySignedIn(), nil)
	f.now = f.now.Add(accounts.StayLimit)
	is(t, session.Touch(), nil)
	is(t, session.Player().StaySignedIn(), accounts.ErrExpired)
	is(t, session.Check(), accounts.ErrExpired)
}

func TestAnEarlierDailyResultGetsThePar(t *testing.T) {
	path := filepath.Join(t.TempDir(), "old.db")
	is(t, os.WriteFile(path, sample(6), 0o600), nil)
	old := must(sql.Open("sqlite", path))
	must(old.Exec(`UPDATE tries SET puzzle = json_set(puzzle, '$.par', 3) WHERE daily_date = '2026-12-25'`))
	is(t, old.Close(), nil)
	days := must(must(open(t, path).SignIn("alice", password)).Player().Stats(accounts.WordGame)).Days
	equal(t, days[0].DailyDate, "2026-12-25")
	equal(t, days[0].Par, 3)
}
