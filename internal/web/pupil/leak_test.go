package pupil

import (
	"regexp"
	"strings"
	"testing"

	"github.com/breaker/breaker/internal/testutil/fixture"
)

func attack(p shown, line string) shown {
	parts := append(strings.Split(line, " "), "", "")
	choice := []string{"try", parts[0], "change", parts[1], "ending", parts[2]}
	return p.Press("Show the cost", choice...).Press("Run this attack", choice...)
}

func TestNoUnopenedPasswordReachesTheBrowser(t *testing.T) {
	l := newLesson(t, "")
	page := l.player("alice").Get("/").Press("The leak").Want(ok, "made up", "fingerprint", "1,000,000 guesses left")
	seen := page.Source
	for _, source := range []string{"common", "words", "profiles", "short"} {
		for _, change := range []string{"", "capital", "recipe"} {
			seen += page.Press("Show the cost", "try", source, "change", change, "ending", "year").Source
		}
	}
	page = attack(page, "profiles capital year").Want(ok, "1 account falls!", "Opened: 1 of 8", "992,000")
	ending := page.Press("Yes, give up").Want(ok, "Score: 1", "centuries", "salt", "Make a password")
	passwords := regexp.MustCompile(`<code><b>(.*?)</b>`).FindAllStringSubmatch(ending.Source, -1)
	for _, password := range passwords {
		if regexp.MustCompile(`[\s>"]` + regexp.QuoteMeta(password[1]) + `[\s<"]`).MatchString(seen) {
			t.Errorf("%s was sent", password[1])
		}
	}
	if len(passwords) != 10 {
		t.Errorf("the ending has %d passwords", len(passwords))
	}
	l.wantSaved("leak quit 1")
	ending.Get("/statistics").Want(ok, "The leak", "Best score 1")
}

func TestAnAttackSpendsOnlyTheCostThatWasShown(t *testing.T) {
	c := newLesson(t, "").player("alice")
	c.Get("/statistics").Lacks("leak")
	page := c.Post("/play/leak")
	page = page.Press("Run this attack", "try", "words", "change", "recipe", "ending", "digits").
		Want(ok, "1,100 dictionary words × 2 spellings × 100 numbers = 220,000 guesses", "1,000,000 guesses left")
	attack(page, "short  digits").Want(refused, "too many", "cost nothing", "1,000,000 guesses left")
	attack(attack(page, "common"), "common").Want(refused, "tried that already", "999,000 guesses left")
	page.Press("Run this attack", "try", "words", "change", "recipe", "ending", "digits").
		Want(ok, "out of date", "999,000 guesses left")
	own := page.Reload().Press("Guess", "own", "short").Want(ok, "No hash matched", "998,999 guesses left")
	fixture.Lacks(t, own.Press("Guess", "own", "<b>x").Want(ok, "guess <b>x").Source, "<b>x")
}
