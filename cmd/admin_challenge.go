package cmd

import (
	"errors"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/term/dialog"
)

func newChallenge(a *app) *cobra.Command {
	return group("challenge", "Set the same word games for everyone",
		`A challenge is a set of Hard word games on boards that are proved winnable.
Everyone gets the same boards, but passwords of their own, with one try and no
hints.`,
		`  breaker admin challenge create friday
  breaker play --challenge friday
  breaker leaderboard friday --watch`,
		newCreateChallenge(a), newDeleteChallenge(a),
		a.addFormatFlags(&cobra.Command{
			Use:     "list",
			Short:   "List the challenges",
			Example: "  breaker admin challenge list",
			Args:    noArguments,
			RunE:    a.needsAdmin(a.listChallenges),
		}),
		&cobra.Command{
			Use:     "close NAME",
			Short:   "Take no more guesses, and keep the leaderboard",
			Example: "  breaker admin challenge close friday",
			Args:    arguments(1, 1),
			RunE:    a.needsAdmin(a.closeChallenge),
		},
		&cobra.Command{
			Use:     "reopen NAME",
			Short:   "Take guesses again, as for a pupil who was away",
			Long:    "Rounds that are over stay so, and one that was left open goes on.",
			Example: "  breaker admin challenge reopen friday",
			Args:    arguments(1, 1),
			RunE:    a.needsAdmin(a.reopenChallenge),
		})
}

func newCreateChallenge(a *app) *cobra.Command {
	var opts play.WordOptions
	command := &cobra.Command{
		Use:   "create NAME",
		Short: "Open a challenge",
		Long:  "Its boards are fixed in the store, so the word list need not stay.",
		Example: `  breaker admin challenge create friday
  breaker admin challenge create biology --rounds 3 --words vocabulary.txt`,
	}
	rounds := command.Flags().Int("rounds", classroom.DefaultRounds, "set `N` games")
	a.addVariantFlag(command, &opts.Variant)
	a.addWordsFlag(command, &opts.Words)
	addLengthFlag(command, &opts.Length)
	command.Args = cobra.MatchAll(arguments(1, 1), func(*cobra.Command, []string) error {
		if err := classroom.CheckRounds(*rounds); err != nil {
			return usagef("--rounds %w", err)
		}
		if err := notEmpty(command, "words", "variant"); err != nil {
			return err
		}
		if err := checkLength(command, opts.Length); err != nil {
			return err
		}
		return atMostOne(command, "variant", "words")
	})
	command.RunE = a.needsAdmin(func(admin dialog.Admin, args []string) error {
		variants := a.config.Breaker.VariantNames()
		if err := checkChoice(command, "variant", "variant", &opts.Variant, variants); err != nil {
			return err
		}
		return a.createChallenge(admin.Class, args[0], opts, *rounds)
	})
	return command
}

func (a *app) createChallenge(class classroom.Class, name string, opts play.WordOptions, rounds int) error {
	pool, err := a.engine().Pool(opts)
	if err != nil {
		return err
	}
	draft, err := classroom.NewDraft(pool, rounds)
	switch {
	case errors.Is(err, classroom.ErrTooFewWords):
		return prose.WithHint(err, "Use a longer list, or fewer --rounds.")
	case errors.Is(err, classroom.ErrUnwinnable):
		const remedy = "Leave out words that are made of the same letters, or lower board_size in the config."
		return prose.WithHint(err, remedy)
	case err != nil:
		return err
	}
	if err := class.CreateChallenge(name, draft.Rounds); err != nil {
		return err
	}
	a.console.Sayf("The challenge %s is open, with %s.", name, english.Plural(rounds, "round", "rounds"))
	a.console.Sayf("%s", draft.Summary())
	if warning := draft.Warning(); warning != "" {
		a.console.Warnf("%s", warning)
	}
	const next = "Players find it in their menu, under Challenge. `breaker leaderboard %q --watch` follows it."
	a.console.Notef(next, name)
	return nil
}

func (a *app) listChallenges(admin dialog.Admin, _ []string) error {
	challenges, err := admin.Class.Session.Challenges()
	if err != nil {
		return err
	}
	a.printer.Challenges(challenges, a.accounts.Store.Path())
	return nil
}

func (a *app) closeChallenge(admin dialog.Admin, args []string) error {
	if err := admin.Class.CloseChallenge(args[0]); err != nil {
		return err
	}
	a.console.Sayf("The challenge %s is closed.", args[0])
	return nil
}

func (a *app) reopenChallenge(admin dialog.Admin, args []string) error {
	if err := admin.Class.ReopenChallenge(args[0]); err != nil {
		return err
	}
	a.console.Sayf("The challenge %s is open again.", args[0])
	return nil
}

func newDeleteChallenge(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:     "delete NAME",
		Short:   "Delete a challenge and its leaderboard",
		Long:    "Its games stay among the players' results. On a terminal, it asks first.",
		Example: "  breaker admin challenge delete friday",
		Args:    arguments(1, 1),
	}
	yes := addYesFlag(command)
	command.RunE = a.needsAdmin(func(admin dialog.Admin, args []string) error {
		confirmed := *yes || a.accounts.Scripted || !a.console.Interactive()
		return admin.DeleteChallenge(args[0], confirmed)
	})
	return command
}
