package pupil

import (
	"net/http"
	"testing"
	"time"

	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/pkg/accounts"
)

func TestPupilsSeeEveryOpenChallengeAndHearOfChanges(t *testing.T) {
	l := newLesson(t, fixture.SureWin)
	admin := l.Admin().Admin()
	l.openChallenge("Week 1: a & b", 1)
	c := l.player("alice")
	l.openChallenge("Week 2", 1)
	c.Get("/").Want(ok, "Week 2 (1 round). Week 1: a & b (1 round).", "has opened the challenge Week 2")
	round := c.Get("/play/challenge").Press("Week 2")

	fixture.Check(t, admin.CloseChallenge("Week 2"))
	round.Reload().Want(ok, "closed the challenge Week 2")
	c.Get("/").Want(ok, "has closed the challenge Week 2").Reload().Lacks("has closed")
	fixture.Check(t, admin.ReopenChallenge("Week 2"))
	round.Reload().Want(ok, "open again", "on this board")
	c.Get("/").Want(ok, "Week 2 is open again")
	fixture.Check(t, admin.DeleteChallenge("Week 2"))
	c.Get("/").Want(ok, "has removed the challenge Week 2")
}

func TestTheLeaderboardOpensOnWhatWasLastPlayed(t *testing.T) {
	l := newLesson(t, fixture.SureWin)
	c := l.player("alice")
	l.openChallenge("Older", 1)
	l.openChallenge("Newer", 1)
	c.Get("/leaderboard").Want(ok, "Leaderboard Challenge Newer")
	c.Get("/play/challenge").Press("Older").Press("Guess", "guess", "water")
	fixture.Check(t, l.Admin().Admin().CloseChallenge("Older"))
	c.Get("/leaderboard").Want(ok, "Leaderboard Challenge Older", "alice (you)")
	c.Post("/play/daily").Press("Guess", "guess", "water")
	c.Get("/leaderboard").Want(ok, "Leaderboard Daily puzzle", "alice (you)")
}

func TestARenameBreaksNoOpenPage(t *testing.T) {
	l := newLesson(t, "breaker: {word_lists: {classic: [oak, elm]}}")
	class := l.openChallenge("Wek 3", 2)
	c := l.player("alice")
	choices := c.Get("/play/challenge")
	ending := choices.Press("Wek 3").Press("Yes, give up")
	board := ending.Press("Leaderboard")
	fixture.Check(t, class.RenameChallenge("Wek 3", "Week 3"))
	l.openChallenge("Wek 3", 1)

	board.Reload().Want(ok, "Challenge Week 3", "alice (you)")
	ending.Press("Next round?").Want(ok, "Week 3, round 2 of 2")
}

func TestOnlyTheAdminsBlockHidesAName(t *testing.T) {
	l := newLesson(t, fixture.SureWin)
	for _, name := range []string{"leader", "rude"} {
		c := l.player(name)
		c.Post("/play/daily").Press("Guess", "guess", "water")
		c.Post(c.Post("/play/leak").URL.Path+"/guess", "turn", "0", "guess", "common") // which stays open
	}
	for range 3 {
		l.stranger().Post("/signin", "name", "leader", "password", "wrong1")
	}
	fixture.Must(l.Admin().Admin().Block("rude"))
	board := l.player("alice").Get("/leaderboard").Want(ok, "Daily puzzle", "leader").Lacks("rude")
	board.Press("The leak, plain").Want(ok, "leader").Lacks("rude")
}

func TestADailyTakesNoGuessAfterItsDay(t *testing.T) {
	l := newLesson(t, fixture.SureWin)
	c := l.player("alice")
	yesterday := c.Post("/play/daily").Press("Guess", "guess", "about")
	l.Wait(time.Minute)
	yesterday.Press("Guess", "guess", "water").Want(refused, "no guesses after its day").Lacks("Correct!")
	c.Get("/statistics").Want(ok, "Daily 1 0%")
}

func TestASpaceAfterAPasswordCostsNoTry(t *testing.T) {
	for _, config := range []string{"", "accounts: {password: {max_length: 40, alphanumeric: false}}"} {
		t.Run(config, func(t *testing.T) {
			l := newLesson(t, config)
			l.stranger().Post("/signup", "name", "bob", "password", "k7wq2m ", "repeat", "k7wq2m").
				Want(ok, "bob's menu")
			l.stranger().Post("/signin", "name", "bob", "password", "k7wq2m ").Want(ok, "bob's menu")
			l.stranger().Post("/signin", "name", "bob", "password", "k7wq2x ").
				Want(http.StatusForbidden, "2 tries left")
		})
	}
}

func TestALostGameWithABestScoreSaysBoth(t *testing.T) {
	l := newLesson(t, "number: {levels: {middle: {min: 1, max: 1000000000, trials: 1}}}")
	c := l.player("alice")
	expert := accounts.NewGame{Game: accounts.NumberGame, Level: "expert"}
	earlier := fixture.Must(l.Player("alice").Player().BeginGame(expert))
	fixture.Check(t, earlier.Update(func(p *accounts.Progress) error {
		*p = accounts.Progress{Outcome: accounts.Lost, Guesses: make([]string, 2), Score: new(50)}
		return nil
	}))
	c.Post("/play/number").Press("Guess", "guess", "1").Want(ok, "Congratulations all the same: you lost", "Score: 85")
}

func TestPagesSayThatTheClassHasChangedUntilSomeoneSignsIn(t *testing.T) {
	l := newLesson(t, "")
	c := l.player("alice")
	menu := c.Get("/")
	first := l.site
	next := fixture.New(t, "")
	next.Player("alice")
	l.site = New(Options{Engine: next.Engine, Store: next.Store, Class: "Class 9c"})

	for range 2 {
		c.Get("/signin").Want(ok, "The class has changed. This is now Class 9c.")
	}
	c.Get("/signin?name=alice&class=9b").Want(ok, "That slip is for another class").Lacks("alice")
	c.Post("/signin", "name", "alice", "password", fixture.Password).
		Want(ok, "Class 9c", "alice's menu").Lacks("changed")
	menu.Press("Logout").Want(http.StatusConflict, "alice of this class is still signed in")
	l.site = first
	menu.Reload().Want(ok, "This is now the usual class").Lacks("alice")
}
