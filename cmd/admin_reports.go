package cmd

import (
	"errors"
	"time"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/term/dialog"
	"github.com/breaker/breaker/internal/term/report"
	"github.com/breaker/breaker/pkg/accounts"
)

const allGames = "all"

type statsOptions struct {
	filter  accounts.Filter
	game    string
	summary bool
	printer *report.Printer
}

func gameChoices() (names []string) {
	for _, game := range play.Games() {
		names = append(names, string(game.ID))
	}
	return append(names, allGames)
}

func newAdminStats(e *env) *cobra.Command {
	var opts statsOptions
	command := &cobra.Command{
		Use:   "stats",
		Short: "List everyone's latest results, or sum them up",
		Long:  "It lists the number game unless --game says otherwise. --summary covers all.",
		Example: `  breaker admin stats
  breaker admin stats --game breaker --player lea.sample --since 2026-09-01
  breaker admin stats --summary
  breaker admin stats --game all --limit 0 --csv --bom > results.csv`,
		Args: checkedBy(noArguments, opts.complete),
		RunE: withAdmin(e, func(admin dialog.Admin, _ []string) error { return runAdminStats(admin, opts) }),
	}
	flags := command.Flags()
	flags.StringVar(&opts.game, "game", "", "show `GAME`: "+english.WordSeries(gameChoices(), "or"))
	flags.StringVar(&opts.filter.Player, "player", "", "show only the player `NAME`")
	flags.Func("since", "show only games from `DATE` on, as in 2026-09-01", opts.setSince)
	flags.IntVar(&opts.filter.Limit, "limit", dialog.ResultRows, "list at most `N` results; 0 is all")
	flags.BoolVar(&opts.summary, "summary", false, "give totals for each game and level")
	completeFlag(command, "game", offerFixed(gameChoices()))
	command.MarkFlagsMutuallyExclusive("summary", "limit")
	opts.printer = addFormatFlags(command, e.console)
	return command
}

func (o *statsOptions) setSince(date string) error {
	since, err := time.ParseInLocation(time.DateOnly, date, time.Local)
	if err != nil {
		return errors.New("write the date as year-month-day, as in 2026-09-01")
	}
	o.filter.Since = since
	return nil
}

// complete checks the flags, and sets the filter's game.
func (o *statsOptions) complete(command *cobra.Command) error {
	switch {
	case command.Flags().Changed("game"):
	case o.summary:
		o.game = allGames
	default:
		o.game = string(accounts.NumberGame)
	}
	game, err := oneOf("game", o.game, gameChoices())
	if err != nil {
		return err
	}
	if game != allGames {
		o.filter.Game = accounts.Game(game)
	}
	if o.filter.Limit < 0 {
		return usagef("--limit must be 0 (all) or more")
	}
	return notEmpty(command, "player")
}

func runAdminStats(admin dialog.Admin, opts statsOptions) error {
	if !opts.summary {
		return listResults(admin, opts.printer, opts.filter)
	}
	rows, err := admin.Class.Summary(opts.filter)
	if err != nil {
		return err
	}
	opts.printer.Summary(rows, admin.Store.Path())
	return nil
}

func listResults(admin dialog.Admin, printer *report.Printer, filter accounts.Filter) error {
	if err := printer.Results(admin.Class.Results(filter), filter.Game, admin.Store.Path()); err != nil {
		return err
	}
	listedAny, err := admin.Class.HasResults(filter)
	if err != nil || listedAny {
		return err
	}
	filter.Game = ""
	hasOthers, err := admin.Class.HasResults(filter)
	if hasOthers {
		admin.Console.Notef("There are results in other games: add --game all.")
	}
	return err
}

func newPlayers(e *env) *cobra.Command {
	command := &cobra.Command{
		Use:   "players",
		Short: "List the players",
		Example: `  breaker admin players
  breaker admin players --blocked --json`,
		Args: noArguments,
	}
	blocked := command.Flags().Bool("blocked", false, "list only the blocked")
	printer := addFormatFlags(command, e.console)
	command.RunE = withAdmin(e, func(admin dialog.Admin, _ []string) error {
		players, err := admin.Class.Players(*blocked)
		if err != nil {
			return err
		}
		printer.Players(players, *blocked, admin.Store.Path())
		return nil
	})
	return command
}
