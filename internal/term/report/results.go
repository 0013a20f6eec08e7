package report

import (
	"iter"
	"strconv"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/records"
	"github.com/breaker/breaker/pkg/accounts"
)

type resultListing = listing[accounts.Result, records.Result]

// Scores shows one player's results in the number game.
func (p Printer) Scores(results []accounts.Result) {
	list := resultListing{row: records.NewResult, columns: resultColumns(accounts.NumberGame), empty: play.NoScores}
	list.print(p, results)
}

// Results shows everyone's results in a game, or in all if game is empty, in
// constant memory. If there are none it names the store, which may be the wrong one.
func (p Printer) Results(results iter.Seq2[accounts.Result, error], game accounts.Game, store string) error {
	columns := []column[accounts.Result]{textColumn("Player", func(r accounts.Result) string { return r.Player })}
	if game != accounts.NumberGame {
		columns = append(columns, textColumn("Game", func(r accounts.Result) string { return string(r.Game) }))
	}
	columns = append(columns, resultColumns(game)...)
	list := resultListing{row: records.NewResult, columns: columns, empty: noneInStore("results", store)}
	if game != "" {
		list.empty += " for " + play.FindGame(game).Noun
	}
	return list.stream(p, results)
}

func resultColumns(game accounts.Game) []column[accounts.Result] {
	guesses := countColumn("Guesses", func(r accounts.Result) int { return r.Guesses })
	score := numberColumn("Score", func(r accounts.Result) string { return optional(r.Score, strconv.Itoa) })
	duration := numberColumn("Duration", func(r accounts.Result) string { return prose.Duration(r.Duration) })
	played := textColumn("Played", func(r accounts.Result) string { return prose.LocalTime(r.PlayedAt) })

	columns := []column[accounts.Result]{textColumn("Level", levelCell), textColumn("Outcome", outcomeCell)}
	if play.FindGame(game).HasGuesses {
		columns = append(columns, guesses)
	}
	if play.FindGame(game).HasScore {
		columns = append(columns, score)
	}
	return append(columns, duration, played)
}

func levelCell(r accounts.Result) string {
	if r.DailyDate != "" {
		return r.Level + " (daily)"
	}
	return r.Level
}

func outcomeCell(r accounts.Result) string {
	if r.Assisted {
		return string(r.Outcome) + " (hint)"
	}
	return string(r.Outcome)
}
