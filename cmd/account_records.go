package cmd

import (
	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/term/dialog"
	"github.com/breaker/breaker/internal/term/report"
)

func newStatus(e *env) *cobra.Command {
	command := &cobra.Command{
		Use:     "status",
		Short:   "Show who is signed in",
		Long:    "It exits 4 if nobody is.",
		Example: "  breaker account status --json",
		Args:    noArguments,
	}
	printer := addJSONFlag(command, e.console)
	command.RunE = withEngine(e, func(engine *play.Engine, _ []string) error { return runStatus(e, engine, printer) })
	return command
}

func runStatus(e *env, engine *play.Engine, printer *report.Printer) error {
	session, err := rememberedSession(e)
	if err != nil {
		return err
	}
	level, err := engine.Number.Level(engine.NewUser(session).Player)
	if err != nil {
		return err
	}
	printer.Status(session, level)
	return nil
}

func newScores(e *env) *cobra.Command {
	command := &cobra.Command{
		Use:     "scores",
		Short:   "Show your last five scores in the number game",
		Example: "  breaker account scores",
		Args:    noArguments,
	}
	printer := addJSONFlag(command, e.console)
	command.RunE = withPlayer(e, func(user *play.User, _ []string) error {
		return dialog.ShowScores(*printer, user, user.Number.Scores)
	})
	return command
}

func newStats(e *env) *cobra.Command {
	command := &cobra.Command{
		Use:   "stats",
		Short: "Show your win rates, streaks and guesses",
		Long: `A win with a hint counts neither for nor against a win rate or a streak of
wins. The daily streak is the dates in a row whose puzzle you won with no hint.`,
		Example: "  breaker account stats",
		Args:    noArguments,
	}
	printer := addJSONFlag(command, e.console)
	command.RunE = withPlayer(e, func(user *play.User, _ []string) error { return dialog.ShowStats(*printer, user) })
	return command
}

func newLevel(e *env) *cobra.Command {
	command := &cobra.Command{
		Use:   "level [LEVEL]",
		Short: "Show or set your difficulty in the number game",
		Long:  "LEVEL is easy, middle, expert or one in your config.",
		Example: `  breaker account level
  breaker account level expert`,
		Args:              arguments(0, 1),
		ValidArgsFunction: offerLevels(e),
	}
	printer := addJSONFlag(command, e.console)
	command.RunE = withPlayer(e, func(user *play.User, args []string) error { return runLevel(user, printer, args) })
	return command
}

func runLevel(user *play.User, printer *report.Printer, args []string) error {
	if len(args) > 0 {
		return setLevel(user, printer, args[0])
	}
	level, err := user.Number.Level(user.Player)
	if err != nil {
		return err
	}
	printer.Level(level)
	return nil
}

func setLevel(user *play.User, printer *report.Printer, name string) error {
	level, err := oneOf("level", name, user.Config.Number.LevelNames())
	if err != nil {
		return err
	}
	done, err := user.Number.SetLevel(user.Player, level)
	if err != nil {
		return err
	}
	if printer.JSON {
		printer.Level(level)
	} else {
		printer.Console.Sayf("%s", done)
	}
	return nil
}
