package cmd

import (
	"errors"
	"time"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/config"
	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/game/leak"
	"github.com/breaker/breaker/internal/game/word"
	"github.com/breaker/breaker/internal/term/dialog"
	"github.com/breaker/breaker/pkg/accounts"
)

func newPlay(e *env) *cobra.Command {
	command := asWordGame(e, &cobra.Command{
		Use:   "play",
		Short: "Play a game; by itself, the word game",
		Example: `  breaker play --mode hard
  breaker play --daily
  breaker play --variant fresh
  breaker play number --level easy
  breaker play leak`,
	})
	command.AddCommand(newPlayNumber(e), newPlayLeak(e), asWordGame(e, &cobra.Command{
		Use:   "breaker",
		Short: "Find the password on a board of words",
		Example: `  breaker play breaker --mode easy
  breaker play breaker --challenge friday
  breaker play breaker --date 2026-03-01
  breaker play breaker --words eff --length 7 --feedback position`,
	}))
	return command
}

type wordGameOptions struct {
	word.Options
	daily     bool
	date      time.Time // zero for today
	challenge string
}

// asWordGame gives a command the flags and the work of the word game.
func asWordGame(e *env, command *cobra.Command) *cobra.Command {
	var opts wordGameOptions
	command.Args = noArguments
	flags := command.Flags()
	flags.StringVar(&opts.Mode, "mode", "", "play in `MODE`: easy, hard or one in your config")
	flags.BoolVar(&opts.daily, "daily", false, "play today's puzzle, the same for everyone")
	flags.Func("date", "play the daily puzzle of an earlier `DATE`, as practice", setDate(&opts.date))
	flags.StringVar(&opts.challenge, "challenge", "", "play your next round of the challenge `NAME`")
	addSeedFlag(command)
	addVariantFlag(e, command, &opts.Variant)
	addBoardFlags(e, command, &opts.BoardOptions)
	modes := func(c *config.Config) []string { return c.Breaker.ModeNames() }
	completeFlag(command, "mode", offer(e, cobra.ShellCompDirectiveNoFileComp, modes))

	excludeEachOther(command, "daily", "mode", "variant", "challenge")
	excludeEachOther(command, "daily", "challenge", "seed")
	excludeEachOther(command, "date", "mode", "variant", "challenge")
	excludeEachOther(command, "date", "seed")
	for _, boardFlag := range []string{"words", "length", "feedback"} {
		excludeEachOther(command, "challenge", boardFlag)
	}
	command.RunE = withEngine(e, func(e *env, _ []string) error {
		if err := opts.check(command, e.engine.Config.Breaker); err != nil {
			return err
		}
		switch {
		case opts.daily || command.Flags().Changed("date"):
			return runDaily(e, command, opts)
		case opts.challenge != "":
			return suggestSignIn(runGames(e, command, word.ChallengeEntry(opts.challenge), ""))
		}
		return runGames(e, command, e.engine.Word.Entry(opts.Options), "")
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
	return notEmpty(command, "challenge")
}

func newPlayNumber(e *env) *cobra.Command {
	command := &cobra.Command{
		Use:   "number",
		Short: "Guess a number in a few trials, for a score",
		Example: `  breaker play number
  breaker play number --level expert`,
		Args: noArguments,
	}
	level := command.Flags().String("level", "", "play at `LEVEL` this once: easy, middle or expert")
	addSeedFlag(command)
	completeFlag(command, "level", offerLevels(e))
	command.RunE = withEngine(e, func(e *env, _ []string) error {
		if err := checkChoice(command, "level", "level", level, e.engine.Config.Number.LevelNames()); err != nil {
			return err
		}
		return runGames(e, command, e.engine.Number.Entry(), *level)
	})
	return command
}

func newPlayLeak(e *env) *cobra.Command {
	command := &cobra.Command{
		Use:   "leak",
		Short: "Crack the stolen hashes of a made-up site",
		Example: `  breaker play leak
  breaker play leak --level salted
  breaker play leak --daily
  breaker play leak --seed 7`,
		Args: noArguments,
	}
	levels := leak.LevelNames()
	level := command.Flags().String("level", levels[0], "play at `LEVEL`: "+english.WordSeries(levels, "or"))
	completeFlag(command, "level", offerFixed(levels))
	daily := command.Flags().Bool("daily", false, "play today's salted leak, the same for everyone")
	addSeedFlag(command)
	excludeEachOther(command, "daily", "level")
	excludeEachOther(command, "daily", "seed")
	command.RunE = withEngine(e, func(e *env, _ []string) error {
		if *daily {
			return runDailyLeak(e, command)
		}
		if err := checkChoice(command, "level", "level", level, levels); err != nil {
			return err
		}
		return runGames(e, command, leak.Entry(), *level)
	})
	return command
}

func addSeedFlag(command *cobra.Command) {
	command.Flags().Int64("seed", 0, "play the practice game number `N`, the same everywhere")
}

// runGames plays the games of an entry as the remembered player, or else as a guest.
func runGames(e *env, command *cobra.Command, entry game.Entry, choice string) error {
	guestNote := game.Guest.Note() + " " + signInHint
	session, err := rememberedSession(e)
	if errors.Is(err, accounts.ErrSignedOut) {
		guestNote = "Your sign-in has ended. " + guestNote
	} else if err != nil && !errors.Is(err, errNobody) {
		return err
	}
	user := e.engine.NewUser(session)
	if command.Flags().Changed("seed") {
		seed, _ := command.Flags().GetInt64("seed") // addSeedFlag has made it
		user.Player.Seed(seed)
	}
	e.lockWait.limit = playerPatience
	signIn := func(isNew bool) (*accounts.Session, error) { return signInToPlay(e, isNew) }
	return dialog.Games{Console: e.console, User: user, GuestNote: guestNote, SignIn: signIn}.Play(entry, choice)
}
