package leak

import (
	"fmt"
	"strconv"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/pkg/accounts"
)

// firstLevel is that of the results from before there were levels.
const firstLevel = "standard"

func leaderboardID(level string) string { return "leak-" + level }

// leaderboards returns the daily leak's, and one for each level that someone has played. The [firstLevel] has none.
func leaderboards(p *game.Player) ([]game.Leaderboard, error) {
	boards := []game.Leaderboard{dailyLeaderboard(p)}
	for _, level := range levels {
		isPlayed, err := p.Session.HasBests(ID, level.Name)
		if err != nil {
			return nil, err
		}
		if !isPlayed {
			continue
		}
		boards = append(boards, game.Leaderboard{
			ID:     leaderboardID(level.Name),
			Label:  level.title(),
			Title:  level.title(),
			Covers: func(r accounts.Result) bool { return r.Game == ID && r.Level == level.Name && r.DailyDate == "" },
			Table: func(display game.Display) (game.Table, error) {
				bests, err := p.Session.Bests(ID, level.Name)
				return bestsTable(bests, display), err
			},
		})
	}
	return boards, nil
}

func bestsTable(bests []accounts.Best, display game.Display) game.Table {
	table := game.Table{Columns: []game.Column{
		{Heading: "Rank", IsNumber: true},
		{Heading: "Player", IsName: true},
		{Heading: "Opened", IsNumber: true},
		{Heading: "Guesses spent", IsNumber: true},
	}}
	if display.Medium == game.Page {
		table.Columns[3].Heading = "Guesses"
	}
	for _, best := range bests {
		spent := "-"
		if best.Spent != nil {
			spent = thousands(*best.Spent)
		}
		row := game.NewRow(strconv.Itoa(best.Rank), best.Player, strconv.Itoa(best.Score), spent)
		table.Rows = append(table.Rows, row)
	}
	return table
}

// marks returns each player's highest score at any level, and then the details of each level that was played.
// A leak that is still open counts as far as it has come.
func marks(session *accounts.Session) ([]game.Mark, error) {
	heading := fmt.Sprintf("Best leak: accounts opened, of %d", Breakable)
	highest := game.Mark{Heading: heading, ByLogin: map[string]int{}}
	all := []game.Mark{highest}
	for _, name := range append(LevelNames(), firstLevel) {
		bests, err := session.Bests(ID, name)
		if err != nil {
			return nil, err
		}
		for _, best := range bests {
			highest.ByLogin[best.Player] = max(highest.ByLogin[best.Player], best.Score)
		}
		if name != firstLevel && len(bests) > 0 {
			all = append(all, levelMarks(levels[levelIndex(name)], bests)...)
		}
	}
	return all, nil
}

func levelMarks(level Level, bests []accounts.Best) []game.Mark {
	opened := game.Mark{Heading: level.title() + ": accounts opened", ByLogin: map[string]int{}, IsDetail: true}
	spent := game.Mark{Heading: level.title() + ": guesses spent", ByLogin: map[string]int{}, IsDetail: true}
	for _, best := range bests {
		opened.ByLogin[best.Player] = best.Score
		if best.Spent != nil {
			spent.ByLogin[best.Player] = *best.Spent
		}
	}
	return []game.Mark{opened, spent}
}
