package cmd

import (
	"fmt"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/classroom"
	"github.com/breaker/breaker/internal/dialog"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/roster"
	"github.com/breaker/breaker/internal/textfile"
)

// maxClassRow leaves room for the many columns of a school's export.
const maxClassRow = 16 << 10

type importOptions struct {
	layout         roster.Layout
	slips, address string
	dryRun         bool
}

func newImport(a *app) *cobra.Command {
	var opts importOptions
	command := &cobra.Command{
		Use:   "import FILE",
		Short: "Make an account for each pupil on a class list",
		Long: fmt.Sprintf(`FILE is CSV whose headers name a login, a whole name, or a first name and a
surname; or it has one name on each line. It holds up to %d pupils.

Either every account is made, or none. Run it again with more pupils on the
list, and it makes only theirs.`, roster.MaxPupils),
		Example: `  breaker admin import class.csv --dry-run
  breaker admin import class.csv --slips slips.html --address 192.168.1.20:8080
  breaker admin import class.csv --columns first=2,surname=1 --csv > logins.csv`,
		Args: cobra.MatchAll(arguments(1, 1), func(command *cobra.Command, _ []string) error {
			if opts.address != "" && opts.slips == "" {
				return usagef("--address needs --slips")
			}
			return notEmpty(command, "slips")
		}),
		RunE: a.needsAdmin(func(admin dialog.Admin, args []string) error {
			if err := a.importClass(admin.Class, args[0], opts); err != nil {
				return fmt.Errorf("no account was made: %w", err)
			}
			return nil
		}),
	}
	flags := command.Flags()
	flags.Func("columns", "find the names in `COLUMNS`: login, name, first or surname, each with = and a header or a number", func(text string) (err error) {
		opts.layout.Columns, err = roster.ParseColumns(text)
		return err
	})
	flags.BoolVar(&opts.layout.NoHeader, "no-header", false, "take the first row for a pupil")
	flags.StringVar(&opts.slips, "slips", "", "also write a page of slips to print, as `FILE`")
	flags.StringVar(&opts.address, "address", "", "put the `URL` to go to on the slips")
	flags.BoolVar(&opts.dryRun, "dry-run", false, "show the logins and change nothing")
	return a.addFormatFlags(command)
}

func (a *app) importClass(class classroom.Class, path string, opts importOptions) error {
	pupils, err := a.readClass(path, opts.layout)
	if err != nil {
		return err
	}
	if err := class.Plan(pupils); err != nil {
		return err
	}
	if opts.dryRun {
		a.printer.Logins(pupils)
		a.console.Notef("That was a dry run: nothing was changed.")
		return nil
	}
	return a.enroll(class, pupils, opts)
}

func (a *app) readClass(path string, layout roster.Layout) ([]roster.Pupil, error) {
	source, name, err := a.openInput(path)
	if err != nil {
		return nil, err
	}
	defer source.Close()
	pupils, titles, err := roster.Read(a.sources.Decoding.Lines(source, name, maxClassRow), layout)
	if err != nil {
		return nil, fmt.Errorf("cannot use %s: %w", name, err)
	}
	for _, line := range titles {
		a.console.Warnf("line %d: skipped as a title or header: %q", line.Number, prose.Shorten(line.Text))
	}
	return pupils, nil
}

func (a *app) enroll(class classroom.Class, pupils []roster.Pupil, opts importOptions) error {
	a.signals.start() // so that no partial file is left
	var hashed atomic.Int64
	stopProgress := a.console.Progress("passwords", &hashed)
	made, err := class.Import(a.console.Context(), pupils, classroom.Handout{
		SlipsFile: textfile.ExpandHome(opts.slips),
		Address:   opts.address,
		Hashed:    func() { hashed.Add(1) },
		Show: func() error {
			stopProgress()
			a.printer.Logins(pupils)
			return a.console.Err()
		},
	})
	stopProgress()
	if err != nil {
		return err
	}
	if made == 0 {
		a.console.Notef("Every pupil has an account already, so there are no new passwords and no slips.")
		return nil
	}
	a.console.Notef("Made %s. The passwords cannot be shown again.", prose.Count(made, "account", "accounts"))
	if opts.slips != "" {
		a.console.Notef("Open %s in a browser, print it, then delete it.", opts.slips)
	}
	return nil
}
