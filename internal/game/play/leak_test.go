package play_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/breaker/breaker/internal/game/leak"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/pkg/accounts"
)

// crack guesses the first so many passwords that came of habit, which it takes from the stored file.
func crack(t *testing.T, game *play.Leak, accounts int) {
	var file leak.File
	check(t, json.Unmarshal(game.Puzzle.Details, &file))
	for _, user := range file.Users {
		if user.Solution != "" && game.View().Opened < accounts {
			typeAll(t, game, "guess "+user.Password+" @"+user.FirstName)
		}
	}
}

func TestAnAttackIsPricedAndExplained(t *testing.T) {
	_, user := newUser(t, "")
	game := fixture.Must(user.StartLeak("salted"))
	fixture.Contains(t, typeAll(t, game, "capital", "words words", "common nonsense", "guess", "?", "list"),
		"Say what to try", "one thing to try", `"nonsense" is no part`, "Give the word")
	name := game.View().Accounts[0].FirstName
	for target, want := range map[string]string{
		"":   "40 profile words × 2 spellings × 100 years × 10 salts = 80,000 guesses. At everyone",
		name: "4 profile words × 2 spellings × 100 years = 800 guesses. At " + name,
	} {
		plan := fixture.Must(game.Plan("profiles capital year", target))
		fixture.Contains(t, plan.CostLine()+". "+plan.SampleLine(), want)
	}
}

func TestAWinPointsToTheNextLevel(t *testing.T) {
	_, user := newUser(t, "")
	for level, next := range map[string]string{"plain": "salted", "salted": "slow", "slow": ""} {
		game := fixture.Must(user.StartLeak(level))
		crack(t, game, leak.Breakable)
		view := game.View()
		fixture.Contains(t, view.ScoreLine(), "You won!", "Score: 8")
		if view.Ending.Next != next || view.Ending.Answers[9].Takes != "centuries" {
			t.Errorf("%s: %+v", level, view.Ending)
		}
	}
}

func TestALeakThatCannotBeWonSaysSoAndEndsAsLost(t *testing.T) {
	_, user := newUser(t, "")
	game := fixture.Must(user.StartLeak(""))
	typeAll(t, game, "words digits")
	if game.View().IsHopeless {
		t.Error("one mistake is too many")
	}
	typeAll(t, game, "common reverse year", "words double year", "common double year", "common recipe digits")
	if view := game.View(); !view.IsHopeless || view.Ending != nil {
		t.Errorf("the game is %+v", view)
	}
	typeAll(t, game, "quit")
	view := game.View()
	fixture.Contains(t, view.ScoreLine()+view.Ending.ParLine(), "You lost", "You spent 930,000 guesses. Par")
}

func TestLeaksAreRankedByAccountsAndThenByGuesses(t *testing.T) {
	school, alice := newUser(t, "")
	bob := school.Engine.NewUser(school.Player("bob"))
	carol := school.Engine.NewUser(school.Player("carol"))
	earlier := fixture.Must(carol.Player().Begin(play.LeakGame, "standard"))
	fixture.Must(earlier.Finish(accounts.Ending{Outcome: accounts.Won, Guesses: 8, Score: new(8)}))

	playOne := func(user *play.User, opened int, wasted ...string) (isBest bool) {
		game := fixture.Must(user.StartLeak("slow"))
		typeAll(t, game, wasted...)
		crack(t, game, opened)
		check(t, game.Quit())
		return game.View().Ending.PersonalBest
	}
	bests := fmt.Sprint(playOne(alice, 8, "x", "y"), playOne(alice, 8, "x"), playOne(alice, 8, "x"), playOne(alice, 2),
		playOne(bob, 8), playOne(carol, 3), playOne(carol, 8, "x"))
	if bests != "false true false false false false true" {
		t.Errorf("the personal bests are %s", bests)
	}
	var ranks string
	for _, board := range fixture.Must(play.LeakBoards(school.Admin())) {
		for _, best := range board.Bests {
			ranks += fmt.Sprintln(board.Level, best.Rank, best.Player, best.Score, *best.Spent)
		}
	}
	if ranks != "slow 1 bob 8 8\nslow 2 alice 8 18\nslow 2 carol 8 18\n" {
		t.Errorf("the ranks are:\n%s", ranks)
	}
}
