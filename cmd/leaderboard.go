package cmd

import (
	"errors"
	"time"

	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/class/roster"
	"github.com/breaker/breaker/internal/game/word"
	"github.com/breaker/breaker/internal/term/dialog"
	"github.com/breaker/breaker/pkg/accounts"
)

const watchInterval = time.Second

type leaderboardOptions struct{ all, watch bool }

func newLeaderboard(e *env) *cobra.Command {
	var opts leaderboardOptions
	command := &cobra.Command{
		Use:   "leaderboard [CHALLENGE]",
		Short: "Rank the players of a challenge or of today's puzzle",
		Example: `  breaker leaderboard
  breaker leaderboard friday --watch
  breaker leaderboard friday --all --csv --bom > marks.csv`,
		Args: arguments(0, 1),
		RunE: withStore(e, func(e *env, a dialog.Accounts, args []string) error {
			return runLeaderboard(e, a, optionalName(args), opts)
		}),
	}
	command.Flags().BoolVar(&opts.all, "all", false, "add the players who have not played")
	command.Flags().BoolVar(&opts.watch, "watch", false, "keep it fresh on the screen, until Ctrl-C")
	addFormatFlags(e, command)
	excludeEachOther(command, "watch", "json", "csv")
	return addPasswordStdinFlag(command)
}

func runLeaderboard(e *env, a dialog.Accounts, challenge string, opts leaderboardOptions) error {
	var board *accounts.Leaderboard
	err := asAnyone(e, a, func(session *accounts.Session) (err error) {
		board, err = word.OpenLeaderboard(a.Engine.NewUser(session).Player, challenge)
		return err
	})
	if err != nil {
		return err
	}
	if opts.watch {
		return watch(e, board, opts)
	}
	standings, err := board.Standings(opts.all)
	if err != nil {
		return err
	}
	for i, s := range standings {
		_, standings[i].Surname = roster.SplitName(s.FullName, s.Surname)
	}
	e.printer.Standings(word.LeaderboardTitle(board), standings)
	return nil
}

// asAnyone uses the remembered sign-in, or else asks for the admin's password
// where that can be done.
func asAnyone(e *env, a dialog.Accounts, run func(*accounts.Session) error) error {
	if a.Scripted {
		return asAdmin(e, a, run)
	}
	session, err := rememberedSession(e)
	canAskAdmin := e.console.Interactive() && a.Store.CheckSignIn(accounts.AdminName) == nil
	if errors.Is(err, accounts.ErrDenied) && canAskAdmin {
		e.console.Notef("Nobody is signed in. A player can press Enter, and run `breaker account login`.")
		return asAdmin(e, a, run)
	}
	if err != nil {
		return err
	}
	return run(session)
}

// watch redraws a leaderboard whenever it changes, until the user leaves.
func watch(e *env, board *accounts.Leaderboard, opts leaderboardOptions) error {
	e.signals.start()
	e.lockWait.limit = playerPatience
	shown := ""
	for e.console.Err() == nil {
		board = board.On(e.now()) // the daily puzzle turns over at midnight
		standings, err := board.Standings(opts.all)
		if err != nil {
			return err
		}
		screen := e.printer.LeaderboardScreen(word.LeaderboardTitle(board), standings)
		if screen != shown {
			e.console.Redraw(screen)
			shown = screen
		}
		select {
		case <-time.After(watchInterval):
		case <-e.console.Context().Done():
		}
	}
	return e.console.Err()
}
