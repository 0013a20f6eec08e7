package pupil

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/game/word"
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
	draft := fixture.Must(classroom.NewDraft(fixture.Must(l.Engine.Word.Pool(word.Options{})), rounds))
	fixture.Check(l.t, class.CreateChallenge(name, draft.Rounds))
	return class
}

func TestARunningGamesPageIsTheSameWhateverItsPassword(t *testing.T) {
	c := newLesson(t, "").guest()
	random := regexp.MustCompile(`[A-Z2-7]{26}`)
	pages, endings := map[string]bool{}, map[string]bool{}
	for range 10 {
		game := c.Post("/play/word", "choice", "hard")
		after := game.Press("Guess", "guess", "zzzzz").Want(ok, "0 letters correct", "4 attempts remaining")
		pages[random.ReplaceAllString(game.Source+after.Source, "")] = true
		endings[after.Press("Yes, give up").Want(ok, "The password was", "1 guess used", "Play again?").Text()] = true
	}
	if len(pages) != 1 || len(endings) < 2 {
		t.Errorf("%d different pages for %d passwords", len(pages), len(endings))
	}
}

func TestNoTapOnTheBoardSpendsAGuess(t *testing.T) {
	page := newLesson(t, "").guest().Post("/play/word", "choice", "hard")
	for _, state := range []string{`aria-label="about, picked"`, `"about, crossed out"`, `aria-label="about"`} {
		page = page.Press("about").Want(ok, "You have 5 guesses")
		fixture.Contains(t, page.Source, state)
	}
	crossed := page.Press("about").Press("about")
	crossed.Press("Guess", "guess", "ABOUT").Want(refused, "You crossed that word out", "You have 5 guesses")
	fixture.Contains(t, crossed.Press("Guess", "guess", "abc").Want(refused, "has 5 letters").Source, `value="abc"`)
	crossed.Press("after").Press("Guess").Want(ok, "after")
}

func TestTypedCommandsAreThoseOfTheTerminal(t *testing.T) {
	l := newLesson(t, "breaker: {words: classic}")
	page := l.player("alice").Post("/play/daily")
	page = page.Press("Guess", "guess", "-about after +after").Want(ok)
	fixture.Contains(t, page.Source, `"about, crossed out"`, `aria-label="after"`)
	page.Press("Guess", "guess", "?").Want(ok, "Tap a word to pick it, then")
	for _, command := range []string{"quit", "hint"} {
		asked := page.Press("Guess", "guess", command).Want(ok, "on this board").Lacks("Hint: try")
		fixture.Contains(t, asked.Source, `id="`+command+`" class="ask" open`)
	}
	page.Press("Yes, give me a hint").Want(ok, "Hint: try", "counts as assisted").Lacks("Yes, give me")
}

func TestAnOldPageSpendsNothing(t *testing.T) {
	l := newLesson(t, fixture.SureWin)
	c := l.player("alice")
	first := c.Post("/play/word", "choice", "hard")
	second := first.Press("Guess", "guess", "about").Want(ok, "4 attempts remaining")
	first.Press("Guess", "guess", "after").Want(ok, "out of date", "4 attempts remaining")
	first.Press("Yes, give up").Want(ok, "out of date", "4 attempts remaining")
	c.Post(first.URL.Path+"/guess?guess=water", "turn", "1").Want(refused, "4 attempts remaining")
	c.Post(first.URL.Path+"/mark", "mark", "cross nope").Want(refused, "not on the board")

	number := c.Post("/play/number").Press("Give it up")
	second.Press("Guess", "guess", "water").Want(ok, "The password was", "1 guess used").Lacks("Correct")
	number.Press("Guess", "guess", "7").Want(ok, "Score: 100")
	number.Press("Guess", "guess", "8").Want(ok, "Score: 100")
	l.wantSaved("breaker quit 1", "number won 1")
}

func TestOnePlayerCannotOpenAnothersGame(t *testing.T) {
	l := newLesson(t, "")
	alice, bob := l.player("alice"), l.player("bob")
	bob.Post(alice.Post("/play/daily").URL.Path+"/quit", "turn", "0").Want(http.StatusNotFound, "someone else's")
	bob.Post(alice.Post("/play/number").URL.Path+"/quit", "turn", "0").Want(http.StatusNotFound)
}

func TestAGameOutlivesAnotherDeviceAndIsNotReplacedUnasked(t *testing.T) {
	l := newLesson(t, fixture.SureWin)
	first := l.player("alice")
	game := first.Get("/play/word").Press("Hard").Press("Guess", "guess", "about")
	second := l.stranger().Post("/signin", "name", "alice", "password", fixture.Password)
	second.Want(ok, "Go on with your game").Press("Logout").Want(ok, "You have logged out")
	game = game.Press("Guess", "guess", "after").Want(ok, "3 attempts remaining")

	first.Get("/").Press("Daily puzzle").Want(ok, "You have 5 guesses")
	game.Press("Logout").Want(ok, "You have logged out")
	first.Post("/signin", "name", "alice", "password", fixture.Password).Press("Go on").Want(ok, "3 attempts remaining")
	question := first.Get("/").Want(ok, "Go on with today's try").Press("Play").Want(ok, "Start a new game?")
	l.wantSaved()
	question.Press("Give it up").Want(ok, "I am thinking")
	l.wantSaved("breaker quit 2")
}

func TestBackFromPlayAgainStillShowsTheReview(t *testing.T) {
	game := newLesson(t, fixture.SureWin).guest().Post("/play/word", "choice", "easy")
	for letter := 'a'; letter < 'n'; letter++ {
		game = game.Press("Guess", "guess", "zzzz"+string(letter))
	}
	ending := game.Press("Guess", "guess", "water")
	ending.Press("Play again?").Want(ok, "on this board")
	ending.Reload().Want(ok, "Correct!", "Best guess", "the first 12 of your 14 guesses")
}

func TestALostNumberGameSaysSo(t *testing.T) {
	c := newLesson(t, "number: {levels: {middle: {min: 1, max: 1000000000, trials: 1}}}").guest()
	c.Post("/play/number").Press("Guess", "guess", "1").Want(ok, "this game is lost", "The number was")
	c.Post("/play/number").Press("Yes, give up").Want(ok, "The number was").Lacks("lost")
}

func TestAChallengeSaysWhatHappenedToIt(t *testing.T) {
	l := newLesson(t, "breaker: {word_lists: {classic: [oak, elm]}}")
	class := l.openChallenge("friday", 2)
	c := l.player("alice")
	menu := c.Get("/").Want(ok, "Friday (2 rounds)")
	if strings.Index(menu.Text(), "Challenge") > strings.Index(menu.Text(), "Password Breaker") {
		t.Errorf("the challenge does not come first: %s", menu.Text())
	}
	first := menu.Press("Challenge").Press("Friday").Lacks("Hint")
	first.Press("Guess", "guess", "oak")
	second := c.Post(first.URL.Path+"/guess", "turn", "1", "guess", "elm").Want(ok, "Correct!").Press("Next round?")
	c.Get("/").Want(ok, "played 1 of 2 rounds").Press("Leaderboard").Want(ok, "Challenge friday", "(you) 1/2")

	fixture.Check(t, class.CloseChallenge("friday"))
	second.Press("Guess", "guess", "oak").Want(refused, "closed", "You won 1 of its 2 rounds").Lacks("on this board")
	second.Press("Yes, give up").Want(refused, "closed").Lacks("oak", "elm").Press("Leaderboard").Want(ok, "friday")
	c.Post("/play/challenge", "choice", "1").Want(ok, "has closed this challenge")
	fixture.Check(t, class.ReopenChallenge("friday"))
	third := l.player("bob").Post("/play/challenge", "choice", "1")
	second.Reload().Press("Yes, give up").Want(ok, "That was the last round")
	c.Get("/").Want(ok, "you have finished").Press("Challenge").Press("Friday").Want(ok, "finished every round")

	fixture.Check(t, class.DeleteChallenge("friday"))
	third.Press("Guess", "guess", "oak").Want(http.StatusNotFound, "Your teacher has removed it")
	c.Get(leaderboardPath("challenge-1")).Want(http.StatusNotFound, "Your teacher has removed it")
}

func TestAnOpenDailyIsNoLossUntilItsDayIsOver(t *testing.T) {
	l := newLesson(t, fixture.SureWin)
	c := l.player("alice")
	c.Post("/play/word", "choice", "hard").Press("Guess", "guess", "water")
	c.Post("/play/daily").Press("Guess", "guess", "about")
	c.Get("/statistics").Want(ok, "Password Breaker 1 100% 1 (1)")
	l.Wait(time.Minute)
	c.Get("/statistics").Want(ok, "Password Breaker 2 50%", "Hard 1 100% 1 (1) 100", "Daily 1 0% 0 (0)")
}

func TestMorePuzzlesSpeaksPlainly(t *testing.T) {
	page := newLesson(t, "").guest().Get("/play/puzzles")
	page.Want(ok, "in the right place").Lacks("shared", "position", "repeats").Press("Fallout").Want(ok, "4 guesses")
}

func TestANewAccountUnderAnOldNameGetsNoOldGame(t *testing.T) {
	l := newLesson(t, "")
	l.player("alice").Post("/play/number")
	admin := l.Admin().Admin()
	fixture.Must(admin.Delete(fixture.Must(admin.Block("alice"))...))
	l.player("alice").Get("/").Lacks("Go on with")
	l.wantSaved()
}
