package cmd

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"sync/atomic"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/password/vault"
	"github.com/breaker/breaker/internal/password/verdict"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/internal/term/report"
	"github.com/breaker/breaker/internal/textfile"
)

// maxPending bounds the passwords whose reports are in memory at once.
const maxPending = 1024

type checkOptions struct {
	judgeOptions
	context []string
	show    bool
	quiet   bool
	minBits float64
	printer *report.Printer
}

func newCheck(e *env) *cobra.Command {
	var opts checkOptions
	command := &cobra.Command{
		Use:   "check",
		Short: "Tell how easily a password can be guessed",
		Long: `The score runs from 0 to 4. Strong is a step above: a year at 10 billion guesses
a second, or 58.1 bits. The check knows eight languages, sentences, famous
names, dates, keyboards and the recipe of pwgen, and works offline. It asks for
the password, or reads one a line from stdin: an argument would end up in your
shell's history. For a password manager's export, use ` + "`breaker audit`.",
		Example: `  breaker check
  breaker pwgen newyorkcity 892 | breaker check --show
  breaker check --context lea.sample@school.example --breached pwned.txt
  breaker check --min-score 3 --json < passwords.txt
  breaker check --min-bits 60 -q < passwords.txt`,
		Args:              checkedBy(noArguments, opts.check),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, _ []string) error {
			check := func(judge verdict.Judge) error { return runCheck(e, judge, opts) }
			return usingJudge(e, command, opts.judgeOptions, check)
		},
	}
	opts.addFlags(command, 0)
	const contextUsage = "count the parts of `TEXT`, such as a name, as the first guesses; repeatable"
	flags := command.Flags()
	flags.StringArrayVar(&opts.context, "context", nil, contextUsage)
	flags.BoolVar(&opts.show, "show", false, "print the password and its parts")
	flags.Float64Var(&opts.minBits, "min-bits", 0, "exit 1 if any password takes fewer than 2^`N` guesses")
	flags.BoolVarP(&opts.quiet, "quiet", "q", false, "print nothing: the exit code is the answer")
	opts.printer = addJSONFlag(command, e.console)
	command.MarkFlagsMutuallyExclusive("quiet", "json")
	command.MarkFlagsMutuallyExclusive("quiet", "show")
	return command
}

func (o *checkOptions) check(*cobra.Command) error {
	const mostBits = 1000
	isInRange := o.minBits >= 0 && o.minBits <= mostBits // which NaN is not
	if !isInRange {
		return usagef("--min-bits must be from 0 to %d", mostBits)
	}
	return nil
}

// A checkRun judges passwords in order, on all cores, as far as they have arrived.
type checkRun struct {
	checkOptions
	*stream
	judge    verdict.Judge
	verdicts report.Verdicts
	pending  []textfile.Line
	reports  [maxPending][]byte // their memory serves again
	// lowScores and fewBits count those that fail each gate.
	lowScores, fewBits atomic.Int64
}

func runCheck(e *env, judge verdict.Judge, opts checkOptions) error {
	run := &checkRun{checkOptions: opts, judge: judge, verdicts: opts.printer.Verdicts(opts.show)}
	run.stream = newStream(e.console, e.console.Stdin(), "passwords", true)
	run.beforeWaiting = run.judgePending
	if opts.quiet {
		run.stop()
	}
	err := run.feed(e.console, e.sources.Encoding)
	lastErr := run.judgePending()
	run.close()
	if err := cmp.Or(err, lastErr); err != nil {
		return err
	}
	failure := run.failure()
	if failure != nil && opts.quiet {
		return errReported
	}
	return failure
}

// failure says which gate was not passed.
func (r *checkRun) failure() error {
	checked := int(r.done.Load())
	all := english.Plural(checked, "password", "passwords")
	hasGate := r.minScore > 0 || r.minBits > 0
	switch {
	case checked == 0 && hasGate: // an unset variable must not pass for a strong password
		return errors.New("there was no password to check")
	case r.lowScores.Load() > 0:
		return fmt.Errorf("%d of %s scored below %d", r.lowScores.Load(), all, r.minScore)
	case r.fewBits.Load() > 0:
		return fmt.Errorf("%d of %s had fewer than %g bits", r.fewBits.Load(), all, r.minBits)
	}
	return nil
}

// feed asks for one password on a terminal, or else reads them from stdin.
func (r *checkRun) feed(c *console.Console, encoding textfile.Encoding) error {
	if c.InputIsTerminal() {
		password, err := c.AskPassword("Password to check:")
		if err != nil {
			return err
		}
		r.pending = []textfile.Line{{Text: password}}
		return nil
	}
	lines := encoding.Lines(bufio.NewReaderSize(r.stream, 64<<10), textfile.MaxLine)
	for {
		line, err := lines.Next()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		case vault.IsExport(line):
			r.pending = nil
			err := usagef("this is a password manager's export, not a list of passwords")
			return prose.WithHint(err, "Run `breaker audit FILE` on it.")
		}
		r.pending = append(r.pending, line)
		if len(r.pending) < maxPending {
			continue
		}
		if err := r.judgePending(); err != nil {
			return err
		}
	}
}

// judgePending leaves a failed write for the stream's next read to find.
func (r *checkRun) judgePending() error {
	lines := r.pending
	reports := r.reports[:len(lines)]
	r.pending = r.pending[:0]
	err := verdict.OnAllCores(len(lines), func(i int) error {
		v, err := r.judge.Check(lines[i].Text, r.context...)
		if v.Score() < r.minScore {
			r.lowScores.Add(1)
		}
		if v.Bits() < r.minBits {
			r.fewBits.Add(1)
		}
		if !r.quiet {
			reports[i] = r.verdicts.Append(reports[i][:0], lines[i].Number, v)
		}
		return err
	})
	if err != nil {
		return err
	}
	for _, text := range reports {
		_, _ = r.out.Write(text)
	}
	r.done.Add(int64(len(lines)))
	return nil
}
