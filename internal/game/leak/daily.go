package leak

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/pkg/accounts"
)

const (
	dailyChoice = "daily"
	dailyTitle  = "Daily leak"
	dailyLevel  = "salted"
)

// DailyEntry returns an entry that starts today's leak, for a guest too.
func DailyEntry() game.Entry {
	return game.Entry{Start: func(p *game.Player, _ string) (game.Running, error) { return startDaily(p) }}
}

// offerDaily says how far a signed-in player has come with today's leak.
func offerDaily(p *game.Player) (game.Choice, error) {
	choice := game.Choice{Name: dailyChoice, About: "one try at today's leak, the same for everyone"}
	try, err := p.Account().DailyTryOf(ID, p.Now())
	switch {
	case errors.Is(err, accounts.ErrNoTry):
	case err != nil:
		return game.Choice{}, err
	case try.Progress.Outcome == "":
		choice.About = "go on with today's try"
	default:
		choice.About = "see how today's try went"
	}
	return choice, nil
}

// startDaily starts today's leak. For a player who has begun it, it returns that try, open or over.
func startDaily(p *game.Player) (game.Running, error) {
	const stream = 1 // a seed's leaks come from 0
	now := p.Now()
	year, month, day := now.Date()
	random := rand.New(rand.NewPCG(uint64(year*10_000+int(month)*100+day), stream))
	leak, err := newLeak(makeUp(levels[levelIndex(dailyLevel)], random))
	if err != nil {
		return nil, err
	}
	details, err := json.Marshal(leak.file)
	if err != nil {
		return nil, err
	}
	match := p.NewMatch(ID, dailyLevel, accounts.Puzzle{Details: details, Par: leak.Par()}, p.SaveMode(false))
	match.DailyDate = now.Format(time.DateOnly)
	if match.SaveMode != game.Saved {
		return open(p, match)
	}
	try, err := p.Account().BeginGame(match.NewGame)
	if err != nil {
		return nil, err
	}
	return open(p, game.StoredMatch(try))
}

// shareLine names no password, as in "breaker leak 2026-03-01 8/8 in 440,230 par 440,210 (+20)".
func (g *Game) shareLine() string {
	spent := g.leak.Spent
	line := fmt.Sprintf("breaker leak %s %d/%d in %s par %s",
		g.DailyDate, g.leak.Opened(), Breakable, thousands(spent), thousands(g.Puzzle.Par))
	switch over := spent - g.Puzzle.Par; {
	case !g.Won():
		return line
	case over == 0:
		return line + " (=)"
	case over > 0:
		return line + " (+" + thousands(over) + ")"
	default:
		return line + " (" + thousands(over) + ")"
	}
}

func dailyLeaderboard(p *game.Player) game.Leaderboard {
	return game.Leaderboard{
		ID:     leaderboardID(dailyChoice),
		Label:  dailyTitle,
		Title:  dailyTitle + " " + p.Now().Format(time.DateOnly),
		Covers: func(r accounts.Result) bool { return r.Game == ID && r.DailyDate != "" },
		Table: func(display game.Display) (game.Table, error) {
			bests, err := p.Session.DailyBests(ID, p.Now())
			return bestsTable(bests, display), err
		},
		IsLive: true,
	}
}
