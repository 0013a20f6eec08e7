package web

import (
	"regexp"
	"strings"
	"testing"

	"github.com/breaker/breaker/internal/testutil/fixture"
)

func (p shown) attack(line string) shown {
	parts := append(strings.Split(line, " "), "", "")
	choice := []string{"try", parts[0], "change", parts[1], "ending", parts[2]}
	return p.press("Show the cost", choice...).press("Run this attack", choice...)
}

func TestNoUnopenedPasswordReachesTheBrowser(t *testing.T) {
	l := newLesson(t, "")
	page := l.player("alice").get("/").press("The leak").want(ok, "made up", "fingerprint", "1,000,000 guesses left")
	seen := page.source
	for _, source := range []string{"common", "words", "profiles", "short"} {
		for _, change := range []string{"", "capital", "recipe"} {
			seen += page.press("Show the cost", "try", source, "change", change, "ending", "year").source
		}
	}
	page = page.attack("profiles capital year").want(ok, "1 account falls!", "Opened: 1 of 8", "992,000")
	ending := page.press("Yes, give up").want(ok, "Score: 1", "centuries", "salt", "Make a password")
	passwords := regexp.MustCompile(`<code><b>(.*?)</b>`).FindAllStringSubmatch(ending.source, -1)
	for _, password := range passwords {
		if regexp.MustCompile(`[\s>"]` + regexp.QuoteMeta(password[1]) + `[\s<"]`).MatchString(seen) {
			t.Errorf("%s was sent", password[1])
		}
	}
	if len(passwords) != 10 {
		t.Errorf("the ending has %d passwords", len(passwords))
	}
	l.wantSaved("leak quit 1")
	ending.get("/statistics").want(ok, "The leak", "Best score 1")
}

func TestAnAttackSpendsOnlyTheCostThatWasShown(t *testing.T) {
	c := newLesson(t, "").player("alice")
	c.get("/statistics").lacks("leak")
	page := c.post("/play/leak")
	page = page.press("Run this attack", "try", "words", "change", "recipe", "ending", "digits").
		want(ok, "1,100 dictionary words × 2 spellings × 100 numbers = 220,000 guesses", "1,000,000 guesses left")
	page.attack("short  digits").want(refused, "too many", "cost nothing", "1,000,000 guesses left")
	page.attack("common").attack("common").want(refused, "tried that already", "999,000 guesses left")
	page.press("Run this attack", "try", "words", "change", "recipe", "ending", "digits").
		want(ok, "out of date", "999,000 guesses left")
	own := page.reload().press("Guess", "own", "short").want(ok, "No hash matched", "998,999 guesses left")
	fixture.Lacks(t, own.press("Guess", "own", "<b>x").want(ok, "guess <b>x").source, "<b>x")
}
