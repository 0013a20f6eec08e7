package accounts_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/breaker/breaker/internal/testutil/proptest"
	"github.com/breaker/breaker/pkg/accounts"
)

const (
	password      = "abc123"
	adminPassword = "chalk and cheese"
)

func Example() {
	dir, _ := os.MkdirTemp("", "example")
	defer func() { _ = os.RemoveAll(dir) }()
	store, _ := accounts.Open(filepath.Join(dir, "breaker.db"), accounts.Options{})
	defer store.Close()

	_ = store.Create("alice", "abc123")
	_, err := store.SignIn("alice", "abc124")
	fmt.Println(err)

	session, _ := store.SignIn("Alice", "abc123")
	try, _ := session.Player().BeginGame(accounts.NewGame{Game: accounts.NumberGame, Level: "easy"})
	_ = try.Update(func(p *accounts.Progress) error {
		p.Guesses, p.Outcome, p.Score = []string{"50", "42"}, accounts.Won, new(90)
		return nil
	})
	stats, _ := session.Player().Stats(accounts.NumberGame)
	fmt.Println(session.Name(), stats.Games, *stats.BestScore)
	// Output:
	// wrong password: 2 tries left
	// alice 1 90
}

// A fixture is a real store with a clock that the test moves.
type fixture struct {
	*accounts.Store
	now time.Time
}

func open(t *testing.T, path string) *fixture {
	f := &fixture{now: time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)}
	f.Store = must(accounts.Open(path, accounts.Options{Now: func() time.Time { return f.now }}))
	t.Cleanup(func() { is(t, f.Close(), nil) })
	return f
}

func newFixture(t *testing.T) *fixture { return open(t, filepath.Join(t.TempDir(), "breaker.db")) }

func (f *fixture) player(name string) *accounts.Session {
	must(0, f.Create(name, password))
	return must(f.SignIn(name, password))
}

func (f *fixture) admin() *accounts.Session {
	must(0, f.InitAdmin(adminPassword))
	return must(f.SignIn("admin", adminPassword))
}

// fail tries a wrong password n times and returns the last refusal.
func (f *fixture) fail(name string, n int) (err error) {
	for range n {
		_, err = f.SignIn(name, "wrong1")
	}
	return err
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func errorOf[T any](_ T, err error) error { return err }

func is(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got error %v, want %v", got, want)
	}
}

func TestNames(t *testing.T) {
	f := newFixture(t)
	f.player("alice")
	f.player("Zoë")
	f.player("straße")
	for _, name := range []string{"a", "7up", "mary-ann.o_k", "Борис", "किताब", "春眠", "ken太", strings.Repeat("é", 32)} {
		is(t, f.CheckNewName(name), nil)
	}
	for _, name := range []string{
		"ALICE", "ａｌｉｃｅ", "zoe\u0308", "STRASSE", "Admin", "ＡＤＭＩＮ", "", "-a", ".a",
		"a b", "a'; --", "=1+1", "a\x1b", "a\xff",
		"\u0430lice", "alice\u200b", "alice\u034f", "\u3164", "\u0301a",
		"a" + strings.Repeat("\u0316", 5), strings.Repeat("a", 33),
	} {
		if err := f.Create(name, password); !errors.Is(err, accounts.ErrInvalid) {
			t.Errorf("Create(%q) = %v", name, err)
		}
	}
}

func TestPasswordRules(t *testing.T) {
	f := newFixture(t)
	for _, bad := range []string{"", "abc12", "abc1234", "abc 12", "ab!123", "abc12é"} {
		is(t, f.Create("alice", bad), accounts.ErrInvalid)
	}
	for _, bad := range []string{"7 chars", strings.Repeat("x", 129)} {
		is(t, f.InitAdmin(bad), accounts.ErrInvalid)
	}
	f.player("alice")
	is(t, errorOf(f.SignIn("alice", "ABC123")), accounts.ErrWrongPassword)
	is(t, f.InitAdmin(strings.Repeat("é", 128)), nil)
	is(t, f.InitAdmin(adminPassword), accounts.ErrInvalid)
}

func TestThreeWrongInARowBlock(t *testing.T) {
	f := newFixture(t)
	players := 0
	proptest.Check(t, func(t *rapid.T) {
		players++
		name := fmt.Sprint("player", players)
		must(0, f.Create(name, password))
		inARow := 0
		for _, right := range rapid.SliceOfN(rapid.SampledFrom([]bool{false, false, true}), 7, 7).Draw(t, "tries") {
			wasBlocked := inARow >= 3
			_, err := f.SignIn(name, map[bool]string{true: password, false: "wrong1"}[right])
			if inARow++; right && !wasBlocked {
				inARow = 0
			}
			if (err == nil) != (inARow == 0) || errors.Is(err, accounts.ErrBlocked) != (inARow >= 3) ||
				errors.Is(err, accounts.ErrWrongPassword) != (!right && !wasBlocked) {
				t.Fatalf("right %t, %d refused in a row: %v", right, inARow, err)
			}
		}
	})
}

func TestAdminIsLockedForTenMinutes(t *testing.T) {
	f := newFixture(t)
	is(t, f.CheckSignIn("admin"), accounts.ErrNoAdmin)
	session := f.admin()
	is(t, f.fail("admin", 3), accounts.ErrLocked)
	is(t, session.Check(), nil)
	f.now = f.now.Add(10*time.Minute - time.Second)
	is(t, errorOf(f.SignIn("admin", adminPassword)), accounts.ErrLocked)
	f.now = f.now.Add(time.Second)
	if err := f.fail("admin", 2); errors.Is(err, accounts.ErrLocked) {
		t.Fatal("the old tries still count")
	}
	is(t, errorOf(f.SignIn("admin", adminPassword)), nil)
	f.now = f.now.Add(5 * time.Minute)
	is(t, errorOf(session.Admin().Players(false)), accounts.ErrSignedOut)
}

func TestWhatEndsASignIn(t *testing.T) {
	f := newFixture(t)
	admin := f.admin().Admin()
	endings := []func(name string, s *accounts.Session){
		func(_ string, s *accounts.Session) { must(0, s.SignOut()) },
		func(name string, _ *accounts.Session) { must(0, f.ChangePassword(name, password, "new123", "")) },
		func(name string, _ *accounts.Session) { must(0, admin.Reset(name, "new123")) },
		func(name string, _ *accounts.Session) { must(admin.Block(name)); must(admin.Unblock(name)) },
		func(name string, _ *accounts.Session) { _ = f.fail(name, 3); must(admin.Delete(name)); f.player(name) },
		func(string, *accounts.Session) { f.now = f.now.Add(8 * time.Hour) },
	}
	for i, end := range endings {
		name := fmt.Sprint("player", i)
		session := f.player(name)
		is(t, errorOf(f.Resume(session.Token())), nil)
		end(name, session)
		is(t, errorOf(f.Resume(session.Token())), accounts.ErrSignedOut)
		is(t, errorOf(session.Player().BeginGame(accounts.NewGame{Game: accounts.NumberGame})), accounts.ErrSignedOut)
		is(t, session.Player().SetLevel("easy"), accounts.ErrSignedOut)
	}
}

func TestChangePassword(t *testing.T) {
	f := newFixture(t)
	session := f.player("alice")
	is(t, f.ChangePassword("alice", password, password, ""), accounts.ErrInvalid)
	is(t, f.ChangePassword("alice", "wrong1", "new123", ""), accounts.ErrWrongPassword)
	is(t, f.ChangePassword("alice", password, "new123", session.Token()), nil)
	is(t, session.Check(), nil)
	is(t, errorOf(f.SignIn("alice", password)), accounts.ErrWrongPassword)
	is(t, errorOf(f.SignIn("alice", "new123")), nil)
}

func TestDeleteIsAllOrNothing(t *testing.T) {
	f := newFixture(t)
	session := f.admin()
	admin := session.Admin()
	if session.Player() != nil || f.player("alice").Admin() != nil {
		t.Fatal("a sign-in has both roles")
	}
	finish(f.player("Bob").Player(), accounts.Ending{Outcome: accounts.Won, Guesses: 1, Score: new(100)})
	is(t, f.fail("bob", 3), accounts.ErrBlocked)
	for _, other := range []string{"alice", "nobody", "admin"} {
		is(t, errorOf(admin.Delete("bob", other)), accounts.ErrInvalid)
		is(t, f.CheckSignIn("bob"), accounts.ErrBlocked)
	}
	if deleted := must(admin.Delete("bob", "BOB")); len(deleted) != 1 || deleted[0] != "Bob" {
		t.Errorf("deleted %v", deleted)
	}
	if left := must(admin.Summary(accounts.Filter{})); len(left) != 0 {
		t.Errorf("results outlived their player: %v", left)
	}
}
