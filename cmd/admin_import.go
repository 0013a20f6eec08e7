package cmd

import (
	"errors"
	"fmt"
	"sync/atomic"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/class/roster"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/term/dialog"
	"github.com/breaker/breaker/internal/textfile"
)

type importOptions struct {
	list           classroom.ClassList
	slips, address string
	dryRun, yes    bool
}

func newImport(e *env) *cobra.Command {
	var opts importOptions
	command := &cobra.Command{
		Use:   "import FILE",
		Short: "Make an account for each pupil on a class list",
		Example: `  breaker admin import class.csv --dry-run
  breaker admin import class.csv --slips slips.html --address host:8080
  breaker admin import class.csv --columns name=2 --csv > logins.csv`,
		Args:              checkedBy(arguments(1, 1), opts.check),
		ValidArgsFunction: offerFile,
		RunE: withAdmin(e, func(admin dialog.Admin, args []string) error {
			err := runImport(e, admin, args[0], opts)
			if err != nil && !errors.Is(err, classroom.ErrSlipsLost) {
				return fmt.Errorf("no account was made: %w", err)
			}
			return err
		}),
	}
	const columnsUsage = "say which `COLUMNS` hold the login, name, first, surname, id and email, " +
		"as in name=2,id=Number"
	flags := command.Flags()
	flags.Func("columns", columnsUsage, func(text string) (err error) {
		opts.list.Columns, err = roster.ParseColumns(text)
		return err
	})
	flags.BoolVar(&opts.list.NoHeader, "no-header", false, "take the first row for a pupil")
	flags.StringVar(&opts.list.Sheet, "sheet", "", "read the workbook's sheet `NAME`, not the one that was open")
	flags.StringVar(&opts.slips, "slips", "", "also write a page of slips to print, as `FILE`")
	flags.StringVar(&opts.address, "address", "", "print `URL` on the slips as the class's address")
	flags.BoolVar(&opts.dryRun, "dry-run", false, "show the logins and change nothing")
	flags.BoolVarP(&opts.yes, "yes", "y", false, "ask nothing, and take the cautious answer to each doubt")
	completeFileFlags(command, "slips")
	return addFormatFlags(e, command)
}

func (o *importOptions) check(command *cobra.Command) error {
	if o.address != "" && o.slips == "" {
		return usagef("--address needs --slips")
	}
	return notEmpty(command, "slips", "sheet")
}

func runImport(e *env, admin dialog.Admin, path string, opts importOptions) error {
	source, name, err := openInput(e.console, path)
	if err != nil {
		return err
	}
	defer source.Close()
	opts.list.Source = source
	opts.list.Encoding = e.sources.Encoding
	plan, err := admin.Class.Plan(opts.list)
	if note := plan.Sheet.Note(); len(plan.Sheet.Others) > 0 {
		e.console.Warnf("%s Choose another sheet with --sheet NAME.", note)
	} else if note != "" {
		e.console.Warnf("%s", note)
	}
	if err != nil {
		return fmt.Errorf("cannot use %s: %w", name, withImportHint(err))
	}
	if plan, err = settleUnknowns(admin, plan, opts.yes); err != nil {
		return err
	}
	if plan, err = settleDoubts(admin, plan, opts.yes); err != nil {
		return err
	}
	for _, note := range plan.Notes {
		e.console.Warnf("%s", note)
	}
	if err := plan.Check(); err != nil {
		return err
	}
	if opts.dryRun {
		e.printer.Logins(plan.Pupils)
		e.console.Notef("That was a dry run: nothing was changed.")
		return nil
	}
	return enroll(e, admin.Class, plan, opts)
}

func settleUnknowns(admin dialog.Admin, plan classroom.Plan, isCautious bool) (classroom.Plan, error) {
	const remedy = "To take such rows all the same, answer the question on a terminal, without --yes or " +
		`--password-stdin. Or change those cells to "Student", or delete that column.`
	switch {
	case len(plan.Unknowns) == 0:
		return plan, nil
	case isCautious:
		admin.Console.Warnf("Rows with a role or a state that breaker does not know are left out. %s", remedy)
		return plan.Admit(nil)
	case admin.CanAsk():
		return admin.SettleUnknowns(plan)
	}
	for _, unknown := range plan.Unknowns {
		admin.Console.Warnf("%s", unknown)
	}
	return plan, prose.WithHint(plan.Check(), "Add --yes to leave those rows out. "+remedy)
}

func settleDoubts(admin dialog.Admin, plan classroom.Plan, isCautious bool) (classroom.Plan, error) {
	switch {
	case isCautious || len(plan.Doubts) == 0:
		return plan.Cautiously(), nil
	case admin.CanAsk():
		return admin.SettleDoubts(plan)
	}
	for _, doubt := range plan.Doubts {
		admin.Console.Warnf("%s", doubt)
	}
	return plan, prose.WithHint(classroom.ErrDoubts, "Run this on a terminal to answer each doubt. "+
		"Or add --yes, which takes the pupil of the very same name, or else makes a new account.")
}

func withImportHint(err error) error {
	unclear, isUnclear := errors.AsType[*roster.UnclearError](err)
	switch {
	case !isUnclear:
		return err
	case len(unclear.Headings) == 1:
		return prose.WithHint(err, "Give --columns 1 to skip the first line, or --no-header if it is a pupil.")
	}
	return prose.WithHint(err, "Choose with --columns, as in --columns first=2,surname=1 or name=1,login=3. "+
		"Add --no-header if the first row is a pupil.")
}

func enroll(e *env, class classroom.Class, plan classroom.Plan, opts importOptions) error {
	e.signals.start() // so that no partial file is left
	var hashed atomic.Int64
	stopProgress := e.console.Progress("passwords", &hashed)
	slips, err := class.Import(e.console.Context(), plan, classroom.Handout{
		SlipsFile: textfile.ExpandHome(opts.slips),
		Address:   opts.address,
		Hashed:    func() { hashed.Add(1) },
		Show: func(pupils []roster.Pupil) error {
			stopProgress()
			e.printer.Logins(pupils)
			return e.console.Err()
		},
	})
	stopProgress()
	if err != nil {
		return err
	}
	if len(slips) == 0 {
		e.console.Notef("Every pupil has an account already, so there are no new passwords and no slips.")
		return nil
	}
	e.console.Notef("Made %s. The passwords cannot be shown again.", english.Plural(len(slips), "account", "accounts"))
	if opts.slips != "" {
		e.console.Notef("Open %s in a browser, print it, then delete it.", opts.slips)
	}
	return nil
}
