//go:build linux && slow

package e2e

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/internal/testutil/webtest"
)

// The kills are seeded in when they fall, as far as a real process allows.

func newKillTimes() *rand.Rand { return rand.New(rand.NewPCG(892, 0)) }

// killWithin kills a process at a random moment, which may be after it has ended.
func killWithin(random *rand.Rand, longest time.Duration, process *os.Process) {
	time.Sleep(time.Duration(random.Int64N(int64(longest))))
	_ = process.Kill()
}

// A dying server's broken connections are no failure, so they read as an empty page.
type untilKilled struct{}

func (untilKilled) RoundTrip(request *http.Request) (*http.Response, error) {
	request.Close = true
	response, err := http.DefaultTransport.RoundTrip(request)
	var body []byte
	if err == nil {
		body, err = io.ReadAll(response.Body)
		_ = response.Body.Close()
	}
	if err != nil {
		response = &http.Response{StatusCode: http.StatusBadGateway, Request: request}
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	return response, nil
}

// nthWord returns a different wrong guess for each n.
func nthWord(n int) string {
	return fmt.Sprintf("zz%c%c%c", 'a'+n/676, 'a'+n/26%26, 'a'+n%26)
}

func TestKillsInMidGameLoseNoAnsweredMove(t *testing.T) {
	t.Parallel()
	const kills = 100
	u := newClass(t, "alice", "bob", "carol")
	s := u.serve()
	var games []webtest.Page
	for _, name := range []string{"alice", "bob", "carol"} {
		c := s.signedIn(name)
		c.HTTP.Transport = untilKilled{}
		games = append(games, c.Post("/play/word", "choice", "easy"))
	}
	answered := make([]int, len(games))
	random := newKillTimes()
	for range kills {
		var playing sync.WaitGroup
		for i, game := range games {
			game.Base = s.url
			turn := strings.Count(game.Reload().Want(ok).Source, "<li>zz")
			if turn < answered[i] || turn > answered[i]+1 {
				t.Fatalf("%d guesses were answered, and the game has %d", answered[i], turn)
			}
			playing.Go(func() {
				for answered[i] = turn; guess(game, answered[i], nthWord(answered[i])).Status == ok; {
					answered[i]++
				}
			})
		}
		killWithin(random, 30*time.Millisecond, s.command.Process)
		playing.Wait()
		s.wait()
		s = u.serve()
	}
	checkIntegrity(t, u.store)
	if results := u.results(); len(results) > 0 || slices.Min(answered) < kills/4 {
		t.Errorf("after %v guesses, the results are %v", answered, results)
	}
}

func TestKillsInARestoreLeaveOneClassOrTheOther(t *testing.T) {
	t.Parallel()
	const kills = 50
	u := newClass(t, "alice")
	backups := map[string]string{"alice\nbob\n": u.home + "/Downloads/1.db", "alice\n": u.home + "/Downloads/2.db"}
	u.write("Downloads/empty", "")
	u.admin("backup", backups["alice\nbob\n"])
	u.must(password, "account", "create", "bob", "--password-stdin")
	u.admin("backup", backups["alice\n"])

	random := newKillTimes()
	var took time.Duration
	restored := 0
	for i := range 1 + kills {
		before := playersIn(t, u.store)
		s, link := u.teach()
		keptBefore := fixture.Must(filepath.Glob(filepath.Dir(u.store) + "/replaced/*.db"))
		if left := u.filesBeside(); len(left) != restored {
			t.Fatalf("%d restores have left %v", restored, left)
		}
		desk := s.atDesk(link)
		desk.HTTP.Transport = untilKilled{}
		question := desk.Post("/desk/backups", "path", backups[before])
		answer := make(chan int, 1)
		began := time.Now()
		go func() { answer <- question.Press("Yes, restore").Status }()
		if i == 0 { // shows how long there is in which to kill
			answer <- <-answer
			took = time.Since(began)
		}
		killWithin(random, took*3/2, s.command.Process)
		s.wait()

		after := playersIn(t, u.store)
		checkIntegrity(t, u.store)
		if backups[after] == "" || <-answer == ok && after == before {
			t.Fatalf("the class went from %q to %q", before, after)
		}
		if after == before {
			continue
		}
		restored++
		kept := fixture.Must(filepath.Glob(filepath.Dir(u.store) + "/replaced/*.db"))
		kept = slices.DeleteFunc(kept, func(path string) bool { return slices.Contains(keptBefore, path) })
		if len(kept) != 1 || playersIn(t, kept[0]) != before {
			t.Fatalf("%q was replaced, and %v kept", before, kept)
		}
	}
	t.Logf("%d of %d restores got through", restored-1, kills)
}

func TestKillsInAMigrationLoseNothing(t *testing.T) {
	t.Parallel()
	const kills = 50
	// dump opens a store as a user does, and returns all that they can read of it.
	dump := func(u *user, format int) string {
		secret := []string{1: "first-admin", "second-admin", "third-admin"}[format]
		results := u.must(secret, "admin", "stats", "--game", "all", "--json", "--password-stdin")
		var tries string
		db := openDatabase(t, u.store)
		err := db.QueryRow(`SELECT coalesce(group_concat(id || puzzle || progress), '') FROM tries`).Scan(&tries)
		check(t, errors.Join(err, db.Close()))
		return results + tries + playersIn(t, u.store)
	}
	random := newKillTimes()
	migrated := 0
	for i := range kills {
		format := 1 + i%3
		sample := fmt.Sprintf("%s/testdata/stores/format-%d.db", projectRoot, format)
		whole, killed := withStore(t, sample), withStore(t, sample)
		began := time.Now()
		whole.run("", "menu")
		took := time.Since(began)

		opening := killed.converse("menu")
		killWithin(random, took, opening.command.Process)
		opening.wait()
		if !strings.Contains(killed.run("", "menu").stderr, "was brought from") {
			migrated++
		}
		if got, want := dump(killed, format), dump(whole, format); got != want {
			t.Fatalf("format %d gave\n%s\nwant\n%s", format, got, want)
		}
		checkIntegrity(t, killed.store)
	}
	t.Logf("%d of %d migrations got through", migrated, kills)
}
