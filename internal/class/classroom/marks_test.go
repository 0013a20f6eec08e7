package classroom_test

import (
	"fmt"
	"testing"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/game/leak"
	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/pkg/accounts"
)

// endRound gives a player's next round of a challenge that outcome, after two guesses.
func (r room) endRound(player *accounts.Player, challenge string, outcome accounts.Outcome) {
	try := fixture.Must(player.TryChallenge(challenge))
	fixture.Check(r.t, try.Update(func(p *accounts.Progress) error {
		p.Guesses = []string{"cabin", try.Puzzle.Secret}
		p.Outcome = outcome
		return nil
	}))
}

func (r room) endLeak(player *accounts.Player, level string, opened int, spent *int) {
	try := fixture.Must(player.BeginGame(accounts.NewGame{Game: leak.ID, Level: level}))
	fixture.Check(r.t, try.Update(func(p *accounts.Progress) error {
		*p = accounts.Progress{Outcome: accounts.Lost, Guesses: make([]string, 4), Score: &opened, Spent: spent}
		return nil
	}))
}

func TestTheMarksHaveEachChallengeAndTheBestLeak(t *testing.T) {
	r := newRoom(t, "")
	r.imports("Name,ID,Email\nLéa Weiß,007,l@x.example\nZoë van Ämel,,\n", nil)
	fixture.Check(t, r.Reset("lea.weiss", fixture.Password))
	lea := r.Player("lea.weiss").Player()
	tom := r.Player("tom").Player()
	fixture.Check(t, r.CreateChallenge("monday", fixture.Must(r.draft("", 0, 2)).Rounds))
	fixture.Check(t, r.CreateChallenge("friday", fixture.Must(r.draft("", 0, 3)).Rounds))
	r.endRound(lea, "monday", accounts.Won)
	r.endRound(lea, "monday", accounts.Won)
	r.endRound(tom, "friday", accounts.Lost)
	r.endLeak(tom, "standard", 7, nil)
	r.endLeak(tom, "salted", 5, new(900))
	r.endLeak(tom, "salted", 5, new(800))
	r.endLeak(tom, "salted", 3, new(10))

	const want = `{["Name" "Login" "monday: rounds won, of 2" "monday: guesses in those" ` +
		`"friday: rounds won, of 3" "friday: guesses in those" "Best leak: accounts opened, of 8" ` +
		`"ID" "Email" "First name" "Surname" "The leak, salted: accounts opened" "The leak, salted: guesses spent"] ` +
		`[["Zoë van Ämel" "zoe.van.amel" "" "" "" "" "" "" "" "Zoë" "van Ämel" "" ""] ` +
		`["Léa Weiß" "lea.weiss" "2" "4" "" "" "" "007" "l@x.example" "Léa" "Weiß" "" ""] ` +
		`["tom" "tom" "" "" "0" "0" "7" "" "" "" "" "5" "800"]]}`
	if got := fmt.Sprintf("%q", fixture.Must(r.Marks(r.Engine.Games))); got != want {
		t.Errorf("the marks are %s", got)
	}
}

func TestProgressFollowsTheNewestOpenChallenge(t *testing.T) {
	r := newRoom(t, "")
	ada := r.Player("ada").Player()
	bo := r.Player("bo").Player()
	r.Player("cy")
	fixture.Must(r.SetBlocked(true, "cy"))
	fixture.Check(t, r.CreateChallenge("monday", fixture.Must(r.draft("", 0, 1)).Rounds))
	fixture.Check(t, r.CreateChallenge("friday", fixture.Must(r.draft("", 0, 1)).Rounds))
	r.endRound(ada, "monday", accounts.Won)
	fixture.Must(bo.TryChallenge("monday"))

	fixture.Contains(t, describe(fixture.Must(r.Progress())), "friday: 2 in, 1 blocked, 0 finished []")
	fixture.Check(t, r.CloseChallenge("friday"))
	fixture.Contains(t, describe(fixture.Must(r.Progress())), "monday: 2 in, 1 blocked, 1 finished [ada]")
}

func describe(p classroom.Progress) string {
	var finished []string
	for _, pupil := range p.Pupils {
		if pupil.HasFinished() {
			finished = append(finished, pupil.RealName())
		}
	}
	const layout = "%s: %d in, %d blocked, %d finished %v"
	return fmt.Sprintf(layout, p.Challenge.Name, p.SignedIn, p.Blocked, p.Finished, finished)
}
