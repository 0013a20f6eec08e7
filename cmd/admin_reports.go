package cmd

import (
	"errors"
	"time"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/term/dialog"
	"github.com/breaker/breaker/pkg/accounts"
)

const allGames = "all"

type statsOptions struct {
	filter  accounts.Filter
	game    string
	summary bool
}

func gameChoices() (names []string) {
	for _, game := range play.Games() {
		names = append(names, string(game.ID))
	}
	return append(names, allGames)
}

func newAdminStats(a *app) *cobra.Command {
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
		RunE: a.needsAdmin(func(admin dialog.Admin, _ []string) error { return a.adminStats(admin.Class, opts) }),
	}
	flags := command.Flags()
	flags.StringVar(&opts.game, "game", "", "show `GAME`: "+english.WordSeries(gameChoices(), "or"))
	flags.StringVar(&opts.filter.Player, "player", "", "show only the player `NAME`")
	flags.Func("since", "show only games from `DATE` on, as in 2026-09-01", opts.setSince)
	flags.IntVar(&opts.filter.Limit, "limit", dialog.ResultRows, "list at most `N` results; 0 is all")
	flags.BoolVar(&opts.summary, "summary", false, "give totals for each game and level")
	completeFlag(command, "game", offerFixed(gameChoices()))
	return a.addFormatFlags(command)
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
	if err := notEmpty(command, "player"); err != nil {
		return err
	}
	return atMostOne(command, "summary", "limit")
}

func (a *app) adminStats(class classroom.Class, opts statsOptions) error {
	store := a.accounts.Store.Path()
	if !opts.summary {
		return a.listResults(class, opts.filter)
	}
	rows, err := class.Summary(opts.filter)
	if err != nil {
		return err
	}
	a.printer.Summary(rows, store)
	return nil
}

func (a *app) listResults(class classroom.Class, filter accounts.Filter) error {
	if err := a.printer.Results(class.Results(filter), filter.Game, a.accounts.Store.Path()); err != nil {
		return err
	}
	listedAny, err := class.HasResults(filter)
	if err != nil || listedAny {
		return err
	}
	filter.Game = ""
	hasOthers, err := class.HasResults(filter)
	if hasOthers {
		a.console.Notef("There are results in other games: add --game all.")
	}
	return err
}

func newPlayers(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "players",
		Short: "List the players",
		Example: `  breaker admin players
  breaker admin players --blocked --json`,
		Args: noArguments,
	}
	blocked := command.Flags().Bool("blocked", false, "list only the blocked")
	command.RunE = a.needsAdmin(func(admin dialog.Admin, _ []string) error {
		players, err := admin.Class.Players(*blocked)
		if err != nil {
			return err
		}
		a.printer.Players(players, *blocked, a.accounts.Store.Path())
		return nil
	})
	return a.addFormatFlags(command)
}
