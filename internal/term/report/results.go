package report

import (
	"iter"
	"strconv"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/records"
	"github.com/breaker/breaker/pkg/accounts"
)

type resultListing = listing[accounts.Result, records.Result]

// Scores shows one player's latest results in a game.
func (p Printer) Scores(scores game.Scores) {
	list := resultListing{row: records.NewResult, columns: resultColumns(scores.Kind), empty: scores.None()}
	list.print(p, scores.Results)
}

// Results shows everyone's results in a game, or in all if its ID is empty, in
// constant memory. If there are none it names the store, which may be the wrong one.
func (p Printer) Results(results iter.Seq2[accounts.Result, error], kind game.Kind, store string) error {
	columns := []column[accounts.Result]{textColumn("Player", func(r accounts.Result) string { return r.Player })}
	if !kind.HasShortList {
		columns = append(columns, textColumn("Game", func(r accounts.Result) string { return string(r.Game) }))
	}
	columns = append(columns, resultColumns(kind)...)
	list := resultListing{row: records.NewResult, columns: columns, empty: noneInStore("results", store)}
	if kind.ID != "" {
		list.empty += " for " + kind.Noun
	}
	return list.stream(p, results)
}

func resultColumns(kind game.Kind) []column[accounts.Result] {
	guesses := countColumn("Guesses", func(r accounts.Result) int { return r.Guesses })
	score := numberColumn("Score", func(r accounts.Result) string { return optional(r.Score, strconv.Itoa) })
	duration := numberColumn("Duration", func(r accounts.Result) string { return prose.Duration(r.Duration) })
	played := textColumn("Played", func(r accounts.Result) string { return prose.LocalTime(r.PlayedAt) })

	columns := []column[accounts.Result]{textColumn("Level", levelCell), textColumn("Outcome", outcomeCell)}
	if !kind.HasShortList {
		columns = append(columns, guesses)
	}
	if kind.HasScore {
		columns = append(columns, score)
	}
	return append(columns, duration, played)
}

func levelCell(r accounts.Result) string {
	if r.DailyDate != "" {
		return r.Level + " (daily)"
	}
	return levelText(r.Level, r.IsChallenge)
}

func levelText(level string, isChallenge bool) string {
	if isChallenge {
		return level + " (challenge)"
	}
	return level
}

func outcomeCell(r accounts.Result) string {
	if r.Assisted {
		return string(r.Outcome) + " (hint)"
	}
	return string(r.Outcome)
}
