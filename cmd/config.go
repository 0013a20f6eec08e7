package cmd

import (
	"errors"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/term/console"
)

func newConfig(a *app) *cobra.Command {
	return group("config", "Show the settings, or start a file of your own",
		`Flags beat BREAKER_* variables, which beat your file, which beats the defaults.
Your file is --config, else $BREAKER_CONFIG, else breaker/config.yaml in your
config folder. It needs only the keys that it changes.`,
		`  breaker config init
  breaker config show`,
		a.addJSONFlag(&cobra.Command{
			Use:     "show",
			Short:   "Print the settings in force",
			Example: "  BREAKER_BREAKER_BOARD_SIZE=20 breaker config show",
			Args:    noArguments,
			RunE: a.needsConfig(func([]string) error {
				if !a.printer.JSON {
					return a.config.WriteYAML(a.console)
				}
				a.printer.Document(a.config)
				return nil
			}),
		}),
		a.addJSONFlag(&cobra.Command{
			Use:     "path",
			Short:   "Print where the config and the store are",
			Long:    "Neither file need exist yet.",
			Example: "  breaker config path",
			Args:    noArguments,
			RunE:    func(*cobra.Command, []string) error { return a.showPaths() },
		}),
		&cobra.Command{
			Use:   "init",
			Short: "Write the defaults, with comments, as your file",
			Long:  "An existing file is never overwritten.",
			Example: `  breaker config init
  breaker config init --config class.yaml`,
			Args: noArguments,
			RunE: func(*cobra.Command, []string) error {
				if err := a.sources.Init(); err != nil {
					return err
				}
				path, _ := a.sources.Path()
				a.console.Sayf("Wrote %s", path)
				return nil
			},
		})
}

func (a *app) showPaths() error {
	path, _ := a.sources.Path()
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		a.sources.File = os.DevNull // here alone, a named file may be one still to be written
	}
	if err := a.loadConfig(); err != nil {
		return err
	}
	if a.printer.JSON {
		a.printer.Document(map[string]string{"config": path, "store": a.config.Storage.Path})
		return nil
	}
	a.console.Printf("config  %s\nstore   %s", console.Escape(path), console.Escape(a.config.Storage.Path))
	return nil
}
