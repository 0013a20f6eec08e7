//go:build linux

package e2e

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/breaker/breaker/internal/game/leak"
)

const (
	day         = 24 * time.Hour
	askedToStay = "Stay signed in on this computer?"
)

func (u *user) isSignedIn() bool { return u.run("", "account", "status").code == 0 }

func TestAPlayerStaysSignedInUntilThirtyDaysPassWithNoGame(t *testing.T) {
	t.Parallel()
	u := newClass(t)
	s := u.sit()
	s.answer("Start menu", "create"+enter)
	s.answer("Choose a name", "alice"+enter)
	s.answer("New password", password+enter+password+enter)
	s.answer(askedToStay, "y"+enter)
	s.answer("alice's menu", "exit"+enter)
	s.leave(0)

	u.later(29*day).must("7\n", "play", "number")
	if !u.later(58 * day).isSignedIn() {
		t.Error("a game did not keep the sign-in")
	}
	if u.later(59*day + time.Hour).isSignedIn() { // the look at it above is no game
		t.Error("the sign-in outlasts 30 days with no game")
	}
}

func TestLogoutEndsASignInThatWasToStay(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	s := u.sit()
	s.answer("Start menu", enter+"alice"+enter+password+enter)
	s.answer(askedToStay, "y"+enter)
	s.answer("alice's menu", "logout"+enter)
	s.answer("Start menu", "quit"+enter)
	s.leave(0)
	expect(t, u.run("", "account", "status"), 4, "nobody is signed in")
}

func TestOnlyAPlayerAtTheirOwnTerminalIsAskedToStay(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	hosted := u.sit("menu")
	hosted.answer("Start menu", "create"+enter+"bob"+enter+password+enter+password+enter)
	hosted.answer("bob's menu", ctrlD)
	admin := u.classmate().sit("account", "login", "admin")
	admin.answer("Admin password", adminPassword+enter)
	admin.answer("Admin menu", ctrlD)
	lacks(t, hosted.leave(0)+admin.leave(0), askedToStay)
	expect(t, u.run("", "account", "status"), 4, "nobody is signed in")

	script, declines := u.classmate(), u.classmate()
	lacks(t, script.run(password+"\nexit\n", "account", "login", "alice").stderr, askedToStay)
	s := declines.sit("account", "login", "alice")
	s.answer("Password", password+enter)
	s.answer(askedToStay, "n"+enter+"exit"+enter)
	s.leave(0)
	for _, other := range []*user{script, declines} {
		other.later(7*time.Hour).must("7\n", "play", "number")
		if !other.later(7*time.Hour).isSignedIn() || other.later(9*time.Hour).isSignedIn() {
			t.Error("the sign-in does not last 8 hours")
		}
	}
}

func TestAGuestsDailyIsKeptByTheAccountThatItOffers(t *testing.T) {
	t.Parallel()
	const offer = "Keep this result"
	u := newClass(t)
	lacks(t, u.run("water\n", "play", "--daily").stderr, offer)
	s := u.sit("play", "--daily")
	s.see("Guess 1")
	s.send("about" + enter + "water" + enter)
	s.answer(offer, "sign"+enter+"nobody"+enter) // a slip loses nothing
	s.await("Unknown name")
	s.answer(offer, enter+"alice"+enter+password+enter+password+enter)
	s.answer(askedToStay, "y"+enter)
	contains(t, s.leave(0), "This result is now saved.", "Daily streak: 1 day.")
	contains(t, u.must("", "play", "--daily"), "you won in 2 guesses")

	elsewhere := u.classmate()
	again := elsewhere.sit("play", "--daily")
	again.see("Guess 1")
	again.send("water" + enter)
	again.answer(offer, "sign"+enter+"alice"+enter+password+enter)
	again.answer(askedToStay, "n"+enter)
	contains(t, again.leave(0), "this result is not kept", "was already")
	expect(t, elsewhere.run("", "account", "status"), 4, "nobody is signed in")
	if got := u.results(); len(got) != 1 || got[0] != (savedResult{"alice", "breaker", "won", 2}) {
		t.Errorf("saved %v", got)
	}
}

func TestALapsedPlayerWhoDoesNotStayPlaysTheDailyAndIsThenSignedOut(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	u.later(-9*time.Hour).login("alice", password)
	s := u.sit("play", "--daily")
	s.answer("Sign in first?", "y"+enter+"alice"+enter+password+enter+"n"+enter+"water"+enter)
	contains(t, s.leave(0), "Daily streak: 1 day.")
	if u.isSignedIn() {
		t.Error("no was taken for yes")
	}
}

func TestTheJSONHasSkillAndEachModeApart(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	for _, then := range []*user{u, u.later(2 * day)} {
		then.login("alice", password)
		then.must("water\n", "play", "--daily")
	}
	u = u.later(2 * day)
	u.must(strings.Repeat("about\nwater\ny\n", 10), "play", "--mode", "easy")
	type record struct {
		Level, Skill  any
		Daily         bool
		Games         int
		CurrentStreak int `json:"current_streak"`
		SkillBefore   any `json:"skill_before"`
		Modes         []record
	}
	var games []record
	check(t, json.Unmarshal([]byte(u.must("", "account", "stats", "--json")), &games))
	const want = "{<nil> 50 false 12 12 100 [{<nil> 100 true 2 1 <nil> []} {easy 50 false 10 10 <nil> []}]}"
	if got := fmt.Sprint(games[1]); got != want {
		t.Errorf("got %s", got)
	}
}

// solveLeak returns the lines that open the eight accounts of the latest leak in the store, on par.
func (u *user) solveLeak() (lines string) {
	var details string
	const latest = `SELECT puzzle ->> 'details' FROM tries WHERE game = 'leak' ORDER BY id DESC`
	check(u.t, openDatabase(u.t, u.store).QueryRow(latest).Scan(&details))
	var file leak.File
	check(u.t, json.Unmarshal([]byte(details), &file))
	for _, user := range file.Users {
		if user.Solution.Source != "" {
			lines += user.Solution.String() + enter
		}
	}
	return lines
}

func TestBothDailiesKeepTheirOwnStreaksAndTheStatisticsFitAScreen(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	for days := range 2 {
		then := u.later(time.Duration(days) * day)
		then.login("alice", password)
		contains(t, then.must("water\n", "play", "--daily"), "Daily streak: ")
		s := then.sit("play", "leak", "--daily")
		s.see("Daily leak", ", par ")
		s.send(ctrlC)
		lacks(t, s.leave(130), "Given away by")
		s = then.sit("play", "leak", "--daily")
		s.see("Attack 1")
		s.send(u.solveLeak())
		s.see("You won!", "Par, for all 8", []string{"Daily streak: 1 day.", "Daily streak: 2 days."}[days], "(=)")
		s.leave(0)
	}
	u = u.later(day)
	contains(t, u.must("", "play", "leak", "--daily"), "You have had your try", "8/8")
	contains(t, u.must("", "leaderboard", "--json"), `"played": 1`)

	u.admin("challenge", "create", "friday", "--rounds", "1")
	u.must("7\n", "play", "number")
	u.must("hint\nwater\n", "play", "--mode", "easy")
	u.must("about\nafter\nagain\nbelow\ncould\nwater\n", "play", "--mode", "easy")
	for _, flag := range []string{"--mode=hard", "--variant=fresh", "--variant=jotto", "--challenge=friday"} {
		u.must("zzzzz\n", "play", flag)
	}
	u.must("zzzzzzz\n", "play", "--variant=fallout")
	s := u.sit()
	s.answer("alice's menu", "statistics"+enter)
	screen := s.see("Played", "Guess the number", "Fallout", "Challenges", "Daily leak", "6+", "on par", "Press Enter")
	if strings.Count(screen, "Streak 2, best 2") != 2 {
		t.Errorf("the streaks are not both 2:\n%s", screen)
	}
	s.send(enter + "exit" + enter)
	s.leave(0)
}

func TestAWonLeakLeavesItsResultInViewAndOffersTheNextLevelFirst(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	u.login("alice", password)
	s := u.sit("play", "leak", "--level", "salted")
	s.see("Attack 1")
	s.send(u.solveLeak())
	s.see("You won!", "Par, for all 8", "> The next level")
	s.send(enter)
	s.see("The leak, slow", "Attack 1")
	s.send("quit" + enter)
	s.see("You opened 0", "Par, for all 8", "Play again?")
	s.send("n" + enter)
	s.leave(0)
}

func TestAGuestIsNotOfferedToKeepADailyThatEndedAfterItsDay(t *testing.T) {
	t.Parallel()
	const lead = 3 * time.Second // before midnight; a slow start only makes it the next day's puzzle
	began := time.Now()
	midnight := began.Truncate(day).Add(day)
	s := newClass(t).with("TEST_CLOCK_AHEAD="+(midnight.Sub(began)-lead).String()).sit("play", "--daily")
	if !strings.Contains(s.see("Guess 1"), began.UTC().Format(time.DateOnly)) {
		t.Skip("the game began after midnight")
	}
	time.Sleep(time.Until(began.Add(lead)))
	s.send("water" + enter + ctrlD)
	lacks(t, s.leave(0), "Keep this result")
}
