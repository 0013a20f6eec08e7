// Package cmd is breaker's command line: it turns flags into calls, and errors
// into exit codes. It is not a library.
package cmd

import (
	"cmp"
	"io"
	"runtime/debug"
	"time"

	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/textfile"
)

// A Process is what one run of the command line is given.
type Process struct {
	Args           []string // without the program's name
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Now            func() time.Time
	Defaults       string // the text of config.yaml
}

// Execute runs a command line and returns its exit code.
func Execute(p Process) int {
	cobra.MousetrapHelpText = "" // on Windows, a double click opens the menu
	e := newEnv(p)
	root := newRoot(e)
	root.SetArgs(p.Args)
	command, err := root, checkArgumentSizes(p.Args)
	if err == nil {
		command, err = root.ExecuteC()
	}
	err = cmp.Or(checkSubcommand(command), err)
	e.close()
	return exit(e.console, command, err)
}

// Tree returns the commands, for generating their documentation.
func Tree() *cobra.Command { return newRoot(newEnv(Process{})) }

func newRoot(e *env) *cobra.Command {
	var noColor, plain bool
	root := &cobra.Command{
		Use:   "breaker",
		Short: "Games about passwords, a password generator and a strength check",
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
		PersistentPreRun: func(*cobra.Command, []string) {
			if noColor {
				e.console.UseNoColor()
			}
			if plain {
				e.console.UsePlainLines()
			}
		},
		RunE: func(command *cobra.Command, _ []string) error {
			if !e.console.Interactive() || !e.console.OutputIsTerminal() {
				return command.Help()
			}
			return withStore(e, runOwnMenu)(command, nil)
		},
	}
	flags := root.PersistentFlags()
	flags.StringVar(&e.sources.File, "config", "", "read the settings from `FILE`")
	flags.StringVar(&e.sources.Store, "store", "", "keep accounts and results in `FILE`")
	const encodingUsage = "read your files in the encoding `NAME`, such as windows-1252"
	flags.Func("encoding", encodingUsage, func(name string) (err error) {
		e.sources.Encoding, err = textfile.NamedEncoding(name)
		return err
	})
	flags.BoolVar(&noColor, "no-color", false, "print no colour")
	flags.BoolVar(&plain, "plain", false, "use plain lines, as for a screen reader")
	flags.BoolP("help", "h", false, "show this help")
	root.Flags().BoolP("version", "v", false, "print the version")

	root.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	completeFileFlags(root, "config", "store")
	root.SetOut(e.console)
	root.SetHelpFunc(printHelp)
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return usage(err) })
	root.AddCommand(newPlay(e), newSolve(e), newPwgen(e), newCheck(e), newAudit(e), newAccount(e), newLeaderboard(e),
		newAdmin(e), newMenu(e), newServe(e), newTeach(e), newConfig(e), newCompletion())
	addHelpCommand(root)
	return root
}

// version is what the Go toolchain took from git: a tag, or a date and a commit.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
