package web

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/pkg/accounts"
)

// saved describes everyone's results, oldest first.
func (l *lesson) saved() (games []string) {
	for r, err := range l.Admin().Admin().Results(accounts.Filter{}) {
		fixture.Check(l.t, err)
		games = append(games, fmt.Sprint(r.Game, " ", r.Outcome, " ", r.Guesses))
	}
	slices.Reverse(games)
	return games
}

func (l *lesson) wantSaved(want ...string) {
	l.t.Helper()
	if got := l.saved(); !slices.Equal(got, want) {
		l.t.Errorf("saved %q, want %q", got, want)
	}
}

func (l *lesson) openChallenge(name string, rounds int) classroom.Class {
	class := classroom.Open(l.Store, l.Admin())
	draft := fixture.Must(classroom.NewDraft(fixture.Must(l.Engine.Pool(play.WordOptions{})), rounds))
	fixture.Check(l.t, class.CreateChallenge(name, draft.Rounds))
	return class
}

func TestARunningGamesPageIsTheSameWhateverItsPassword(t *testing.T) {
	c := newLesson(t, "").guest()
	random := regexp.MustCompile(`[A-Z2-7]{26}`)
	pages, endings := map[string]bool{}, map[string]bool{}
	for range 10 {
		game := c.post("/play/word", "mode", "hard")
		after := game.press("Guess", "guess", "zzzzz").want(ok, "0 letters correct", "4 attempts remaining")
		pages[random.ReplaceAllString(game.source+after.source, "")] = true
		endings[after.press("Yes, give up").want(ok, "The password was", "1 guess used", "Play again?").text] = true
	}
	if len(pages) != 1 || len(endings) < 2 {
		t.Errorf("%d different pages for %d passwords", len(pages), len(endings))
	}
}

func TestNoTapOnTheBoardSpendsAGuess(t *testing.T) {
	page := newLesson(t, "").guest().post("/play/word", "mode", "hard")
	for _, state := range []string{`aria-label="about, picked"`, `"about, crossed out"`, `aria-label="about"`} {
		page = page.press("about").want(ok, "You have 5 guesses")
		fixture.Contains(t, page.source, state)
	}
	crossed := page.press("about").press("about")
	crossed.press("Guess", "guess", "ABOUT").want(refused, "You crossed that word out", "You have 5 guesses")
	fixture.Contains(t, crossed.press("Guess", "guess", "abc").want(refused, "has 5 letters").source, `value="abc"`)
	crossed.press("after").press("Guess").want(ok, "after")
}

func TestTypedCommandsAreThoseOfTheTerminal(t *testing.T) {
	l := newLesson(t, "")
	page := l.player("alice").post("/play/daily")
	page = page.press("Guess", "guess", "-about after +after").want(ok)
	fixture.Contains(t, page.source, `"about, crossed out"`, `aria-label="after"`)
	page.press("Guess", "guess", "?").want(ok, "Tap a word to pick it, then")
	for _, command := range []string{"quit", "hint"} {
		asked := page.press("Guess", "guess", command).want(ok, "on this board").lacks("Hint: try")
		fixture.Contains(t, asked.source, `id="`+command+`" class="ask" open`)
	}
	page.press("Yes, give me a hint").want(ok, "Hint: try", "counts as assisted").lacks("Yes, give me")
}

func TestAScriptsPostsWorkAsReleased(t *testing.T) {
	l := newLesson(t, fixture.SureWin)
	c := l.player("alice")
	game := c.post("/play/word", "mode", "hard").url.Path
	c.post(game, "turn", "0", "guess", "about").want(ok, "4 attempts remaining")
	c.post(game, "turn", "0", "guess", "after").want(ok, "out of date", "4 attempts remaining")
	c.get(game+"?guess=again&turn=1").want(ok, "4 attempts remaining")
	c.post(game+"?guess=water", "turn", "1").want(refused, "4 attempts remaining")
	fixture.Contains(t, c.post(game, "tap", "cross", "guess", "water").want(ok).source, "water, crossed out")
	c.post(game, "tap", "cross", "guess", "nope").want(refused, "not on the board")

	number := c.post("/play/number").url.Path
	c.post(game, "turn", "1", "guess", "water").want(http.StatusNotFound, "when you started another")
	c.post(number, "guess", "7").want(ok, "Score: 100")
	c.post(number, "guess", "7").want(ok, "Score: 100")
	c.post(c.post("/play/daily").url.Path, "guess", "quit").want(ok, "The password was")
	c.post("/difficulty", "level", "expert").want(ok, "Difficulty set to expert")
	c.get("/scores").want(ok, "100")
	l.wantSaved("breaker quit 1", "number won 1", "breaker quit 0")
}

func TestOnePlayerCannotOpenAnothersGame(t *testing.T) {
	l := newLesson(t, "")
	alice, bob := l.player("alice"), l.player("bob")
	bob.post(alice.post("/play/daily").url.Path, "guess", "quit").want(refused, "someone else's")
	bob.post(alice.post("/play/number").url.Path, "guess", "quit").want(http.StatusNotFound)
}

func TestAGameOutlivesAnotherDeviceAndIsNotReplacedUnasked(t *testing.T) {
	l := newLesson(t, fixture.SureWin)
	first := l.player("alice")
	game := first.get("/play/word").press("Hard").press("Guess", "guess", "about")
	second := l.stranger().post("/signin", "name", "alice", "password", fixture.Password)
	second.want(ok, "Go on with your game").press("Logout").want(ok, "You have logged out")
	game = game.press("Guess", "guess", "after").want(ok, "3 attempts remaining")

	first.get("/").press("Daily puzzle").want(ok, "You have 5 guesses")
	game.press("Logout").want(ok, "Log out?").press("Go on").want(ok, "3 attempts remaining")
	question := first.get("/").want(ok, "Go on with today's try").press("Play").want(ok, "Start a new game?")
	l.wantSaved("breaker quit 0") // the daily puzzle, while it is open
	question.press("Give it up").want(ok, "I am thinking")
	l.wantSaved("breaker quit 0", "breaker quit 2")
}

func TestBackFromPlayAgainStillShowsTheReview(t *testing.T) {
	game := newLesson(t, fixture.SureWin).guest().post("/play/word", "mode", "easy")
	for letter := 'a'; letter < 'n'; letter++ {
		game = game.press("Guess", "guess", "zzzz"+string(letter))
	}
	ending := game.press("Guess", "guess", "water")
	ending.press("Play again?").want(ok, "on this board")
	ending.reload().want(ok, "Correct!", "Best guess", "the first 12 of your 14 guesses")
}

func TestALostNumberGameSaysSo(t *testing.T) {
	c := newLesson(t, "number: {levels: {middle: {min: 1, max: 1000000000, trials: 1}}}").guest()
	c.post("/play/number").press("Guess", "guess", "1").want(ok, "this game is lost", "The number was")
	c.post("/play/number").press("Yes, give up").want(ok, "The number was").lacks("lost")
}

func TestAChallengeSaysWhatHappenedToIt(t *testing.T) {
	l := newLesson(t, "breaker: {word_lists: {classic: [oak, elm]}}")
	class := l.openChallenge("friday", 2)
	c := l.player("alice")
	menu := c.get("/").want(ok, "Friday: 2 rounds")
	if strings.Index(menu.text, "Challenge") > strings.Index(menu.text, "Password Breaker") {
		t.Errorf("the challenge does not come first: %s", menu.text)
	}
	first := menu.press("Challenge").press("Friday").lacks("Hint")
	c.post(first.url.Path, "guess", "oak")
	second := c.post(first.url.Path, "guess", "elm").want(ok, "Correct!").press("Next round?")
	c.get("/").want(ok, "played 1 of 2 rounds").press("Leaderboard").want(ok, "Challenge friday", "(you) 1/2")

	fixture.Check(t, class.CloseChallenge("friday"))
	second.press("Guess", "guess", "oak").want(refused, "closed", "You won 1 of its 2 rounds").lacks("on this board")
	second.press("Yes, give up").want(ok, "closed").lacks("oak", "elm").press("Leaderboard").want(ok, "friday")
	c.post("/play/challenge", "challenge", "friday").want(refused, "has closed this challenge")
	fixture.Check(t, class.ReopenChallenge("friday"))
	third := l.player("bob").post("/play/challenge", "challenge", "friday")
	second.reload().press("Yes, give up").want(ok, "That was the last round")
	c.get("/").want(ok, "you have finished").press("Challenge").press("Friday").want(ok, "finished every round")

	fixture.Check(t, class.DeleteChallenge("friday"))
	third.press("Guess", "guess", "oak").want(refused, "Your teacher has removed it")
	c.get(leaderboardPath("friday")).want(refused, "Your teacher has removed it")
}

func TestAnOpenDailyIsNoLossUntilItsDayIsOver(t *testing.T) {
	l := newLesson(t, fixture.SureWin)
	c := l.player("alice")
	c.post("/play/word", "mode", "hard").press("Guess", "guess", "water")
	c.post("/play/daily").press("Guess", "guess", "about")
	c.get("/statistics").want(ok, "Games played 1", "100% (1 win)", "1 now")
	l.Wait(time.Minute)
	c.get("/statistics").want(ok, "Games played 2", "50% (1 win)")
}

func TestMorePuzzlesSpeaksPlainly(t *testing.T) {
	page := newLesson(t, "").guest().get("/play/puzzles")
	page.want(ok, "in the right place").lacks("shared", "position", "repeats").press("Fallout").want(ok, "4 guesses")
}

func TestANewAccountUnderAnOldNameGetsNoOldGame(t *testing.T) {
	l := newLesson(t, "")
	l.player("alice").post("/play/number")
	admin := l.Admin().Admin()
	fixture.Must(admin.Delete(fixture.Must(admin.Block("alice"))...))
	l.player("alice").get("/").lacks("Go on with")
	l.wantSaved()
}
