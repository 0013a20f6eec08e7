package game_test

import (
	"testing"
	"time"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/internal/testutil/gametest"
	"github.com/breaker/breaker/pkg/accounts"
)

func TestTheLastTenSkillsStandBesideTheTenBefore(t *testing.T) {
	var stats game.Statistics
	for _, step := range []struct {
		skill, games int
		want         string
	}{{0, 5, "0"}, {50, 5, "25"}, {100, 5, "75 (0)"}, {90, 10, "90 (75)"}} {
		for range step.games {
			stats.Skills = append(stats.Skills, step.skill)
		}
		fixture.Contains(t, gametest.Read(game.Overview([]game.Statistics{stats})), "|  |  | "+step.want+"\n")
	}
}

func TestACalendarMarksFiveWeeksWithoutColour(t *testing.T) {
	day := func(date string, ending accounts.Ending, par int) accounts.Result {
		return accounts.Result{DailyDate: "2026-" + date, Ending: ending, Par: par}
	}
	won := accounts.Ending{Outcome: accounts.Won, Guesses: 4}
	stats := game.Statistics{Kind: game.Kind{Daily: "Daily"}}
	stats.Today = time.Date(2026, 3, 29, 23, 30, 0, 0, time.FixedZone("", -9*60*60)) // a Sunday, and Monday in UTC
	stats.Days = []accounts.Result{
		day("02-22", won, 4), day("02-23", won, 5), day("02-24", won, 4), day("02-25", won, 3),
		day("03-23", accounts.Ending{Outcome: accounts.Lost}, 4),
		day("03-24", accounts.Ending{Outcome: accounts.Quit}, 4),
		day("03-25", accounts.Ending{Outcome: accounts.Won, Guesses: 2, Assisted: true}, 4),
		day("03-26", accounts.Ending{Outcome: accounts.Won, Guesses: 8, Spent: new(301)}, 300),
		day("03-27", won, 0),
	}
	calendars, legend := game.Calendars([]game.Statistics{{}, stats})
	const want = `Week | Mon | Tue | Wed | Thu | Fri | Sat | Sun
23 Feb | * | = | + | . | . | . | .
2 Mar | . | . | . | . | . | . | .
9 Mar | . | . | . | . | . | . | .
16 Mar | . | . | . | . | . | . | .
23 Mar | x | x | h | + | w | . |  
* under par  = on par  + over par  x lost  . missed  h won with a hint  w won  
`
	if got := gametest.Read(game.Text{calendars[0].Weeks, legend}); got != want || len(calendars) != 1 {
		t.Errorf("%d calendars, of which the first is:\n%s", len(calendars), got)
	}
}
