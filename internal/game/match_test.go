package game_test

import (
	"testing"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/pkg/accounts"
)

func TestAMoveBuildsOnWhatAnotherProgramSaved(t *testing.T) {
	school := fixture.New(t, "")
	player := school.Engine.NewUser(school.Player("alice")).Player
	here := fixture.Must(game.Begin(player, "counter", "easy", "no puzzle"))
	there := game.StoredMatch(fixture.Must(player.Account().Try(here.Try.ID)))
	addPoint := func(next *accounts.Progress) error {
		points := 1
		if next.Score != nil {
			points += *next.Score
		}
		next.Score = &points
		return nil
	}
	fixture.Check(t, there.Move(addPoint))
	fixture.Check(t, here.Move(addPoint))
	if score := *here.Progress.Score; score != 2 {
		t.Errorf("two points came to %d", score)
	}
}
