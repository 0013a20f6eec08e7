package accounts_test

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/breaker/breaker/pkg/accounts"
)

func sample(format int) []byte {
	return must(os.ReadFile(fmt.Sprintf("../../testdata/stores/format-%d.db", format)))
}

func TestTheFirstFormatsDailyResultsGetTries(t *testing.T) {
	path := filepath.Join(t.TempDir(), "old.db")
	is(t, os.WriteFile(path, sample(1), 0o600), nil)
	old := must(sql.Open("sqlite", path))
	must(old.Exec(`INSERT INTO results VALUES
		(10, 2, 'breaker', 'hard', 'won', 0, NULL, 0, '2026-12-26', 0, 0),
		(11, 2, 'breaker', 'hard', 'lost', 5, NULL, 1, '2026-12-27', 0, 0)`))
	is(t, old.Close(), nil)

	alice := must(open(t, path).SignIn("alice", password)).Player()
	for day, earlier := range map[int]string{
		25: `"outcome":"won","guesses":2,"share":"breaker 2026-12-25 2/5"`,
		26: `"outcome":"won","guesses":1,"share":"breaker 2026-12-26 1/5"`,
		27: `"outcome":"lost","guesses":5,"share":"breaker 2026-12-27 X/5 (assisted)"`,
	} {
		try := must(alice.BeginDaily("hard", time.Date(2026, 12, day, 0, 0, 0, 0, time.UTC), puzzle("oak")))
		equal(t, string(try.Puzzle.Details), `{"earlier":{`+earlier+`}}`)
		equal(t, len(try.Puzzle.Words), 35)
		equal(t, slices.Contains(try.Puzzle.Words, try.Puzzle.Secret), true)
		equal(t, try.Progress.Assisted, day == 27)
		is(t, end(try, 1, accounts.Won), accounts.ErrDailyPlayed)
	}
	stats := must(alice.Stats(accounts.WordGame))
	equal(t, stats.Games, 4)
	equal(t, stats.WinsByGuesses, map[int]int{1: 1, 2: 1})
}

func TestABackupOfEachFormatIsRestored(t *testing.T) {
	playersAndResults := map[int][2]int{1: {3, 4}, 2: {2, 3}, 3: {2, 1}, 4: {3, 1}, 5: {3, 5}, 6: {3, 5}, 7: {3, 7}}
	for format, want := range playersAndResults {
		admin := newFixture(t).admin().Admin()
		session := must(admin.Restore(t.Context(), sample(format), filepath.Join(t.TempDir(), "before.db")))
		got := must(session.Admin().Contents())
		if [2]int{got.Players, got.Results} != want {
			t.Errorf("format %d has %+v, want %v", format, got, want)
		}
	}
}

func TestAnOldBlockIsTheAdminsUnlessWrongPasswordsExplainIt(t *testing.T) {
	path := filepath.Join(t.TempDir(), "old.db")
	is(t, os.WriteFile(path, sample(4), 0o600), nil)
	old := must(sql.Open("sqlite", path))
	must(old.Exec(`UPDATE accounts SET blocked = 1, failures = iif(name = 'leak', 0, 2) WHERE name != 'admin';
		DELETE FROM accounts WHERE name = 'admin';
		INSERT INTO ended_sessions SELECT x'01', id, 'blocked', 0 FROM accounts WHERE name = 'number'`))
	is(t, old.Close(), nil)

	store := open(t, path)
	is(t, store.InitAdmin("a long secret"), nil)
	byAdmin := map[string]bool{}
	for _, member := range must(must(store.SignIn("admin", "a long secret")).Admin().Members()) {
		byAdmin[member.Name] = member.BlockedByAdmin
	}
	equal(t, byAdmin, map[string]bool{"leak": true, "number": true, "word": false})
}
