//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAStoreThatCannotBeUsedIsLeftAsItIs(t *testing.T) {
	t.Parallel()
	for cause, spoil := range map[string]func(t *testing.T, path string){
		"read-only": func(t *testing.T, path string) { check(t, os.Chmod(path, 0o400)) },
		"damaged":   func(t *testing.T, path string) { check(t, os.Truncate(path, 10_000)) },
		"is damaged": func(t *testing.T, path string) { // cut between two pages
			check(t, os.Truncate(path, 8192))
		},
		"not a breaker store": func(t *testing.T, path string) {
			check(t, os.WriteFile(path, []byte(strings.Repeat("an essay", 1024)), 0o600))
		},
		"another program's": func(t *testing.T, path string) {
			check(t, os.Remove(path))
			execute(t, path, "CREATE TABLE recipes (name TEXT)")
		},
		"newer": func(t *testing.T, path string) { execute(t, path, "PRAGMA user_version = 99") },
	} {
		t.Run(cause, func(t *testing.T) {
			u := newClass(t, "alice")
			spoil(t, u.store)
			before := read(t, u.store)
			for _, line := range []string{"account create bob", "account login alice", "admin stats", "admin init"} {
				expect(t, u.run(password, append(strings.Fields(line), "--password-stdin")...), 1, cause)
			}
			if read(t, u.store) != before {
				t.Error("the file was changed")
			}
			u.must("7\n", "play", "number") // a guest needs no store
		})
	}
}

func TestAFullDiskGivesNoVerdictAndLosesNothing(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	u.login("alice", password)
	u.must("7\n", "play", "number")
	tryBoth := func() {
		right := u.shell("ulimit -f 0; echo " + password + " | breaker account login alice --password-stdin")
		wrong := u.shell("ulimit -f 0; echo wrong1 | breaker account login alice --password-stdin")
		expect(t, right, 1, "the disk is full")
		if right != wrong {
			t.Errorf("the right password got %v, a wrong one %v", right, wrong)
		}
	}
	tryBoth()

	// While someone else has the store open it can still be read, and only the write fails.
	u.converse("menu").await("Start menu")
	tryBoth()
	game := u.shell("ulimit -f 0; echo 7 | breaker play number")
	expect(t, game, 1, "the disk is full")
	lacks(t, game.stdout, "Score")
	if results := u.results(); len(results) != 1 {
		t.Errorf("%d results, want the 1 from before", len(results))
	}
}

func TestFilesArePrivateAndHoldNoSecret(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"two words.db", "what?mode=ro.db", "a#b.db", "100%25.db", "café/школа.db"} {
		u := newUser(t)
		store := filepath.Join(u.home, "new", name)
		u = u.with("BREAKER_STORAGE_PATH=" + store)
		u.must(adminPassword, "admin", "init", "--password-stdin")
		u.converse("menu").await("Start menu") // keeps the -wal and -shm files there
		u.must(password, "account", "create", "alice", "--password-stdin")
		u.login("alice", password)
		u.admin("backup", store+".copy")

		signIns, err := filepath.Glob(u.home + "/.local/state/breaker/*")
		if err != nil || len(signIns) != 1 {
			t.Fatalf("sign-in files: %v, %v", signIns, err)
		}
		token := strings.TrimSpace(read(t, signIns[0]))
		storeFiles := []string{store, store + "-wal", store + "-shm", store + ".copy"}
		checkMode(t, 0o700, filepath.Dir(store), filepath.Dir(signIns[0]))
		checkMode(t, 0o600, append(signIns, storeFiles...)...)
		for _, path := range storeFiles {
			for _, secret := range []string{password, adminPassword, token} {
				if strings.Contains(read(t, path), secret) {
					t.Errorf("%s holds %q", path, secret)
				}
			}
		}
	}
}

func checkMode(t *testing.T, want os.FileMode, paths ...string) {
	t.Helper()
	for _, path := range paths {
		info, err := os.Stat(path)
		check(t, err)
		if info.Mode().Perm() != want {
			t.Errorf("%s has mode %v, want %v", path, info.Mode().Perm(), want)
		}
	}
}
