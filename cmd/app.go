package cmd

import (
	"context"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/config"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/internal/term/dialog"
	"github.com/breaker/breaker/internal/term/report"
)

// An app is what the commands of one run share. A shell loop pays for start-up
// each time, so the config and the store wait until a command asks for them.
type app struct {
	console  *console.Console
	signals  *signalCatcher
	sources  config.Sources
	printer  report.Printer  // its format is set by --json and --csv
	accounts dialog.Accounts // its store and engine are set by openStore
	config   *config.Config  // set by loadConfig
	lockWait lockWait
}

func newApp(defaults string) *app {
	ctx, cancel := context.WithCancelCause(context.Background())
	c := console.New(ctx, os.Stdin, os.Stdout, os.Stderr)
	signals := &signalCatcher{cancel: cancel, forceExit: func(code int) {
		c.RestoreTerminal()
		os.Exit(code)
	}}
	c.BeforeAsking = signals.start
	return &app{
		console:  c,
		signals:  signals,
		sources:  config.Sources{Defaults: defaults},
		printer:  report.Printer{Console: c},
		accounts: dialog.Accounts{Console: c},
		lockWait: lockWait{console: c, limit: commandPatience},
	}
}

type runFunc = func(*cobra.Command, []string) error

// needsConfig makes a command of a function that needs the settings.
func (a *app) needsConfig(run func(args []string) error) runFunc {
	return func(_ *cobra.Command, args []string) error {
		if err := a.loadConfig(); err != nil {
			return err
		}
		return run(args)
	}
}

func (a *app) loadConfig() (err error) {
	if a.config, err = a.sources.Load(); err != nil {
		return usage(prose.WithHint(err, "Run `breaker config --help` to see where settings come from."))
	}
	return nil
}

// engine requires the settings.
func (a *app) engine() *play.Engine {
	return &play.Engine{Config: a.config, Lists: a.lists(), Now: time.Now}
}
