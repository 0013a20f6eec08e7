//go:build linux

package e2e

import "testing"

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
