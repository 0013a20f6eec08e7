package dialog

import (
	"github.com/breaker/breaker/internal/report"
	"github.com/breaker/breaker/pkg/accounts"
)

const (
	scoreRows = 5
	// ResultRows is how many results the admin sees unless they ask for more.
	ResultRows = 20
)

// ShowScores shows a player's latest results in the number game.
func ShowScores(p report.Printer, player *accounts.Player) error {
	results, err := player.Results(accounts.NumberGame, scoreRows)
	if err == nil {
		p.Scores(results)
	}
	return err
}

// ShowStats shows a player's record in both games.
func ShowStats(p report.Printer, player *accounts.Player) error {
	var games []accounts.Stats
	for _, game := range []accounts.Game{accounts.NumberGame, accounts.WordGame} {
		stats, err := player.Stats(game)
		if err != nil {
			return err
		}
		games = append(games, stats)
	}
	p.Stats(games)
	return nil
}

// browseResults shows everyone's latest results, and more for as long as asked.
func (d Desk) browseResults(admin *accounts.Admin) error {
	for rows := ResultRows; ; rows *= 5 {
		results, err := admin.Results(accounts.NumberGame, rows+1)
		if err != nil {
			return err
		}
		report.Printer{Console: d.Console}.Results(results[:min(len(results), rows)], accounts.NumberGame, d.Store.Path())
		if len(results) <= rows {
			return nil
		}
		if more, err := d.Console.Confirm("Show more rows?"); !more {
			return mayLeave(err)
		}
	}
}
