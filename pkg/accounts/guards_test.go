package accounts_test

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/breaker/breaker/pkg/accounts"
)

func TestAWinNeedsAGuess(t *testing.T) {
	alice := newFixture(t).player("alice").Player()
	is(t, end(begin(alice), 0, accounts.Won), accounts.ErrInvalid)
	equal(t, must(alice.Stats(accounts.WordGame)).Games, 0)
}

func TestAResetFollowsThePasswordRule(t *testing.T) {
	f := newFixture(t)
	f.player("alice")
	is(t, f.admin().Admin().Reset("alice", "x"), accounts.ErrInvalid)
	is(t, errorOf(f.SignIn("alice", password)), nil)
}

func TestABackupNeedsTheSignIn(t *testing.T) {
	session, path := newFixture(t).admin(), filepath.Join(t.TempDir(), "copy.db")
	is(t, session.SignOut(), nil)
	is(t, session.Admin().Backup(t.Context(), path), accounts.ErrSignedOut)
	is(t, errorOf(os.Stat(path)), fs.ErrNotExist)
}

// The clock is first read when the hash has been looked up, which is the moment
// for another program to change the password.
func TestAPasswordThatIsReplacedWhileItIsHashedIsWrong(t *testing.T) {
	f := newFixture(t)
	f.player("alice")
	changed := false
	slow := must(accounts.Open(f.Path(), accounts.Options{Now: func() time.Time {
		if !changed {
			changed = true
			is(t, f.ChangePassword("alice", password, "new123", ""), nil)
		}
		return f.now
	}}))
	defer slow.Close()
	is(t, errorOf(slow.SignIn("alice", password)), accounts.ErrWrongPassword)
}

func TestAnAccentIsTheSameHoweverItIsTyped(t *testing.T) {
	f := newFixture(t)
	is(t, f.InitAdmin("cafe\u0301 au"), accounts.ErrInvalid) // seven characters
	is(t, f.InitAdmin("cafe\u0301 au lait"), nil)
	is(t, errorOf(f.SignIn("admin", "café au lait")), nil)
	is(t, f.ChangePassword("admin", "café au lait", "cafe\u0301 au lait", ""), accounts.ErrInvalid)
}

func TestALockedStoreIsWaitedForAsLongAsTheCallerLikes(t *testing.T) {
	f := newFixture(t)
	token := f.player("alice").Token()
	other := must(sql.Open("sqlite", f.Path()+"?_txlock=immediate"))
	defer func() { is(t, other.Close(), nil) }()
	lock := must(other.Begin())

	asked := 0
	clock := func() time.Time { return f.now }
	store := must(accounts.Open(f.Path(), accounts.Options{Now: clock, KeepWaiting: func(time.Duration) bool {
		if asked++; asked == 4 {
			is(t, lock.Rollback(), nil)
		}
		return asked != 2
	}}))
	defer store.Close()
	alice := must(store.Resume(token)).Player()
	is(t, alice.SetLevel("easy"), accounts.ErrBusy)
	is(t, alice.SetLevel("expert"), nil)
	equal(t, asked, 4)
}

func TestEnrollingIsAllOrNothing(t *testing.T) {
	f := newFixture(t)
	admin := f.admin().Admin()
	f.player("bob")
	ann := accounts.Newcomer{Name: "ann", FullName: "Ann Sample", Password: "ann123"}
	noPrinter := errors.New("no printer")
	enroll := func(handedOut error, newcomers ...accounts.Newcomer) error {
		handOut := func() error { return handedOut }
		return admin.Enroll(t.Context(), accounts.Enrolment{Newcomers: newcomers, HandOut: handOut})
	}
	is(t, enroll(noPrinter, ann), noPrinter)
	is(t, enroll(nil, ann, accounts.Newcomer{Name: "Bob", Password: password}), accounts.ErrInvalid)
	is(t, enroll(nil, ann, accounts.Newcomer{Name: "admin", Password: password}), accounts.ErrInvalid)
	is(t, enroll(nil, ann, accounts.Newcomer{Name: "cy", Password: "x"}), accounts.ErrInvalid)
	is(t, f.CheckSignIn("ann"), accounts.ErrUnknown)

	is(t, enroll(nil, ann), nil)
	is(t, errorOf(f.SignIn("ann", "ann123")), nil)
	equal(t, must(admin.Players(false))[0].FullName, "Ann Sample")
}

func TestTheLogShrinksOnceALongReaderHasGone(t *testing.T) {
	f := newFixture(t)
	admin := f.admin().Admin()
	finish(f.player("alice").Player(), accounts.Ending{Outcome: accounts.Won, Guesses: 1})
	const bound = 5 << 20
	logSize := func() int64 { return must(os.Stat(f.Path() + "-wal")).Size() }
	for _, err := range admin.Results(accounts.Filter{}) { // as `admin stats | less` does
		is(t, err, nil)
		for i := 0; logSize() < 2*bound; i++ {
			is(t, admin.SetSetting("filler", strings.Repeat(strconv.Itoa(i), 1<<20)), nil)
		}
	}
	for i := range 3 {
		is(t, admin.SetSetting("small", strconv.Itoa(i)), nil)
	}
	if size := logSize(); size > bound {
		t.Errorf("the log still has %d bytes", size)
	}
}

func TestResultsThatEndTogetherAreEachSavedOnce(t *testing.T) {
	f := newFixture(t)
	alice := f.player("alice").Player()
	bob := f.player("bob").Player()
	var games []*accounts.Try
	for range 50 {
		for _, player := range []*accounts.Player{alice, bob} {
			games = append(games, begin(player))
		}
	}
	admin := f.admin().Admin()
	must(admin.Delete(must(admin.Block("bob"))...))
	var all sync.WaitGroup
	for i, game := range games {
		all.Go(func() {
			err := end(game, 1, accounts.Won)
			if isBobs := i%2 == 1; (err != nil) != isBobs {
				t.Errorf("game %d: %v", i, err)
			}
		})
	}
	all.Wait()
	equal(t, len(allResults(admin)), 50)
}

func TestDeleteLeavesNoNameInTheFiles(t *testing.T) {
	f := newFixture(t)
	admin := f.admin().Admin()
	var pupils []accounts.Newcomer
	var leaving []string
	for i := range 2000 { // enough, and in enough disorder, for pages to be rearranged
		name := fmt.Sprint(i*7919%10007, []string{"leaves", "stays"}[i%2], strings.Repeat("x", i%17))
		pupils = append(pupils, accounts.Newcomer{Name: name, FullName: name, Password: password})
		if i%2 == 0 {
			leaving = append(leaving, name)
		}
	}
	is(t, admin.Enroll(t.Context(), accounts.Enrolment{Newcomers: pupils}), nil)
	must(admin.Delete(must(admin.Block(leaving...))...))
	files := string(must(os.ReadFile(f.Path()))) + string(must(os.ReadFile(f.Path()+"-wal")))
	equal(t, strings.Count(files, "leaves"), 0)
}
