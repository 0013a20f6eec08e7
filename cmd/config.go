package cmd

import (
	"errors"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/term/console"
)

func newConfig(e *env) *cobra.Command {
	return group("config", "Show the settings, or start a file of your own",
		`  breaker config init
  breaker config show`,
		addJSONFlag(e, &cobra.Command{
			Use:     "show",
			Short:   "Print the settings in force",
			Example: "  BREAKER_BREAKER_BOARD_SIZE=20 breaker config show",
			Args:    noArguments,
			RunE:    withEngine(e, runConfigShow),
		}),
		addJSONFlag(e, &cobra.Command{
			Use:     "path",
			Short:   "Print where the config and the store are",
			Example: "  breaker config path",
			Args:    noArguments,
			RunE:    func(*cobra.Command, []string) error { return runConfigPath(e) },
		}),
		&cobra.Command{
			Use:   "init",
			Short: "Write the defaults, with comments, as your file",
			Example: `  breaker config init
  breaker config init --config class.yaml`,
			Args: noArguments,
			RunE: func(*cobra.Command, []string) error {
				if err := e.sources.Init(); err != nil {
					return err
				}
				path, _ := e.sources.Path()
				e.console.Sayf("Wrote %s", path)
				return nil
			},
		})
}

func runConfigShow(e *env, _ []string) error {
	if !e.printer.JSON {
		return e.engine.Config.WriteYAML(e.console)
	}
	e.printer.Document(e.engine.Config)
	return nil
}

func runConfigPath(e *env) error {
	path, _ := e.sources.Path()
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		e.sources.File = os.DevNull // here alone, a named file may be one still to be written
	}
	if err := e.loadEngine(); err != nil {
		return err
	}
	store := e.engine.Config.Storage.Path
	if e.printer.JSON {
		e.printer.Document(map[string]string{"config": path, "store": store})
		return nil
	}
	e.console.Printf("config  %s\nstore   %s", console.Escape(path), console.Escape(store))
	return nil
}
