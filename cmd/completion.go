package cmd

import (
	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/config"
)

// newCompletion stands in for cobra's own command, which exits 0 for an unknown shell.
func newCompletion() *cobra.Command {
	shells := []string{"bash", "zsh", "fish", "powershell"}
	return &cobra.Command{
		Use:   "completion SHELL",
		Short: "Print a tab-completion script for a shell",
		Example: `  source <(breaker completion bash)
  breaker completion zsh > "${fpath[1]}/_breaker"
  breaker completion fish > ~/.config/fish/completions/breaker.fish`,
		Args:      arguments(1, 1),
		ValidArgs: shells,
		RunE: func(command *cobra.Command, args []string) error {
			root := command.Root()
			out := command.OutOrStdout()
			shell, err := oneOf("shell", args[0], shells)
			switch shell {
			case "bash":
				return root.GenBashCompletionV2(out, true)
			case "zsh":
				return root.GenZshCompletion(out)
			case "fish":
				return root.GenFishCompletion(out, true)
			case "powershell":
				return root.GenPowerShellCompletionWithDesc(out)
			default:
				return err
			}
		},
	}
}

// offer completes with names from the settings, or with nothing if those are broken.
func offer(e *env, directive cobra.ShellCompDirective, names func(*config.Config) []string) cobra.CompletionFunc {
	return func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		if e.loadEngine() != nil {
			return nil, directive
		}
		return names(e.engine.Config), directive
	}
}

func offerLevels(e *env) cobra.CompletionFunc {
	levels := func(c *config.Config) []string { return c.Number.LevelNames() }
	return offer(e, cobra.ShellCompDirectiveNoFileComp, levels)
}

func offerFixed(choices []string) cobra.CompletionFunc {
	return cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)
}

// offerFile is for a command whose one argument is a file. Elsewhere the shell offers none.
func offerFile(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	return nil, cobra.ShellCompDirectiveDefault
}

// completeFileFlags has the shell offer files for some flags. cobra's own
// MarkFlagFilename has no effect where the default is to offer none.
func completeFileFlags(command *cobra.Command, names ...string) {
	for _, name := range names {
		completeFlag(command, name, cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault))
	}
}

// completeFlag panics if the flag does not exist, which any test would show.
func completeFlag(command *cobra.Command, name string, complete cobra.CompletionFunc) {
	if err := command.RegisterFlagCompletionFunc(name, complete); err != nil {
		panic(err)
	}
}
