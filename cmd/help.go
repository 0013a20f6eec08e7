package cmd

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/breaker/breaker/internal/term/console"
)

// addHelpCommand adds cobra's help command, and makes an unknown topic an error.
func addHelpCommand(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Example = "  breaker help play number"
	help.Args = func(_ *cobra.Command, args []string) error {
		if topic, rest, _ := root.Find(args); len(rest) > 0 {
			return unknownCommand(topic, rest[0])
		}
		return nil
	}
}

// printHelp puts the examples first, since most readers need nothing else.
func printHelp(command *cobra.Command, _ []string) {
	if checkSubcommand(command) != nil {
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

// GlobalFlags returns the inherited flags to show in a command's help. A command that reads
// neither the config nor the store hides their flags, but accepts them, as from a shell alias.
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
