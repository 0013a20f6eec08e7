package pupil

import (
	"encoding/json"
	"fmt"
	"html"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/breaker/breaker/internal/game/leak"
	"github.com/breaker/breaker/internal/testutil/fixture"
)

func attack(p shown, line string, more ...string) shown {
	parts := append(strings.Split(line, " "), "", "")
	choice := append([]string{"try", parts[0], "change", parts[1], "ending", parts[2]}, more...)
	return p.Press("Show the cost", choice...).Press("Run this attack", choice...)
}

func TestNoUnopenedPasswordReachesTheBrowser(t *testing.T) {
	l := newLesson(t, "")
	c := l.player("alice")
	for _, level := range []string{"Plain", "Salted", "Slow"} {
		page := c.Get("/").Press("The leak").Press(level).Want(ok, "made up", "fingerprint", "Opened: 0")
		page = attack(page, "guess", "word", "nothing").Want(ok, "No hash matched")
		seen := page.Source
		for _, source := range leak.Steps()[0].Names() {
			seen += page.Press("Show the cost", "try", source, "change", "capital", "ending", "year").Source
		}
		ending := page.Press("Yes, give up").Want(ok, "Score: 0", "Par, for all 8", "centuries", "a false trail")
		passwords := regexp.MustCompile(`"password">(.*?)</span>`).FindAllStringSubmatch(ending.Source, -1)
		for _, password := range passwords {
			if regexp.MustCompile(`[\s>]` + regexp.QuoteMeta(password[1]) + `[\s<]`).MatchString(seen) {
				t.Errorf("%s was sent", html.UnescapeString(password[1]))
			}
		}
		if len(passwords) != 10 {
			t.Errorf("the ending has %d passwords", len(passwords))
		}
		ending.Press("Leaderboard").Want(ok, "The leak, "+strings.ToLower(level), "alice (you) 0")
	}
	l.wantSaved("leak quit 1", "leak quit 1", "leak quit 1")
}

func TestAnAttackSpendsOnlyTheCostThatWasShown(t *testing.T) {
	c := newLesson(t, "").player("alice")
	c.Get("/statistics").Lacks("leak")
	page := c.Get("/").Press("The leak").Press("Plain")
	page = page.Press("Run this attack", "try", "words", "change", "recipe", "ending", "digits").
		Want(refused, "1,100 dictionary words × 2 spellings × 100 numbers = 220,000 guesses", "1,000,000 guesses left")
	attack(page, "short  digits").Want(refused, "too many", "cost nothing", "1,000,000 guesses left")
	attack(attack(page, "common"), "common").Want(refused, "tried that already", "999,000 guesses left")
	page.Press("Run this attack", "try", "words", "change", "recipe", "ending", "digits").
		Want(ok, "out of date", "999,000 guesses left")

	own := attack(page.Reload(), "guess  symbol", "word", "short").
		Want(ok, "No hash matched", "998,990 guesses left", "1 word of your own × 10 symbols = 10 guesses")
	fixture.Lacks(t, own.URL.String(), "short")
	own.Press("Run this attack", "try", "guess", "word", "a words").Want(refused, "one word of your own", "998,990")
	own = own.Press("Run this attack", "try", "guess", "word", "<u>x").Want(ok, "guess <u>x")
	fixture.Lacks(t, own.Source, "<u>x")
}

func TestASecondTapOnRunDoesNotTurnOnEveryone(t *testing.T) {
	l := newLesson(t, "")
	page := l.player("alice").Post("/play/leak", "choice", "salted")
	var file leak.File
	try := fixture.Must(l.Player("alice").Player().OpenGames())[0]
	fixture.Check(t, json.Unmarshal(try.Puzzle.Details, &file))
	user := file.Users[0]
	choices := []string{"try", "guess", "word", user.Password, "who", user.Handle()}
	page = page.Press("Show the cost", choices...).Press("Run this attack", choices...)
	page.Want(ok, "1 account falls", "999,999 guesses left")

	fixture.Contains(t, page.Source, `name="who" value="`+user.Handle()+`" checked`)
	page.Press("Run this attack", choices...).Want(refused, "open already", "999,999 guesses left")
	page.Press("Run this attack", "try", "guess", "word", "other").Want(refused, "Here is the price", "999,999")
	page.Press("Show the cost", choices...).Want(ok, "9 salts = 9 guesses")
}

func TestALeakThatCannotBeWonOffersItsEnding(t *testing.T) {
	page := newLesson(t, "").guest().Post("/play/leak", "choice", "slow").Lacks("See the ending")
	aim := regexp.MustCompile(`name="who" value="(\w+)"`).FindStringSubmatch(page.Source)[1]
	page = attack(page, "guess upper year", "word", "x", "who", aim)
	page = attack(page, "guess upper digits", "word", "x", "who", aim).Want(ok, "100 guesses left").Lacks("Too few")
	for i := range 19 {
		page = attack(page, "guess  count", "word", fmt.Sprint("x", i), "who", aim)
	}
	page.Want(ok, "5 guesses left", "Too few guesses").
		Press("See the ending").Press("Yes, give up").Want(ok, "You lost")
}

func TestALeaksPageOpensWithItsRulesAndNoAttack(t *testing.T) {
	page := newLesson(t, "").guest().Post("/play/leak", "choice", "slow")
	page.Want(ok, "lower case", "s→$", "chance made the other two", ", salt ")
	fixture.Contains(t, page.Source, `<option selected value="guess">`)
	page.Press("Run this attack", "try", "guess").Want(refused, "Type one word", "500 guesses left")
}

func TestTheDailyLeakEndsNoOtherGameAndNoneAfterItsDay(t *testing.T) {
	l := newLesson(t, "")
	c := l.player("alice")
	c.Post("/play/leak", "choice", "slow")
	daily := attack(c.Get("/").Press("The leak").Press("Daily").Want(ok, "Daily leak 2026-03-10, par"), "keys")
	c.Get("/").Want(ok, "Go on with your game").Press("The leak").Want(ok, "go on with today's try")
	c.Get(leaderboardPath("leak-daily")).Want(ok, "alice (you) 0 120")

	bob := l.player("bob").Post("/play/leak", "choice", "daily")
	bob.Press("Yes, give up").Want(ok, "Daily streak: 0 days", "breaker leak 2026-03-10 0/8").Lacks("Play again")
	bob.Post("/play/leak", "choice", "daily").Want(ok, "breaker leak 2026-03-10 0/8")
	l.Wait(time.Minute)
	daily.Press("Run this attack", "try", "guess", "word", "x").Want(refused, "no guesses after its day")
}
