package play_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/game/word"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/internal/testutil/gametest"
	"github.com/breaker/breaker/internal/wordlist"
	"github.com/breaker/breaker/pkg/accounts"
)

var check = fixture.Check

func newUser(t *testing.T, yaml string) (*fixture.School, *play.User) {
	school := fixture.New(t, yaml)
	return school, school.Engine.NewUser(school.Player("alice"))
}

func start(user *play.User, id, choice string) game.Running {
	all := play.Flatten(user.WholeMenu()...)
	entry := all[slices.IndexFunc(all, func(entry game.Entry) bool { return entry.ID == id })]
	return fixture.Must(entry.Start(user.Player, choice))
}

func openChallenge(t *testing.T, school *fixture.School, name string) classroom.Class {
	class := classroom.Open(school.Store, school.Admin())
	draft := fixture.Must(classroom.NewDraft(fixture.Must(school.Engine.Word.Pool(word.Options{})), 1))
	check(t, class.CreateChallenge(name, draft.Rounds))
	return class
}

func menuOf(user *play.User) (labels, abouts string) {
	for _, entry := range play.Flatten(fixture.Must(user.Menu())...) {
		labels += entry.Label + "; "
		abouts += entry.About + " "
	}
	return labels, abouts
}

func TestTheMenuOffersWhatThePersonMayDo(t *testing.T) {
	school, user := newUser(t, "")
	labels, _ := menuOf(school.Engine.NewUser(school.Admin()))
	fixture.Contains(t, labels, "Play; Difficulty; Password Breaker; More puzzles; The leak; Check")
	labels, abouts := menuOf(user)
	fixture.Lacks(t, labels, "Challenge")
	fixture.Contains(t, abouts, "with one try")

	daily := start(user, "daily", "")
	_, abouts = menuOf(user)
	fixture.Contains(t, abouts, "Go on")
	check(t, daily.Quit())
	openChallenge(t, school, "friday")
	labels, abouts = menuOf(user)
	fixture.Contains(t, abouts, "Friday (1 round).", "Now it is practice")
	fixture.Contains(t, labels, "Challenge; Play;")
}

func TestEveryEntryHasAnIDOfItsOwn(t *testing.T) {
	ids := map[string]int{}
	for _, entry := range play.Flatten(fixture.New(t, "").Engine.WholeMenu()...) {
		ids[entry.ID]++
	}
	for id, count := range ids {
		if id == "" || count > 1 {
			t.Errorf("%d entries have the ID %q", count, id)
		}
	}
	for _, id := range play.FirstEntries() {
		if ids[id] == 0 {
			t.Errorf("the first entry %s is not in the menu", id)
		}
	}
	fixture.Contains(t, fmt.Sprint(play.GameIDs()), "[number breaker leak]")
}

func TestEveryGameOfAGuestCanBeAdoptedAndResumed(t *testing.T) {
	school, user := newUser(t, fixture.SureWin)
	for id, move := range map[string]struct{ choice, typed string }{
		"number": {"expert", "1000000"},
		"word":   {"hard", "zzzzz"},
		"leak":   {"slow", "nothing"},
	} {
		guestGame := start(school.Engine.NewUser(nil), id, move.choice)
		gametest.Type(t, guestGame, move.typed)
		adopted := fixture.Must(user.Adopt(guestGame))
		resumed := fixture.Must(user.Resume(adopted.AsMatch().Try.ID))
		if resumed.Guesses() != 1 || resumed.AsMatch().Game != guestGame.AsMatch().Game || resumed.Over() {
			t.Errorf("%s came back as %+v", id, resumed.AsMatch())
		}
	}
	if open := fixture.Must(user.OpenGames()); len(open) != 3 {
		t.Errorf("%d games are open", len(open))
	}
}

func TestAnUnknownGameInTheStoreIsAnError(t *testing.T) {
	_, user := newUser(t, "")
	chess := start(user, "word", "hard").AsMatch().NewGame
	chess.Game = "chess"
	try := fixture.Must(user.Player.Account().BeginGame(chess))
	if _, err := user.Resume(try.ID); !errors.Is(err, play.ErrUnknownGame) {
		t.Errorf("resuming it gave %v", err)
	}
	if open := fixture.Must(user.OpenGames()); len(open) != 1 || open[0].AsMatch().Game != accounts.WordGame {
		t.Errorf("the open games are %v", open)
	}
}

func TestTheLikeliestLeaderboardIsOfWhatWasPlayedToday(t *testing.T) {
	school, user := newUser(t, fixture.SureWin)
	want := func(title string) {
		t.Helper()
		if got := fixture.Must(user.LikeliestLeaderboard(fixture.Must(user.Leaderboards()))).Title; got != title {
			t.Errorf("got %q, want %q", got, title)
		}
	}
	want("Daily puzzle 2026-03-10")
	openChallenge(t, school, "friday")
	want("Challenge friday")
	if len(fixture.Must(user.Statistics())) != 2 {
		t.Error("the leak has statistics before it is played")
	}
	gametest.Type(t, start(user, "leak", "slow"), "nothing", "quit")
	want("The leak, slow")
	school.Wait(time.Minute)
	want("Challenge friday")
}

func TestAWatchTellsEachChangeToTheChallengesOnce(t *testing.T) {
	school, user := newUser(t, "")
	var watch play.ChallengeWatch
	want := func(news string) {
		t.Helper()
		if got := strings.Join(fixture.Must(watch.News(user.Player.Session)), " "); got != news {
			t.Errorf("got %q, want %q", got, news)
		}
	}
	openChallenge(t, school, "monday")
	want("")
	class := openChallenge(t, school, "friday")
	want("Your teacher has opened the challenge friday.")
	want("")
	check(t, class.CloseChallenge("friday"))
	want("Your teacher has closed the challenge friday.")
	check(t, class.ReopenChallenge("friday"))
	want("The challenge friday is open again.")
	check(t, class.DeleteChallenge("friday"))
	want("Your teacher has removed the challenge friday.")
}

func TestTheRulesOfSigningIn(t *testing.T) {
	check(t, errors.Join(play.CheckNotAdmin("alice"), play.CheckRepeat("a", "a")))
	fixture.Contains(t, fmt.Sprint(play.CheckNotAdmin("ADMIN")), "cannot sign in here")
	fixture.Contains(t, fmt.Sprint(play.CheckRepeat("a", "b")), "do not match")
	fixture.Contains(t, prose.HintOf(play.AddBlockedHint(accounts.ErrBlocked)), "Ask your teacher")

	engine := fixture.New(t, "").Engine
	fixture.Contains(t, engine.WhyShortWillDo(), "6 characters will do here", "3 wrong tries")
	fixture.Contains(t, engine.RemarkOn("123456", "alice"), "a classmate might guess it")
	fixture.Lacks(t, engine.RemarkOn("k7wq2m", "alice"), "classmate")
}

func TestChildrenGetNoUnfitWordInAPassphrase(t *testing.T) {
	_, user := newUser(t, "")
	for range 200 {
		phrase := fixture.Must(user.Suggestions())[0]
		fixture.Contains(t, phrase.Lasts+user.Check(phrase.Password).Rating, "would need", "strong")
		if slices.ContainsFunc(strings.Split(phrase.Password, "-"), wordlist.IsUnfitForChildren) {
			t.Errorf("%s was made", phrase.Password)
		}
	}
}
