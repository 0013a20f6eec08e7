package cmd

import (
	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/term/dialog"
)

func newAdmin(e *env) *cobra.Command {
	return addPasswordStdinFlag(group("admin", "Look after the players, their results and the store",
		`  breaker admin stats
  breaker admin import class.csv --slips slips.html
  breaker admin players --csv --password-stdin < password.txt`,
		newAdminInit(e),
		&cobra.Command{
			Use:   "reset NAME",
			Short: "Give a player a new password, and unblock them",
			Example: `  breaker admin reset alice
  breaker admin reset alice --password-stdin < two-passwords.txt`,
			Args: cobra.MatchAll(arguments(1, 1), requireNameInScripts),
			RunE: withAdmin(e, func(admin dialog.Admin, args []string) error { return admin.Reset(args[0]) }),
		},
		newBackup(e), newRestore(e),
		newImport(e), newChallenge(e), newBlock(e), newDelete(e), newUnblock(e), newAdminStats(e), newPlayers(e)))
}

func newAdminInit(e *env) *cobra.Command {
	command := &cobra.Command{
		Use:   "init",
		Short: "Set the admin's password, or replace a forgotten one",
		Example: `  breaker admin init
  breaker admin init --reset`,
		Args: noArguments,
	}
	reset := command.Flags().Bool("reset", false, "replace the password without asking for the old one")
	command.RunE = withStore(e, func(_ *env, a dialog.Accounts, _ []string) error {
		if *reset {
			return a.ResetAdmin()
		}
		if _, err := a.InitAdmin(); err != nil {
			return err
		}
		a.Console.Sayf("The admin is set up in the store %s", a.Store.Path())
		return nil
	})
	return command
}

func newBlock(e *env) *cobra.Command {
	return asSetBlocked(e, true, "take every player", &cobra.Command{
		Use:   "block [NAME ...]",
		Short: "Shut players out, so that they can be deleted",
		Example: `  breaker admin block bob
  breaker admin block --all`,
	})
}

// asSetBlocked gives a command the work of blocking, or of unblocking.
func asSetBlocked(e *env, blocked bool, allUsage string, command *cobra.Command) *cobra.Command {
	all := addAllFlag(command, allUsage)
	command.RunE = withAdmin(e, func(admin dialog.Admin, names []string) error {
		return admin.SetBlocked(dialog.Selection{Names: names, All: *all}, blocked)
	})
	return command
}

func newDelete(e *env) *cobra.Command {
	command := &cobra.Command{
		Use:   "delete [NAME ...]",
		Short: "Delete blocked players and their results",
		Example: `  breaker admin delete
  breaker admin delete bob carol --yes
  breaker admin delete --all --yes`,
	}
	all := addAllFlag(command, "take every blocked player")
	yes := addYesFlag(command, "deleting")
	command.RunE = withAdmin(e, func(admin dialog.Admin, names []string) error {
		return admin.Delete(dialog.Selection{Names: names, All: *all}, *yes)
	})
	return command
}

func newUnblock(e *env) *cobra.Command {
	return asSetBlocked(e, false, "take every blocked player", &cobra.Command{
		Use:   "unblock [NAME ...]",
		Short: "Let blocked players sign in again",
		Example: `  breaker admin unblock bob
  breaker admin unblock --all`,
	})
}

// addAllFlag makes a command take names or --all.
func addAllFlag(command *cobra.Command, usage string) (all *bool) {
	all = command.Flags().Bool("all", false, usage)
	command.Args = func(_ *cobra.Command, names []string) error {
		switch {
		case *all && len(names) > 0:
			return usagef("give names or --all, not both")
		case isScripted(command) && !*all && len(names) == 0:
			return usagef("--password-stdin needs names or --all, since nothing can be asked")
		}
		return nil
	}
	return all
}

// addYesFlag is for a command that has its Args, and asks before doing something.
func addYesFlag(command *cobra.Command, doing string) (yes *bool) {
	yes = command.Flags().BoolP("yes", "y", false, "do not ask before "+doing)
	command.Args = checkedBy(command.Args, func(*cobra.Command) error {
		if isScripted(command) && !*yes {
			return usagef("--password-stdin needs --yes, since nothing can be asked")
		}
		return nil
	})
	return yes
}
