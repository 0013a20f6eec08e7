package cmd

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/textfile"
)

// usage marks err as a mistake in the command line or the config.
func usage(err error) error { return prose.WithKind(err, prose.Misused) }

func usagef(format string, args ...any) error { return usage(fmt.Errorf(format, args...)) }

func checkArgumentSizes(args []string) error {
	if slices.ContainsFunc(args, func(arg string) bool { return len(arg) > textfile.MaxLine }) {
		return usagef("an argument is longer than the limit of 4 KiB")
	}
	return nil
}

// checkSubcommand returns an error if a command that has subcommands was left with an argument.
// That is a misspelt subcommand, which matters more than its unknown flags or a request for its help.
func checkSubcommand(command *cobra.Command) error {
	if command.HasSubCommands() && command.Flags().NArg() > 0 {
		return unknownCommand(command, command.Flags().Arg(0))
	}
	return nil
}

func unknownCommand(parent *cobra.Command, name string) error {
	err := usagef("unknown command %q for %q", prose.Shorten(name), parent.CommandPath())
	parent.SuggestionsMinimumDistance = 2
	if near := parent.SuggestionsFor(name); len(near) > 0 && name != "" {
		return prose.WithHint(err, fmt.Sprintf("Did you mean `%s %s`?", parent.CommandPath(), near[0]))
	}
	for _, child := range parent.Commands() {
		if found, _, _ := child.Find([]string{name}); found != nil && found != child {
			return prose.WithHint(err, fmt.Sprintf("Did you mean `%s`?", found.CommandPath()))
		}
	}
	return prose.WithHint(err, fmt.Sprintf("Run `%s --help` to see the commands.", parent.CommandPath()))
}

var noArguments = arguments(0, 0)

// arguments accepts from least to most arguments. Its errors do not quote an
// extra one, which may be a password.
func arguments(least, most int) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		_, wanted, _ := strings.Cut(command.Use, " ")
		switch {
		case len(args) > most && most == 0:
			return usagef("%s takes no arguments", command.CommandPath())
		case len(args) > most:
			return usagef("too many arguments: %s takes %s", command.CommandPath(), wanted)
		case len(args) < least:
			return usagef("missing argument: %s takes %s", command.CommandPath(), wanted)
		}
		return nil
	}
}

// group returns a command that only holds others.
func group(use, short, example string, commands ...*cobra.Command) *cobra.Command {
	command := &cobra.Command{
		Use: use, Short: short, Example: example, Args: noArguments,
		RunE: func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(commands...)
	return command
}

// given returns those of the named flags that the command line sets, or nil.
func given(command *cobra.Command, names ...string) (set []string) {
	for _, name := range names {
		if command.Flags().Changed(name) {
			set = append(set, name)
		}
	}
	return set
}

// excludeEachOther makes a command that has its Args refuse two of these flags together.
func excludeEachOther(command *cobra.Command, names ...string) {
	command.MarkFlagsMutuallyExclusive(names...) // for completion; its own refusal comes later, and is a riddle
	command.Args = checkedBy(command.Args, func(*cobra.Command) error {
		set := given(command, names...)
		if len(set) < 2 {
			return nil
		}
		slices.Sort(set)
		flags := strings.Fields("--" + strings.Join(set, " --"))
		return usagef("%s cannot be used together", english.WordSeries(flags, "and"))
	})
}

// oneOf returns value in lower case if it is among the choices.
func oneOf(what, value string, choices []string) (string, error) {
	if lower := strings.ToLower(value); slices.Contains(choices, lower) {
		return lower, nil
	}
	err := usagef("unknown %s %q", what, prose.Shorten(value))
	return "", prose.WithHint(err, "Choose from "+strings.Join(choices, ", ")+".")
}

// checkedBy adds a check of the flags to that of the arguments.
func checkedBy(args cobra.PositionalArgs, check func(*cobra.Command) error) cobra.PositionalArgs {
	return cobra.MatchAll(args, func(command *cobra.Command, _ []string) error { return check(command) })
}
