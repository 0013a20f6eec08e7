package cmd

import (
	"errors"
	"time"

	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/config"
	"github.com/breaker/breaker/internal/game/word"
	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/pkg/breaker"
)

// addJSONFlag adds --json to a command, and returns that.
func addJSONFlag(e *env, command *cobra.Command) *cobra.Command {
	command.Flags().BoolVar(&e.printer.JSON, "json", false, "print JSON")
	return command
}

// addFormatFlags adds --json, --csv and --bom to a command that has its Args, and returns that.
func addFormatFlags(e *env, command *cobra.Command) *cobra.Command {
	command.Flags().BoolVar(&e.printer.CSV, "csv", false, "print CSV")
	command.Flags().BoolVar(&e.printer.BOM, "bom", false, "with --csv, start with the mark by which Excel knows UTF-8")
	command.Args = checkedBy(command.Args, func(*cobra.Command) error {
		if e.printer.BOM && !e.printer.CSV {
			return usagef("--bom needs --csv")
		}
		return nil
	})
	excludeEachOther(addJSONFlag(e, command), "json", "csv")
	return command
}

// addPasswordStdinFlag adds the flag to a command and to those below it.
func addPasswordStdinFlag(command *cobra.Command) *cobra.Command {
	command.PersistentFlags().Bool("password-stdin", false, "read passwords from stdin, one a line, with no prompt")
	return command
}

// isScripted reports whether --password-stdin is set, in which case nothing can be asked.
func isScripted(command *cobra.Command) bool {
	isSet, _ := command.Flags().GetBool("password-stdin") // false for a command without the flag
	return isSet
}

func addWordsFlag(e *env, command *cobra.Command, words *string) {
	command.Flags().StringVar(words, "words", "", "take the words from `LIST`: a list's name or a file")
	lists := func(c *config.Config) []string { return c.Breaker.Lists().Names() }
	completeFlag(command, "words", offer(e, cobra.ShellCompDirectiveDefault, lists))
}

func addVariantFlag(e *env, command *cobra.Command, variant *string) {
	const usage = "use the puzzle `NAME`: fresh, jotto, fallout or one in your config"
	command.Flags().StringVar(variant, "variant", "", usage)
	variants := func(c *config.Config) []string { return c.Breaker.VariantNames() }
	completeFlag(command, "variant", offer(e, cobra.ShellCompDirectiveNoFileComp, variants))
}

func addLengthFlag(command *cobra.Command, length *int) {
	command.Flags().IntVar(length, "length", 0, "use the words of `N` letters, not the commonest length")
}

func checkLength(command *cobra.Command, length int) error {
	if command.Flags().Changed("length") && (length < 1 || length > breaker.MaxLetters) {
		return usagef("--length must be from 1 to the limit of %d", breaker.MaxLetters)
	}
	return nil
}

// addBoardFlags adds the flags that `play` and `solve` share. [checkBoard] must
// see them before they are used.
func addBoardFlags(e *env, command *cobra.Command, opts *word.BoardOptions) {
	addWordsFlag(e, command, &opts.Words)
	addLengthFlag(command, &opts.Length)
	const usage = "count letters by `RULE`: shared, repeats or position"
	command.Flags().StringVar((*string)(&opts.Feedback), "feedback", "", usage)
	completeFlag(command, "feedback", offerFixed(ruleNames()))
}

func ruleNames() []string {
	return slicex.Map(breaker.Rules(), func(rule breaker.Rule) string { return string(rule) })
}

func checkBoard(command *cobra.Command, opts *word.BoardOptions) error {
	if command.Flags().Changed("words") && opts.Words == "" {
		return usagef("--words needs a list's name or a file")
	}
	if err := checkLength(command, opts.Length); err != nil {
		return err
	}
	return checkChoice(command, "feedback", "feedback rule", (*string)(&opts.Feedback), ruleNames())
}

// checkChoice puts a flag's value, if it was given, in lower case.
func checkChoice(command *cobra.Command, flag, what string, value *string, choices []string) (err error) {
	if command.Flags().Changed(flag) {
		*value, err = oneOf(what, *value, choices)
	}
	return err
}

// notEmpty refuses the empty values that an unset variable would give.
func notEmpty(command *cobra.Command, names ...string) error {
	for _, name := range given(command, names...) {
		if command.Flags().Lookup(name).Value.String() == "" {
			return usagef("--%s cannot be empty", name)
		}
	}
	return nil
}

// setDate returns the function of a flag that takes a date, and sets day to its local start.
func setDate(day *time.Time) func(string) error {
	return func(date string) (err error) {
		if *day, err = time.ParseInLocation(time.DateOnly, date, time.Local); err != nil {
			return errors.New("write the date as year-month-day, as in 2026-09-01")
		}
		return nil
	}
}
