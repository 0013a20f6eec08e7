package cmd

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/config"
	"github.com/breaker/breaker/internal/dialog"
	"github.com/breaker/breaker/pkg/accounts"
)

func newPlay(a *app) *cobra.Command {
	play := a.asWordGame(&cobra.Command{
		Use:   "play",
		Short: "Play a game; by itself, the word game",
		Long:  "With no command, this is `breaker play breaker`.",
		Example: `  breaker play --mode hard
  breaker play --daily
  breaker play number --level easy`,
	})
	play.AddCommand(newPlayNumber(a), a.asWordGame(&cobra.Command{
		Use:   "breaker",
		Short: "Find the password on a board of words",
		Long: `Each wrong guess tells you how many letters it has in common with the password.
At any guess you can type hint, list or quit. A review follows each game.

A game with --seed, --words, --length or --feedback is practice, and not saved.`,
		Example: `  breaker play breaker --mode easy
  breaker play breaker --daily
  breaker play breaker --words eff --length 7 --feedback position`,
	}))
	return play
}

// asWordGame gives a command the flags and the work of the word game.
func (a *app) asWordGame(command *cobra.Command) *cobra.Command {
	mode := command.Flags().String("mode", "", "play in `MODE`: easy, hard or one in your config")
	daily := command.Flags().Bool("daily", false, "play today's puzzle, the same for everyone")
	board, seed := a.addBoardFlags(command), addSeedFlag(command)
	completeFlag(command, "mode", a.offer(cobra.ShellCompDirectiveNoFileComp, func(c *config.Config) []string { return c.Breaker.ModeNames() }))

	command.Args = noArguments
	command.RunE = a.withConfig(func([]string) (err error) {
		opts := dialog.WordOptions{Seed: seed()}
		if opts.BoardOptions, err = board(); err == nil && command.Flags().Changed("mode") {
			opts.Mode, err = oneOf("mode", *mode, a.config.Breaker.ModeNames())
		}
		if err := cmp.Or(err, atMostOne(command, "daily", "mode"), atMostOne(command, "daily", "seed")); err != nil {
			return err
		}
		games, err := a.gamesAsSignedIn()
		switch {
		case err != nil:
			return err
		case *daily:
			return games.PlayDaily(opts.BoardOptions)
		}
		return games.PlayWord(opts)
	})
	return command
}

func newPlayNumber(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "number",
		Short: "Guess a number in a few trials, for a score",
		Long: `Each miss tells you whether it was too high or too low, and costs points.
Sign in with ` + "`breaker account login`" + ` to keep your scores.`,
		Example: `  breaker play number
  breaker play number --level expert`,
		Args: noArguments,
	}
	level := command.Flags().String("level", "", "play at `LEVEL` this once: easy, middle or expert")
	seed := addSeedFlag(command)
	completeFlag(command, "level", a.offerLevels())
	command.RunE = a.withConfig(func([]string) (err error) {
		opts := dialog.NumberOptions{Seed: seed()}
		if command.Flags().Changed("level") {
			if opts.Level, err = oneOf("level", *level, a.config.Number.LevelNames()); err != nil {
				return err
			}
		}
		games, err := a.gamesAsSignedIn()
		if err != nil {
			return err
		}
		return games.PlayNumber(opts)
	})
	return command
}

// gamesAsSignedIn is for the remembered player, or else for a guest.
func (a *app) gamesAsSignedIn() (*dialog.Games, error) {
	games := a.games(nil)
	games.GuestNote = "As a guest, nothing is saved. Sign in with `breaker account login`."
	switch session, err := a.session(); {
	case err == nil:
		games.Player = session.Player()
	case errors.Is(err, accounts.ErrSignedOut):
		games.GuestNote = "Your sign-in has ended. " + games.GuestNote
	case !errors.Is(err, errNobody):
		return nil, err
	}
	return games, nil
}
