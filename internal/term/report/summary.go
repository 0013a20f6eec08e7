package report

import (
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/records"
	"github.com/breaker/breaker/pkg/accounts"
)

const summaryBarWidth = 10

// Summary shows everyone's record for each game and level.
func (p Printer) Summary(rows []accounts.Summary, store string) {
	list := listing[accounts.Summary, records.Summary]{
		row:   records.NewSummary,
		empty: noneInStore("results", store),
		columns: []column[accounts.Summary]{
			textColumn("Game", func(s accounts.Summary) string { return string(s.Game) }),
			textColumn("Level", func(s accounts.Summary) string { return levelText(s.Level, s.IsChallenge) }),
			countColumn("Games", func(s accounts.Summary) int { return s.Games }),
			numberColumn("Mean score", func(s accounts.Summary) string { return optional(s.MeanScore, oneDecimal) }),
			numberColumn("Mean duration", func(s accounts.Summary) string { return prose.Duration(s.MeanDuration) }),
			numberColumn("Win rate", func(s accounts.Summary) string { return prose.Percent(s.WinRate()) }),
		},
	}
	if p.Console.OutputIsTerminal() {
		bar := func(s accounts.Summary) string { return p.bar(s.WinRate(), summaryBarWidth) }
		list.columns = append(list.columns, column[accounts.Summary]{cell: bar})
	}
	list.print(p, rows)
}
