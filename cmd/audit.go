package cmd

import (
	"errors"
	"fmt"
	"sync/atomic"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/password/breach"
	"github.com/breaker/breaker/internal/password/vault"
	"github.com/breaker/breaker/internal/password/verdict"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/textfile"
)

type auditOptions struct {
	judgeOptions
	layout textfile.Layout
}

func newAudit(e *env) *cobra.Command {
	var opts auditOptions
	command := &cobra.Command{
		Use:   "audit FILE",
		Short: "Find the weak and reused passwords in a vault",
		Example: `  breaker audit export.csv
  breaker audit export.json --breached pwnedpasswords --json
  breaker audit other.csv --columns name=2,username=3,password=4,url=5`,
		Args: checkedBy(arguments(1, 1), func(*cobra.Command) error {
			if opts.layout.NoHeader && opts.layout.Columns == nil {
				return usagef("--no-header needs --columns")
			}
			return nil
		}),
		ValidArgsFunction: offerFile,
		RunE: func(command *cobra.Command, args []string) error {
			judge, closeJudge, err := newJudge(e, command, opts.judgeOptions)
			if err != nil {
				return noVerdict{err}
			}
			defer closeJudge()
			return runAudit(e, judge, args[0], opts)
		},
	}
	opts.addFlags(command, 3)
	const columnsUsage = "say which `COLUMNS` hold the password, name, url, username and email, " +
		"as in password=4,name=Site"
	command.Flags().Func("columns", columnsUsage, func(text string) (err error) {
		opts.layout.Columns, err = vault.ParseColumns(text)
		return err
	})
	const noHeaderUsage = "with --columns, take the first row for an entry"
	command.Flags().BoolVar(&opts.layout.NoHeader, "no-header", false, noHeaderUsage)
	return addJSONFlag(e, command)
}

func runAudit(e *env, judge verdict.Judge, path string, opts auditOptions) error {
	source, name, err := openInput(e.console, path)
	if err != nil {
		return err
	}
	defer source.Close()
	run := vault.Options{Layout: opts.layout, Encoding: e.sources.Encoding, Judge: judge, MinScore: opts.minScore}
	run.Done = new(atomic.Int64)
	stopProgress := e.console.Progress("entries", run.Done)
	audit, err := vault.Run(source, run)
	stopProgress()
	if errors.Is(err, breach.ErrUnusable) {
		return noVerdict{err}
	}
	if errors.Is(err, vault.ErrNoHeader) {
		err = prose.WithHint(err, "Name the columns, as in --columns name=2,username=3,password=4,url=5. "+
			"For a plain list of passwords, use `breaker check`.")
	}
	if err != nil {
		return fmt.Errorf("cannot audit %s: %w", name, err)
	}
	todo := audit.Todo()
	e.printer.Audit(audit, todo)
	e.console.Warnf("Now delete the export: it holds your passwords as plain text.")
	if todo.ToChange() > 0 {
		all := english.Plural(todo.Accounts, "password", "passwords")
		return fmt.Errorf("%d of %s should be changed", todo.ToChange(), all)
	}
	return nil
}
