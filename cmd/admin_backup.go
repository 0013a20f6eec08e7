package cmd

import (
	"errors"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/term/dialog"
	"github.com/breaker/breaker/internal/textfile"
	"github.com/breaker/breaker/pkg/accounts"
)

func newBackup(e *env) *cobra.Command {
	return &cobra.Command{
		Use:               "backup FILE",
		Short:             "Copy the store safely while others play",
		Example:           `  breaker admin backup "breaker-$(date +%F).db"`,
		Args:              arguments(1, 1),
		ValidArgsFunction: offerFile,
		PreRun:            func(*cobra.Command, []string) { e.copyIfFull = true },
		RunE: withAdmin(e, func(admin dialog.Admin, args []string) error {
			return runBackup(e, admin, args[0])
		}),
	}
}

func runBackup(e *env, admin dialog.Admin, path string) error {
	e.signals.start() // so that no partial file is left
	if err := admin.Class.Backup(e.console.Context(), textfile.ExpandHome(path)); err != nil {
		return err
	}
	e.console.Sayf("Backed up to %s", path)
	return nil
}

func newRestore(e *env) *cobra.Command {
	command := &cobra.Command{
		Use:   "restore FILE",
		Short: "Put a backup in the place of the store",
		Example: `  breaker admin restore backup.db
  breaker admin restore backup.db --yes`,
		Args:              arguments(1, 1),
		ValidArgsFunction: offerFile,
	}
	yes := addYesFlag(command, "restoring")
	command.RunE = withEngine(e, func(e *env, args []string) error { return runRestore(e, command, args[0], *yes) })
	return command
}

func runRestore(e *env, command *cobra.Command, file string, confirmed bool) error {
	restore := dialog.Restore{Console: e.console, File: file, Now: e.now(), IsConfirmed: confirmed}
	restore.Store = e.engine.Config.Storage.Path
	store, err := os.Stat(restore.Store)
	if errors.Is(err, fs.ErrNotExist) || err == nil && store.Size() == 0 {
		return restore.Recover(err == nil)
	}
	err = withAdmin(e, func(admin dialog.Admin, _ []string) error {
		e.signals.start() // so that a restore that has been made is reported
		return restore.Into(admin.Class)
	})(command, nil)
	if !errors.Is(err, accounts.ErrDamaged) {
		return err
	}
	e.close()
	return restore.Recover(true)
}
