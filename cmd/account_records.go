package cmd

import (
	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/term/dialog"
	"github.com/breaker/breaker/pkg/accounts"
)

func newStatus(a *app) *cobra.Command {
	return a.addJSONFlag(&cobra.Command{
		Use:     "status",
		Short:   "Show who is signed in",
		Long:    "It exits 4 if nobody is.",
		Example: "  breaker account status --json",
		Args:    noArguments,
		RunE:    a.needsConfig(a.status),
	})
}

func (a *app) status([]string) error {
	session, err := a.session()
	if err != nil {
		return err
	}
	level, err := a.engine().NewUser(session).Level()
	if err != nil {
		return err
	}
	a.printer.Status(session, level)
	return nil
}

func newScores(a *app) *cobra.Command {
	return a.addJSONFlag(&cobra.Command{
		Use:     "scores",
		Short:   "Show your last five scores in the number game",
		Example: "  breaker account scores",
		Args:    noArguments,
		RunE:    a.needsPlayer(func(user *play.User, _ []string) error { return dialog.ShowScores(a.printer, user) }),
	})
}

func newStats(a *app) *cobra.Command {
	return a.addJSONFlag(&cobra.Command{
		Use:   "stats",
		Short: "Show your win rates, streaks and guesses",
		Long: `A win with a hint counts neither for nor against a win rate or a streak of
wins. The daily streak is the dates in a row whose puzzle you won with no hint.`,
		Example: "  breaker account stats",
		Args:    noArguments,
		RunE:    a.needsPlayer(func(user *play.User, _ []string) error { return dialog.ShowStats(a.printer, user) }),
	})
}

func newLevel(a *app) *cobra.Command {
	return a.addJSONFlag(&cobra.Command{
		Use:   "level [LEVEL]",
		Short: "Show or set your difficulty in the number game",
		Long:  "LEVEL is easy, middle, expert or one in your config.",
		Example: `  breaker account level
  breaker account level expert`,
		Args:              arguments(0, 1),
		ValidArgsFunction: a.offerLevels(),
		RunE:              a.needsPlayer(a.level),
	})
}

func (a *app) level(user *play.User, args []string) error {
	if len(args) > 0 {
		return a.setLevel(user, args[0])
	}
	level, err := user.Level()
	if err != nil {
		return err
	}
	a.printer.Level(level)
	return nil
}

func (a *app) setLevel(user *play.User, name string) error {
	level, err := oneOf("level", name, a.config.Number.LevelNames())
	if err != nil {
		return err
	}
	done, err := user.SetLevel(level)
	if err != nil {
		return err
	}
	if a.printer.JSON {
		a.printer.Level(level)
	} else {
		a.console.Sayf("%s", done)
	}
	return nil
}

// needsPlayer makes a command of a function that needs a signed-in player.
func (a *app) needsPlayer(run func(*play.User, []string) error) runFunc {
	return a.needsConfig(func(args []string) error {
		session, err := a.session()
		if err != nil {
			return err
		}
		if session.Player() == nil {
			return prose.WithHint(accounts.Denial("the admin plays as a guest, and has no record"),
				"Sign in as a player with `breaker account login NAME`.")
		}
		return run(a.engine().NewUser(session), args)
	})
}
