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
	must(old.Exec(`UPDATE tries SET puzzle = json_set(puzzle, '$.par', 3) WHERE daily_date = '2026-12-25';
		INSERT INTO tries (account_id, daily_date, level, puzzle, progress, began_ms)
			VALUES (2, '2027-01-01', 'hard', 'a damaged one', '{}', 0);
		INSERT INTO results (account_id, game, level, outcome, guesses, assisted, daily_date, played_at, duration_ms)
			VALUES (2, 'breaker', 'hard', 'lost', 5, 0, '2027-01-01', 0, 0)`))
	is(t, old.Close(), nil)
	days := must(must(open(t, path).SignIn("alice", password)).Player().Stats(accounts.WordGame)).Days
	equal(t, days[0].DailyDate, "2026-12-25")
	equal(t, days[0].Par, 3)
}

func TestADailyScoreIsRankedOnItsDayAndIsNoPersonalBest(t *testing.T) {
	f := newFixture(t)
	session := f.player("alice")
	isBest := func(date string, spent int) bool {
		try := must(session.Player().BeginGame(accounts.NewGame{Game: "other", DailyDate: date}))
		is(t, try.Update(func(p *accounts.Progress) error {
			*p = accounts.Progress{Guesses: []string{"x"}, Outcome: accounts.Won, Score: new(8), Spent: &spent}
			return nil
		}), nil)
		return try.Progress.PersonalBest
	}
	equal(t, []bool{isBest("", 30), isBest("2026-03-01", 10), isBest("", 20)}, []bool{false, false, true})
	equal(t, *must(session.DailyBests("other", f.now))[0].Spent, 10)
	equal(t, len(must(session.DailyBests("other", f.now.AddDate(0, 0, 1)))), 0)
}

func TestStayingSignedInNeverShortensASignIn(t *testing.T) {
	f := newFixture(t)
	f.player("alice")
	session := must(f.SignInFor("alice", password, 2*accounts.StayLimit))
	is(t, session.Player().StaySignedIn(), nil)
	is(t, session.Touch(), nil)
	equal(t, must(f.Resume(session.Token())).ExpiresAt().Sub(f.now), 2*accounts.StayLimit)
}
