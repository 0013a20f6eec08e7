package report

import (
	"strconv"
	"time"

	"github.com/breaker/breaker/pkg/accounts"
)

type resultRecord struct {
	Player          string           `json:"player"`
	Game            accounts.Game    `json:"game"`
	Level           string           `json:"level"`
	Outcome         accounts.Outcome `json:"outcome"`
	Guesses         int              `json:"guesses"`
	Score           *int             `json:"score"`
	Assisted        bool             `json:"assisted"`
	DailyDate       *string          `json:"daily_date"`
	PlayedAt        string           `json:"played_at"`
	DurationSeconds float64          `json:"duration_seconds"`
}

func newResultRecord(r accounts.Result) resultRecord {
	record := resultRecord{r.Player, r.Game, r.Level, r.Outcome, r.Guesses, r.Score, r.Assisted, nil, timestamp(r.PlayedAt), seconds(r.Duration)}
	if r.DailyDate != "" {
		record.DailyDate = &r.DailyDate
	}
	return record
}

func timestamp(t time.Time) string { return t.Format(time.RFC3339) }

// seconds avoids the stray digits of [time.Duration.Seconds].
func seconds(d time.Duration) float64 { return float64(d.Milliseconds()) / 1000 }

// Scores shows one player's results in the number game.
func (p Printer) Scores(results []accounts.Result) {
	switch {
	case records(p, convert(results, newResultRecord)):
	case len(results) == 0:
		p.Console.Printf("No scores yet. Play the number game to earn one.")
	default:
		printTable(p, results, resultColumns()...)
	}
}

// Results shows everyone's results in a game, or in both if game is empty. If
// there are none it names the store, which may be the wrong one.
func (p Printer) Results(results []accounts.Result, game accounts.Game, store string) {
	columns := []column[accounts.Result]{textColumn("Player", func(r accounts.Result) string { return r.Player })}
	if game != accounts.NumberGame {
		columns = append(columns, textColumn("Game", func(r accounts.Result) string { return string(r.Game) }))
	}
	switch {
	case records(p, convert(results, newResultRecord)):
	case len(results) == 0:
		p.empty("results", store)
	default:
		printTable(p, results, append(columns, resultColumns()...)...)
	}
}

func resultColumns() []column[accounts.Result] {
	return []column[accounts.Result]{
		textColumn("Level", func(r accounts.Result) string {
			if r.DailyDate != "" {
				return r.Level + " (daily)"
			}
			return r.Level
		}),
		textColumn("Outcome", func(r accounts.Result) string {
			if r.Assisted {
				return string(r.Outcome) + " (hint)"
			}
			return string(r.Outcome)
		}),
		numberColumn("Score", func(r accounts.Result) string { return optional(r.Score, strconv.Itoa) }),
		numberColumn("Duration", func(r accounts.Result) string { return shortDuration(r.Duration) }),
		textColumn("Played", func(r accounts.Result) string { return localTime(r.PlayedAt) }),
	}
}

func (p Printer) empty(things, store string) { p.Console.Sayf("No %s in the store %s", things, store) }
