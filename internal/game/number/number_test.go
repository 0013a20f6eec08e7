package number_test

import (
	"fmt"
	"testing"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/internal/testutil/gametest"
)

func TestAGameIsScoredAndRemembered(t *testing.T) {
	school := fixture.New(t, fixture.SureWin)
	maker := school.Engine.Number
	user := school.Engine.NewUser(school.Player("alice"))
	fixture.Contains(t, fixture.Must(maker.SetLevel(user.Player, "expert")),
		"Difficulty set to expert: 1000000 to 1000000000, 2 trials.")
	running := fixture.Must(maker.Entry().Start(user.Player, ""))
	fixture.Contains(t, gametest.Read(running.Intro(gametest.Pipe)), "(expert)", "You have 2 trials.", "costs 25")
	fixture.Contains(t, gametest.Type(t, running, "seven", "5", "1000000", "1000000"),
		"Type a whole number from 1000000", "Too low. 1 trial left, score 75.", "already tried 1000000")

	running = fixture.Must(user.Resume(running.AsMatch().Try.ID))
	gametest.Type(t, running, "1000000000")
	fixture.Contains(t, gametest.Read(running.Reply(game.List, gametest.Page)),
		"1000000 Too low. 1 trial left, score 75.\n1000000000 Too high. 0 trials left, score 50.\n")
	lost := gametest.Ending(running, gametest.Pipe)
	fixture.Contains(t, lost, "this game is lost", "The number was", "Score: 50")
	fixture.Lacks(t, lost, "Congratulations")

	running = fixture.Must(maker.Entry().Start(user.Player, "middle"))
	gametest.Type(t, running, "7")
	fixture.Contains(t, gametest.Ending(running, gametest.Pipe), "Correct!", "Score: 100", "Congratulations")
	if scores := fixture.Must(maker.Scores(user.Player)); len(scores.Results) != 2 {
		t.Errorf("the scores are %+v", scores.Results)
	}
	statistics := fixture.Must(user.Statistics())
	fixture.Contains(t, gametest.Read(game.Overview(statistics)),
		"Guess the number | 2 | 50% | 1 (1) | \n", "Best score: 100 in the number game.")
	fixture.Contains(t, fmt.Sprint(statistics[0].Histogram()), "[{1 1 1}]")
}

func TestAFirstWinEarnsCongratulationsAndItsEqualDoesNot(t *testing.T) {
	school := fixture.New(t, fixture.SureWin)
	player := school.Engine.NewUser(school.Player("alice")).Player
	win := func() string {
		running := fixture.Must(school.Engine.Number.Entry().Start(player, ""))
		gametest.Type(t, running, "7")
		return gametest.Ending(running, gametest.Pipe)
	}
	fixture.Contains(t, win(), "Congratulations")
	fixture.Lacks(t, win(), "Congratulations")
}

func TestAGuestKeepsADifficultyAndPaysForQuitting(t *testing.T) {
	engine := fixture.New(t, "").Engine
	guest := engine.NewUser(nil).Player
	entry := engine.Number.Entry()
	difficulty := entry.Extras[0]
	fixture.Must(difficulty.Set(guest, "easy"))
	question := fixture.Must(difficulty.Ask(guest))
	fixture.Contains(t, fmt.Sprint(question.Current, question.Choices), "easy[{easy 1 to 50, 5 trials } {middle")

	running := fixture.Must(entry.Start(guest, ""))
	gametest.Type(t, running, "quit")
	fixture.Contains(t, gametest.Ending(running, gametest.Pipe), "Score: 50")

	_, setErr := difficulty.Set(guest, "nonesuch")
	_, startErr := entry.Start(guest, "nonesuch")
	if !prose.IsRefusal(setErr) || !prose.IsRefusal(startErr) {
		t.Errorf("an unknown level gave %v and %v", setErr, startErr)
	}
}
