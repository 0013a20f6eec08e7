package cmd

import (
	"errors"
	"time"

	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/term/dialog"
	"github.com/breaker/breaker/pkg/accounts"
)

const watchInterval = time.Second

type leaderboardOptions struct{ all, watch bool }

func newLeaderboard(a *app) *cobra.Command {
	var opts leaderboardOptions
	command := &cobra.Command{
		Use:   "leaderboard [CHALLENGE]",
		Short: "Rank the players of a challenge or of today's puzzle",
		Long: `Most rounds won comes first, then fewest guesses in those, then least time.
Practice and assisted games do not count. It needs a player's sign-in, or the
admin's sign-in or password.`,
		Example: `  breaker leaderboard
  breaker leaderboard friday --watch
  breaker leaderboard friday --all --csv --bom > marks.csv`,
		Args: cobra.MatchAll(arguments(0, 1), func(command *cobra.Command, _ []string) error {
			return atMostOne(command, "watch", "json", "csv")
		}),
		RunE: a.needsStore(func(args []string) error { return a.leaderboard(optionalName(args), opts) }),
	}
	command.Flags().BoolVar(&opts.all, "all", false, "add the players who have not played")
	command.Flags().BoolVar(&opts.watch, "watch", false, "keep it fresh on the screen, until Ctrl-C")
	return a.addPasswordStdinFlag(a.addFormatFlags(command))
}

func (a *app) leaderboard(challenge string, opts leaderboardOptions) error {
	var board *accounts.Leaderboard
	err := a.asAnyone(func(session *accounts.Session) (err error) {
		board, err = a.engine().Leaderboard(session, challenge)
		return err
	})
	if err != nil {
		return err
	}
	if opts.watch {
		return a.watch(board, opts.all)
	}
	return dialog.ShowLeaderboard(a.printer, board, opts.all)
}

// asAnyone uses the remembered sign-in, or else asks for the admin's password
// where that can be done.
func (a *app) asAnyone(run func(*accounts.Session) error) error {
	if a.accounts.Scripted {
		return a.asAdmin(run)
	}
	session, err := a.session()
	canAskAdmin := a.console.Interactive() && a.accounts.Store.CheckSignIn(accounts.AdminName) == nil
	if errors.Is(err, accounts.ErrDenied) && canAskAdmin {
		a.console.Notef("Nobody is signed in. A player can press Enter, and run `breaker account login`.")
		return a.asAdmin(run)
	}
	if err != nil {
		return err
	}
	return run(session)
}

func (a *app) watch(board *accounts.Leaderboard, all bool) error {
	a.signals.start()
	a.lockWait.limit = playerPatience
	shown := ""
	for a.console.Err() == nil {
		board = board.On(time.Now()) // the daily puzzle turns over at midnight
		standings, err := board.Standings(all)
		if err != nil {
			return err
		}
		screen := a.printer.LeaderboardScreen(play.LeaderboardTitle(board), standings)
		if screen != shown {
			a.console.Redraw(screen)
			shown = screen
		}
		select {
		case <-time.After(watchInterval):
		case <-a.console.Context().Done():
		}
	}
	return a.console.Err()
}
