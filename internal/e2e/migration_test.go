//go:build linux

package e2e

import (
	"strings"
	"testing"
	"time"

	"github.com/breaker/breaker/internal/testutil/webtest"
)

// withStore returns a user whose store is a copy of a sample.
func withStore(t *testing.T, sample string) *user {
	u := newUser(t)
	u.write(".local/share/breaker/breaker.db", read(t, sample))
	return u
}

const firstFormat = projectRoot + "/testdata/stores/format-1.db"

func TestManyProgramsMigrateAStoreOnce(t *testing.T) {
	t.Parallel()
	u := withStore(t, firstFormat)
	login := func(_ int, u *user) result { return u.run(password, "account", "login", "alice", "--password-stdin") }
	told := 0
	for _, r := range together(u, 16, login) {
		expect(t, r, 0, "")
		told += strings.Count(r.stderr, "was brought from format 1 to 7")
	}
	if told != 1 {
		t.Errorf("%d programs told of the migration", told)
	}
	checkIntegrity(t, u.store)
}

// The sample is never regenerated: every later migration has to pass this test as it stands.
func TestTheGamesOfTheFourthFormatGoOn(t *testing.T) {
	t.Parallel()
	s := withStore(t, projectRoot+"/testdata/stores/format-4.db").serve()
	goOn := func(name string) webtest.Page { return s.signedIn(name).Get("/").Press("Go on with your game") }
	word := goOn("word").Want(ok, "about 2", "4 attempts remaining")
	contains(t, word.Source, `"water, crossed out"`)
	word.Press("water").Press("Guess", "guess", "water").Want(ok, "Correct!", "2 guesses used")
	goOn("number").Want(ok, "4 trials left, score 90").Press("Yes, give up").Want(ok, "Score: 50")
	goOn("leak").Want(ok, "Opened: 1 of", "999,999").Press("Yes, give up").Want(ok, "Score: 1")
}

// The fifth format's sample is the first's, migrated and played on. Neither is ever regenerated.
func TestADailyResultOfTheFirstFormatLeadsToPractice(t *testing.T) {
	t.Parallel()
	thatDay := time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)
	for _, sample := range []string{firstFormat, projectRoot + "/testdata/stores/format-5.db"} {
		u := withStore(t, sample).with("TEST_CLOCK_AHEAD=" + time.Until(thatDay).String())
		u.login("alice", password)
		practice := u.run("", "play", "--daily")
		contains(t, practice.stdout+practice.stderr, "breaker 2026-12-25 2/5", "practice")
	}
}

// The sample is never regenerated either.
func TestTheDailiesOfTheSeventhFormatGoOn(t *testing.T) {
	t.Parallel()
	thatDay := time.Date(2027, 1, 1, 13, 0, 0, 0, time.UTC)
	u := withStore(t, projectRoot+"/testdata/stores/format-7.db")
	u = u.with("TEST_CLOCK_AHEAD=" + time.Until(thatDay).String())
	u.login("alice", password)
	contains(t, u.must("", "play", "leak", "--daily"), "Older leak (", "999,880 guesses left", "0/8 in 120 par")
	contains(t, u.must("", "account", "stats", "--json"), `"skill": 30`)
}
