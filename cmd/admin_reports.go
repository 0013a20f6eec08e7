package cmd

import (
	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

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

func gameChoices() []string { return append(play.GameIDs(), allGames) }

func newAdminStats(e *env) *cobra.Command {
	var opts statsOptions
	command := &cobra.Command{
		Use:   "stats",
		Short: "List everyone's latest results, or sum them up",
		Example: `  breaker admin stats
  breaker admin stats --game breaker --player alice --since 2026-09-01
  breaker admin stats --summary
  breaker admin stats --limit 0 --csv --bom > results.csv`,
		Args: checkedBy(noArguments, opts.complete),
		RunE: withAdmin(e, func(admin dialog.Admin, _ []string) error { return runAdminStats(e, admin, opts) }),
	}
	flags := command.Flags()
	flags.StringVar(&opts.game, "game", allGames, "show `GAME`: "+english.WordSeries(gameChoices(), "or"))
	flags.StringVar(&opts.filter.Player, "player", "", "show only the player `NAME`")
	flags.Func("since", "show only games from `DATE` on, as in 2026-09-01", setDate(&opts.filter.Since))
	flags.IntVar(&opts.filter.Limit, "limit", dialog.ResultRows, "list at most `N` results; 0 is all")
	flags.BoolVar(&opts.summary, "summary", false, "give totals for each game and level")
	completeFlag(command, "game", offerFixed(gameChoices()))
	excludeEachOther(command, "summary", "limit")
	return addFormatFlags(e, command)
}

// complete checks the flags, and sets the filter's game.
func (o *statsOptions) complete(command *cobra.Command) error {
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

func runAdminStats(e *env, admin dialog.Admin, opts statsOptions) error {
	if !opts.summary {
		kind := admin.Engine.Kind(opts.filter.Game)
		return e.printer.Results(admin.Class.Results(opts.filter), kind, admin.Store.Path())
	}
	rows, err := admin.Class.Summary(opts.filter)
	if err != nil {
		return err
	}
	e.printer.Summary(rows, admin.Store.Path())
	return nil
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
	addFormatFlags(e, command)
	command.RunE = withAdmin(e, func(admin dialog.Admin, _ []string) error {
		players, err := admin.Class.Players(*blocked)
		if err != nil {
			return err
		}
		e.printer.Players(players, *blocked, admin.Store.Path())
		return nil
	})
	return command
}
