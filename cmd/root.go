// Package cmd is breaker's command line: it turns flags into calls, and errors
// into exit codes. It is not a library.
package cmd

import (
	"runtime/debug"

	"github.com/spf13/cobra"
)

// Execute runs the process's command line and returns its exit code. defaults
// is the text of config.yaml.
func Execute(defaults string) int {
	cobra.MousetrapHelpText = "" // on Windows, a double click opens the menu
	a := newApp(defaults)
	command, err := newRoot(a).ExecuteC()
	if err == nil {
		err = checkHelpTopic(command)
	}
	a.closeStore()
	return exit(a.console, command, err)
}

// Tree returns the commands, for generating their documentation.
func Tree() *cobra.Command { return newRoot(newApp("")) }

func newRoot(a *app) *cobra.Command {
	var noColor bool
	root := &cobra.Command{
		Use:   "breaker",
		Short: "Games about passwords, a password generator and a strength check",
		Long: `On a terminal, breaker with no command opens the menu. Results go to stdout;
prompts, notes and errors go to stderr. Dialogues also work through a pipe.`,
		Example: `  breaker play --mode hard        # break a password in five guesses
  breaker play number             # guess a number
  breaker teach                   # give the lesson to a class
  breaker pwgen newyorkcity 892   # prints N@wyorkci+y892
  breaker pwgen -p                # a strong passphrase
  breaker admin stats             # everyone's latest scores`,
		Version:           version(),
		Args:              noArguments,
		SilenceErrors:     true,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
		PersistentPreRunE: func(*cobra.Command, []string) error {
			if noColor {
				a.console.SetColor(false)
			}
			return checkArgumentSizes()
		},
		RunE: func(command *cobra.Command, _ []string) error {
			if !a.console.Interactive() || !a.console.OutputIsTerminal() {
				return command.Help()
			}
			return a.needsStore(a.openMenu)(command, nil)
		},
	}
	flags := root.PersistentFlags()
	flags.StringVar(&a.sources.File, "config", "", "read the settings from `FILE`")
	flags.StringVar(&a.sources.Store, "store", "", "keep accounts and results in `FILE`")
	a.addEncodingFlag(root)
	flags.BoolVar(&noColor, "no-color", false, "print no colour")
	flags.BoolP("help", "h", false, "show this help")
	root.Flags().BoolP("version", "v", false, "print the version")

	root.SetOut(a.console)
	root.SetHelpFunc(printHelp)
	root.SetHelpCommand(newHelp())
	root.SetFlagErrorFunc(flagError)
	root.AddCommand(newPlay(a), newSolve(a), newPwgen(a), newCheck(a), newAudit(a), newAccount(a), newLeaderboard(a),
		newAdmin(a), newMenu(a), newServe(a), newTeach(a), newConfig(a), newCompletion())
	return root
}

// version is what the Go toolchain took from git: a tag, or a date and a commit.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
