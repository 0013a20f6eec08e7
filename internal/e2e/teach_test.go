//go:build linux

package e2e

import (
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/internal/testutil/webtest"
)

// teach returns the pupils' site, and the desk's whole link.
func (u *user) teach(args ...string) (pupils *site, link string) {
	pupils = u.startServer(append([]string{"teach", "--listen", "127.0.0.1:0", "--no-browser"}, args...))
	return pupils, strings.Split(pupils.text(), "\n")[1]
}

// atDesk sets the first password if the link has a key, or else signs in.
func (s *site) atDesk(link string) *webtest.Client {
	address, key, isFirst := strings.Cut(link, "/?key=")
	c := (&site{s.conversation, strings.TrimSuffix(address, "/")}).client()
	if isFirst {
		c.Post("/desk/setup", "key", key, "password", adminPassword, "repeat", adminPassword).Want(ok, "Your class")
	} else {
		c.Post("/desk/signin", "password", adminPassword).Want(ok, "Your class")
	}
	return c
}

func TestTheDeskWorksBesideTheCommandsAndSurvivesAKill(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.write(".config/breaker/config.yaml", fixture.SureWin)
	s, link := u.teach("9B")
	desk := s.atDesk(link)
	desk.Post("/desk/guests", "allow", "no")
	class := u.with("BREAKER_STORAGE_PATH=" + filepath.Join(filepath.Dir(u.store), "9B.db"))
	class.must(password, "account", "create", "alice", "--password-stdin")
	class.admin("challenge", "create", "friday", "--rounds", "1")
	alice := s.signedIn("alice")
	game := alice.Get("/play/challenge").Press("Friday")
	guess(game, 0, "about")
	desk.Get("/").Want(ok, "On round 1 of 1")
	check(t, s.command.Process.Kill())
	s.wait()

	s, link = u.teach("9b")
	alice.Base = s.url
	old := desk
	desk = s.atDesk(link)
	old.Base = desk.Base
	old.Get("/desk/marks").Want(ok, "The teacher's password")
	s.client().Post("/guest").Want(http.StatusForbidden)
	guess(game, 1, "water").Want(ok, "2 guesses used")
	guess(alice.Post("/play/leak"), 0, "common")
	desk.Post("/desk/stop").Press("Yes, stop").Want(ok, "Everything is saved")
	if code, results := s.wait(), class.results(); code != 0 || len(results) != 1 {
		t.Errorf("exit %d, saved %v", code, results)
	}
	expect(t, u.run("", "teach", "../up"), 2, "cannot be a class's name")
}

func TestOnlyTheOwnersMenuHasTeach(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.must(adminPassword, "admin", "init", "--password-stdin", "--store", filepath.Join(filepath.Dir(u.store), "7a.db"))
	s := u.sit()
	s.answer("Start menu", "teach"+enter)
	s.await("Class 7a")
	s.send("new" + enter)
	s.answer("Its name", "a/b"+enter)
	s.answer("cannot be a class's name", enter) // which leaves before a server could listen on the network
	s.answer("Start menu", "quit"+enter)
	s.leave(0)
	lacks(t, u.run("quit\n", "menu").stderr, "Teach")

	s = u.sit("teach", "7b", "--listen", "127.0.0.1:0", "--no-browser")
	s.answer("no class 7b yet", "y"+enter)
	s.answer("until", ctrlC)
	contains(t, s.leave(130), "Your classes are: 7a")
}
