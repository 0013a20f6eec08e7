package cmd

import (
	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/term/dialog"
	"github.com/breaker/breaker/internal/term/report"
)

func newStatus(e *env) *cobra.Command {
	return addJSONFlag(e, &cobra.Command{
		Use:     "status",
		Short:   "Show who is signed in",
		Example: "  breaker account status --json",
		Args:    noArguments,
		RunE:    withEngine(e, runStatus),
	})
}

func runStatus(e *env, _ []string) error {
	session, err := rememberedSession(e)
	if err != nil {
		return err
	}
	level, err := e.engine.Number.Level(e.engine.NewUser(session).Player)
	if err != nil {
		return err
	}
	e.printer.Status(session, level)
	return nil
}

func newScores(e *env) *cobra.Command {
	return addJSONFlag(e, &cobra.Command{
		Use:     "scores",
		Short:   "Show your last five scores in the number game",
		Example: "  breaker account scores",
		Args:    noArguments,
		RunE: withPlayer(e, func(user *play.User, _ []string) error {
			return dialog.ShowScores(e.printer, user, user.Number.Scores)
		}),
	})
}

func newStats(e *env) *cobra.Command {
	return addJSONFlag(e, &cobra.Command{
		Use:     "stats",
		Short:   "Show your win rates, skill, streaks and calendar",
		Example: "  breaker account stats",
		Args:    noArguments,
		RunE:    withPlayer(e, func(user *play.User, _ []string) error { return dialog.ShowStats(e.printer, user) }),
	})
}

func newLevel(e *env) *cobra.Command {
	return addJSONFlag(e, &cobra.Command{
		Use:   "level [LEVEL]",
		Short: "Show or set your difficulty in the number game",
		Example: `  breaker account level
  breaker account level expert`,
		Args:              arguments(0, 1),
		ValidArgsFunction: offerLevels(e),
		RunE: withPlayer(e, func(user *play.User, args []string) error {
			return runLevel(e.printer, user, args)
		}),
	})
}

func runLevel(printer report.Printer, user *play.User, args []string) error {
	if len(args) > 0 {
		return setLevel(printer, user, args[0])
	}
	level, err := user.Number.Level(user.Player)
	if err != nil {
		return err
	}
	printer.Level(level, level)
	return nil
}

func setLevel(printer report.Printer, user *play.User, name string) error {
	level, err := oneOf("level", name, user.Config.Number.LevelNames())
	if err != nil {
		return err
	}
	done, err := user.Number.SetLevel(user.Player, level)
	if err != nil {
		return err
	}
	printer.Level(level, done)
	return nil
}
