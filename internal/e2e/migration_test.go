//go:build linux

package e2e

import (
	"testing"
	"time"
)

// withFirstFormat returns a user whose store is a copy of the sample of format 1.
func withFirstFormat(t *testing.T, sample string) *user {
	u := newUser(t)
	u.write(".local/share/breaker/breaker.db", read(t, sample))
	return u
}

const firstFormat = projectRoot + "/testdata/stores/format-1.db"

func TestManyProgramsMigrateAStoreOnce(t *testing.T) {
	t.Parallel()
	u := withFirstFormat(t, firstFormat)
	login := func(_ int, u *user) result { return u.run(password, "account", "login", "alice", "--password-stdin") }
	for _, r := range together(u, 16, login) {
		expect(t, r, 0, "")
	}
	checkIntegrity(t, u.store)
}

func TestAKillDuringTheMigrationLeavesTheStoreWhole(t *testing.T) {
	t.Parallel()
	added := 100_000 // so that indexing them takes a while
	if withRace {
		added /= 20 // as SQLite is that much slower
	}
	large := withFirstFormat(t, firstFormat)
	addResults(t, large.store, added)
	for delay, finished := 5*time.Millisecond, false; !finished; delay = delay * 3 / 2 {
		u := withFirstFormat(t, large.store)
		menu := u.converse("menu")
		time.Sleep(delay)
		finished = menu.text() != ""
		check(t, menu.command.Process.Kill())
		menu.wait()

		u.login("alice", password)
		var results int
		const query = "SELECT count(*) FROM results WHERE round_id IS NULL"
		check(t, openDatabase(t, u.store).QueryRow(query).Scan(&results))
		if results != added+4 {
			t.Fatalf("killed after %v: %d results", delay, results)
		}
	}
}
