package cmd

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/breaker/breaker/internal/term/console"
)

// helpTexts holds a paragraph for each command, and the text of each topic. `go generate`
// takes them from the manual in docs/, so change them there.
//
//go:embed help
var helpTexts embed.FS

// helpText returns the text for a command line such as "breaker check", or "" if it has none.
func helpText(line string) string {
	text, _ := helpTexts.ReadFile("help/" + strings.ReplaceAll(line, " ", "-") + ".txt")
	return string(text)
}

// helpTopics are what `breaker help` explains besides the commands.
var helpTopics = []string{"rules", "settings"}

// addHelpCommand adds cobra's help command, with breaker's topics.
func addHelpCommand(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Use = "help [COMMAND | TOPIC]"
	help.Short = "Explain a command, a site's rules or the settings"
	help.Example = `  breaker help play number
  breaker help rules`
	help.Run = nil
	help.RunE = runHelp
	help.ValidArgsFunction = withTopics(help.ValidArgsFunction)
}

// runHelp fails for an unknown command or topic, where cobra's own would exit 0.
func runHelp(help *cobra.Command, args []string) error {
	if len(args) == 1 && slices.Contains(helpTopics, args[0]) {
		help.Print(helpText("breaker " + args[0]))
		return nil
	}
	command, rest, _ := help.Root().Find(args)
	if len(rest) > 0 {
		return unknownCommand(command, rest[0])
	}
	return command.Help()
}

func withTopics(offerCommands cobra.CompletionFunc) cobra.CompletionFunc {
	return func(help *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		names, directive := offerCommands(help, args, typed)
		for _, topic := range helpTopics {
			if len(args) == 0 && strings.HasPrefix(topic, typed) {
				names = append(names, topic)
			}
		}
		return names, directive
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
	section("", helpText(command.CommandPath()))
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
