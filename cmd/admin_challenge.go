package cmd

import (
	"errors"
	"fmt"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/game/word"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/term/dialog"
	"github.com/breaker/breaker/internal/wordlist"
)

func newChallenge(e *env) *cobra.Command {
	return group("challenge", "Set the same word games for everyone",
		`  breaker admin challenge create friday
  breaker play --challenge friday
  breaker leaderboard friday --watch`,
		newCreateChallenge(e), newDeleteChallenge(e), newListChallenges(e),
		&cobra.Command{
			Use:     "close NAME",
			Short:   "Take no more guesses, and keep the leaderboard",
			Example: "  breaker admin challenge close friday",
			Args:    arguments(1, 1),
			RunE:    changeChallenge(e, classroom.Class.CloseChallenge, "closed"),
		},
		&cobra.Command{
			Use:     "reopen NAME",
			Short:   "Take guesses again, as for a pupil who was away",
			Example: "  breaker admin challenge reopen friday",
			Args:    arguments(1, 1),
			RunE:    changeChallenge(e, classroom.Class.ReopenChallenge, "open again"),
		})
}

type challengeOptions struct {
	word.Options
	rounds int
}

func newCreateChallenge(e *env) *cobra.Command {
	var opts challengeOptions
	command := &cobra.Command{
		Use:   "create NAME",
		Short: "Open a challenge",
		Example: `  breaker admin challenge create friday
  breaker admin challenge create biology --rounds 3 --words terms.txt`,
	}
	command.Flags().IntVar(&opts.rounds, "rounds", classroom.DefaultRounds, "set `N` games")
	addVariantFlag(e, command, &opts.Variant)
	addWordsFlag(e, command, &opts.Words)
	addLengthFlag(command, &opts.Length)
	command.Args = cobra.MatchAll(arguments(1, 1), func(*cobra.Command, []string) error {
		if err := classroom.CheckRounds(opts.rounds); err != nil {
			return usagef("--rounds %w", err)
		}
		if err := notEmpty(command, "words", "variant"); err != nil {
			return err
		}
		return checkLength(command, opts.Length)
	})
	excludeEachOther(command, "variant", "words")
	command.RunE = withAdmin(e, func(admin dialog.Admin, args []string) error {
		variants := admin.Engine.Config.Breaker.VariantNames()
		if err := checkChoice(command, "variant", "variant", &opts.Variant, variants); err != nil {
			return err
		}
		return runCreateChallenge(admin, args[0], opts)
	})
	return command
}

func runCreateChallenge(admin dialog.Admin, name string, opts challengeOptions) error {
	draft, err := draftChallenge(admin.Engine.Word, opts)
	switch {
	case errors.Is(err, classroom.ErrTooFewWords):
		return prose.WithHint(err, "Use a longer list, or fewer --rounds.")
	case errors.Is(err, classroom.ErrUnwinnable):
		const remedy = "Leave out words that are made of the same letters, or lower board_size in the config."
		return prose.WithHint(err, remedy)
	case err != nil:
		return err
	}
	if err := admin.Class.CreateChallenge(name, draft.Rounds); err != nil {
		return err
	}
	admin.Console.Sayf("The challenge %s is open, with %s.", name, english.Plural(opts.rounds, "round", "rounds"))
	for _, note := range draft.Notes {
		admin.Console.Sayf("%s", note)
	}
	if warning := draft.Warning(); warning != "" {
		admin.Console.Warnf("%s", warning)
	}
	const next = "Players find it in their menu, under Challenge. `breaker leaderboard %q --watch` follows it."
	admin.Console.Notef(next, name)
	return nil
}

// draftChallenge takes a file of words for the teacher's vocabulary.
func draftChallenge(maker *word.Maker, opts challengeOptions) (classroom.Draft, error) {
	if opts.Words == "" || maker.Lists.Has(opts.Words) {
		pool, err := maker.Pool(opts.Options)
		if err != nil {
			return classroom.Draft{}, err
		}
		return classroom.NewDraft(pool, opts.rounds)
	}
	text, err := maker.Lists.ReadFile(opts.Words, wordlist.MaxMiB)
	if err != nil {
		return classroom.Draft{}, fmt.Errorf("cannot use the word list %s: %w", opts.Words, err)
	}
	rules, err := maker.EmptyPool(opts.Options)
	if err != nil {
		return classroom.Draft{}, err
	}
	return classroom.Vocabulary{Text: text, Length: opts.Length}.Draft(rules, opts.rounds)
}

func newListChallenges(e *env) *cobra.Command {
	return addFormatFlags(e, &cobra.Command{
		Use:     "list",
		Short:   "List the challenges",
		Example: "  breaker admin challenge list",
		Args:    noArguments,
		RunE: withAdmin(e, func(admin dialog.Admin, _ []string) error {
			challenges, err := admin.Class.Session.Challenges()
			if err != nil {
				return err
			}
			e.printer.Challenges(challenges, admin.Store.Path())
			return nil
		}),
	})
}

func changeChallenge(e *env, change func(classroom.Class, string) error, state string) runFunc {
	return withAdmin(e, func(admin dialog.Admin, args []string) error {
		if err := change(admin.Class, args[0]); err != nil {
			return err
		}
		admin.Console.Sayf("The challenge %s is %s.", args[0], state)
		return nil
	})
}

func newDeleteChallenge(e *env) *cobra.Command {
	command := &cobra.Command{
		Use:   "delete NAME",
		Short: "Delete a challenge and its leaderboard",
		Example: `  breaker admin challenge delete friday
  breaker admin challenge delete friday --yes`,
		Args: arguments(1, 1),
	}
	yes := addYesFlag(command, "deleting")
	command.RunE = withAdmin(e, func(admin dialog.Admin, args []string) error {
		return admin.DeleteChallenge(args[0], *yes)
	})
	return command
}
