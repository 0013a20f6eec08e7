package cmd

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/breaker/breaker/internal/term/console"
)

func newHelp() *cobra.Command {
	return &cobra.Command{
		Use:               "help [COMMAND]",
		Short:             "Show the help of a command",
		Example:           "  breaker help play number",
		ValidArgsFunction: completeTopic,
		RunE: func(command *cobra.Command, args []string) error {
			topic, rest, _ := command.Root().Find(args)
			if len(rest) > 0 {
				return unknownCommand(topic, rest[0])
			}
			return topic.Help()
		},
	}
}

func completeTopic(command *cobra.Command, args []string, _ string) (names []string, _ cobra.ShellCompDirective) {
	topic, _, _ := command.Root().Find(args)
	for _, child := range topic.Commands() {
		if child.IsAvailableCommand() {
			names = append(names, child.Name())
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

// checkHelpTopic refuses --help after a misspelt command, for which cobra would
// show the parent's.
func checkHelpTopic(command *cobra.Command) error {
	asked, _ := command.Flags().GetBool("help")
	if !asked || !command.HasSubCommands() || command.Flags().NArg() == 0 {
		return nil
	}
	if child, _, _ := command.Find(command.Flags().Args()); child == command {
		return unknownCommand(command, command.Flags().Arg(0))
	}
	return nil
}

// printHelp starts from the examples, which most readers need no more than.
func printHelp(command *cobra.Command, _ []string) {
	if checkHelpTopic(command) != nil {
		return
	}
	section := func(title, body string) {
		if body = strings.TrimRight(body, "\n"); body != "" {
			_, _ = fmt.Fprintf(command.OutOrStdout(), "\n%s%s\n", title, body) // the console keeps a failure
		}
	}
	usage := "  " + command.UseLine()
	var commands strings.Builder
	for _, child := range command.Commands() {
		if child.IsAvailableCommand() {
			fmt.Fprintf(&commands, "  %-11s %s\n", child.Name(), child.Short)
		}
	}
	if commands.Len() > 0 {
		usage += "\n  " + command.CommandPath() + " COMMAND"
	}
	command.Println(command.Short + ".")
	section("Examples:\n", command.Example)
	section("Usage:\n", usage)
	section("", command.Long)
	section("Commands:\n", commands.String())
	section("Flags:\n", command.LocalFlags().FlagUsagesWrapped(console.DefaultWidth))
	section("Global flags:\n", GlobalFlags(command).FlagUsagesWrapped(console.DefaultWidth))
}

// GlobalFlags returns those worth showing for a command. One that reads neither
// the config nor the store still accepts their flags, as from an alias.
func GlobalFlags(command *cobra.Command) *pflag.FlagSet {
	readsNeither := slices.Contains([]string{"pwgen", "check", "audit", "completion", "help"}, command.Name())
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	command.InheritedFlags().VisitAll(func(flag *pflag.Flag) {
		if !readsNeither || flag.Name != "config" && flag.Name != "store" {
			flags.AddFlag(flag)
		}
	})
	return flags
}
