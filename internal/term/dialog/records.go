package dialog

import (
	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/term/report"
	"github.com/breaker/breaker/pkg/accounts"
)

// ResultRows is how many results the admin sees unless they ask for more.
const ResultRows = 20

// ShowScores shows a player's latest results, which latest returns.
func ShowScores(p report.Printer, user *play.User, latest func(*game.Player) (game.Scores, error)) error {
	scores, err := latest(user.Player)
	if err != nil {
		return err
	}
	p.Scores(scores)
	return nil
}

// ShowStats shows a player's record in each game.
func ShowStats(p report.Printer, user *play.User) error {
	games, err := user.Statistics()
	if err != nil {
		return err
	}
	p.Stats(games)
	return nil
}

// browseResults shows everyone's latest results in all games, and more for as long as asked.
func (a Admin) browseResults() error {
	printer := report.Printer{Console: a.Console}
	for rows := ResultRows; ; rows *= 5 {
		hasMore := false
		page := func(yield func(accounts.Result, error) bool) {
			shown := 0
			for result, err := range a.Class.Results(accounts.Filter{Limit: rows + 1}) {
				hasMore = shown == rows
				if hasMore || !yield(result, err) {
					return
				}
				shown++
			}
		}
		err := printer.Results(page, a.Engine.Kind(""), a.Store.Path())
		if err != nil || !hasMore {
			return err
		}
		wanted, err := a.Console.Confirm("Show more rows?")
		if !wanted {
			return mayLeave(err)
		}
	}
}

// chooseLeaderboard asks which one if there are several. A script is asked only once there is a challenge.
func (g Games) chooseLeaderboard() error {
	boards, err := g.User.Leaderboards()
	if err != nil {
		return err
	}
	var labels []string
	asks := len(boards) > 1 && g.Console.Interactive()
	for _, board := range boards {
		labels = append(labels, board.Label)
		asks = asks || board.IsChallenge
	}
	chosen := 0
	if asks {
		if chosen, err = g.Console.Choose("Leaderboard:", labels, 0); err != nil {
			return mayLeave(err)
		}
	}
	table, err := boards[chosen].Table(g.printer().Display())
	if err != nil {
		return err
	}
	g.printer().Leaderboard(boards[chosen].Title, table)
	return nil
}
