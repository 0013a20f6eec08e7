package cmd

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/dialog"
	"github.com/breaker/breaker/pkg/accounts"
)

const allGames = "all"

func newAdminStats(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "stats",
		Short: "List everyone's latest results, or sum them up",
		Long:  "It lists the number game unless --game says otherwise. --summary covers both.",
		Example: `  breaker admin stats
  breaker admin stats --summary
  breaker admin stats --game all --limit 0 --csv > results.csv`,
	}
	games := []string{string(accounts.NumberGame), string(accounts.WordGame), allGames}
	name := command.Flags().String("game", "", "show `GAME`: number, breaker or all")
	limit := command.Flags().Int("limit", dialog.ResultRows, "list at most `N` results; 0 is all")
	summary := command.Flags().Bool("summary", false, "give totals for each game and level")
	completeFlag(command, "game", offerFixed(games))

	game := accounts.NumberGame // "" for both
	command.Args = cobra.MatchAll(noArguments, func(*cobra.Command, []string) error {
		if command.Flags().Changed("game") {
			chosen, err := oneOf("game", *name, games)
			if err != nil {
				return err
			}
			game = accounts.Game(chosen)
		}
		if game == allGames || *summary && *name == "" {
			game = ""
		}
		if *limit < 0 {
			return usagef("--limit must be 0 (all) or more")
		}
		return atMostOne(command, "summary", "limit")
	})
	command.RunE = a.withAdmin(func(admin *accounts.Admin, _ []string) error {
		if *summary {
			return a.summarise(admin, game)
		}
		results, err := admin.Results(game, *limit)
		if err == nil {
			a.printer.Results(results, game, a.desk.Store.Path())
		}
		return err
	})
	return a.withCSV(command)
}

func (a *app) summarise(admin *accounts.Admin, game accounts.Game) error {
	rows, err := admin.Summary()
	if err == nil {
		rows = slices.DeleteFunc(rows, func(row accounts.Summary) bool { return game != "" && row.Game != game })
		a.printer.Summary(rows, a.desk.Store.Path())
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
	command.RunE = a.withAdmin(func(admin *accounts.Admin, _ []string) error {
		players, err := admin.Players(*blocked)
		if err == nil {
			a.printer.Players(players, *blocked, a.desk.Store.Path())
		}
		return err
	})
	return a.withCSV(command)
}
