package cmd

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/config"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/term/dialog"
	"github.com/breaker/breaker/pkg/accounts"
)

const seedUsage = "play the practice game number `N`, the same everywhere"

func newPlay(a *app) *cobra.Command {
	command := a.asWordGame(&cobra.Command{
		Use:   "play",
		Short: "Play a game; by itself, the word game",
		Long:  "With no command, this is `breaker play breaker`.",
		Example: `  breaker play --mode hard
  breaker play --daily
  breaker play --variant fresh
  breaker play number --level easy
  breaker play leak`,
	})
	command.AddCommand(newPlayNumber(a), newPlayLeak(a), a.asWordGame(&cobra.Command{
		Use:   "breaker",
		Short: "Find the password on a board of words",
		Long: `Each wrong guess tells you how many letters it has in common with the password.
At any guess you can type hint, list or quit, and -WORD crosses a word out. A
review follows each game. The daily puzzle and a challenge survive Ctrl-C.

A game with --seed, --words, --length or --feedback is practice, and not saved.`,
		Example: `  breaker play breaker --mode easy
  breaker play breaker --challenge friday
  breaker play breaker --words eff --length 7 --feedback position`,
	}))
	return command
}

type wordGameOptions struct {
	play.WordOptions
	daily     bool
	challenge string
	seed      int64
}

// asWordGame gives a command the flags and the work of the word game.
func (a *app) asWordGame(command *cobra.Command) *cobra.Command {
	var opts wordGameOptions
	flags := command.Flags()
	flags.StringVar(&opts.Mode, "mode", "", "play in `MODE`: easy, hard or one in your config")
	flags.BoolVar(&opts.daily, "daily", false, "play today's puzzle, the same for everyone")
	flags.StringVar(&opts.challenge, "challenge", "", "play your next round of the challenge `NAME`")
	flags.Int64Var(&opts.seed, "seed", 0, seedUsage)
	a.addVariantFlag(command, &opts.Variant)
	a.addBoardFlags(command, &opts.BoardOptions)
	modes := func(c *config.Config) []string { return c.Breaker.ModeNames() }
	completeFlag(command, "mode", a.offer(cobra.ShellCompDirectiveNoFileComp, modes))

	command.Args = noArguments
	command.RunE = a.needsConfig(func([]string) error {
		if err := opts.check(command, a.config.Breaker); err != nil {
			return err
		}
		games, err := a.games(command, opts.seed)
		switch {
		case err != nil:
			return err
		case opts.daily:
			return games.PlayDaily(opts.BoardOptions)
		case opts.challenge != "":
			return suggestSignIn(games.PlayChallenge(opts.challenge))
		}
		return games.PlayWord(opts.WordOptions)
	})
	return command
}

func (o *wordGameOptions) check(command *cobra.Command, settings config.WordGame) error {
	if err := checkBoard(command, &o.BoardOptions); err != nil {
		return err
	}
	if err := checkChoice(command, "mode", "mode", &o.Mode, settings.ModeNames()); err != nil {
		return err
	}
	if err := checkChoice(command, "variant", "variant", &o.Variant, settings.VariantNames()); err != nil {
		return err
	}
	for _, exclusive := range [][]string{
		{"daily", "mode", "variant", "challenge"}, {"daily", "challenge", "seed"},
		{"challenge", "words"}, {"challenge", "length"}, {"challenge", "feedback"},
	} {
		if err := atMostOne(command, exclusive...); err != nil {
			return err
		}
	}
	return notEmpty(command, "challenge")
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
	seed := command.Flags().Int64("seed", 0, seedUsage)
	completeFlag(command, "level", a.offerLevels())
	command.RunE = a.needsConfig(func([]string) error {
		if err := checkChoice(command, "level", "level", level, a.config.Number.LevelNames()); err != nil {
			return err
		}
		games, err := a.games(command, *seed)
		if err != nil {
			return err
		}
		return games.PlayNumber(*level)
	})
	return command
}

func newPlayLeak(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "leak",
		Short: "Crack the stolen hashes of a made-up site",
		Long: `Ten users, their hints, and a million guesses. A move is an attack, such as
"common" or "profiles capital year". The game makes up its own passwords, and
attacks no others.`,
		Example: `  breaker play leak
  breaker play leak --seed 7`,
		Args: noArguments,
	}
	seed := command.Flags().Int64("seed", 0, seedUsage)
	command.RunE = a.needsConfig(func([]string) error {
		games, err := a.games(command, *seed)
		if err != nil {
			return err
		}
		return games.PlayLeak()
	})
	return command
}

// games returns the games of the remembered player, or else of a guest.
func (a *app) games(command *cobra.Command, seed int64) (dialog.Games, error) {
	guestNote := play.GuestNote + " " + signInHint
	session, err := a.session()
	if errors.Is(err, accounts.ErrSignedOut) {
		guestNote = "Your sign-in has ended. " + guestNote
	} else if err != nil && !errors.Is(err, errNobody) {
		return dialog.Games{}, err
	}
	user := a.engine().NewUser(session)
	if command.Flags().Changed("seed") {
		user.Seed(seed)
	}
	a.lockWait.limit = playerPatience
	return dialog.Games{Console: a.console, User: user, GuestNote: guestNote}, nil
}
