package cmd

import (
	"github.com/spf13/cobra"
)

type checkOptions struct {
	judgeOptions
	context []string
	show    bool
	quiet   bool
	minBits float64
	rules   string
}

func newCheck(e *env) *cobra.Command {
	var opts checkOptions
	command := &cobra.Command{
		Use:   "check",
		Short: "Tell how easily a password can be guessed",
		Example: `  breaker check
  breaker pwgen newyorkcity 892 | breaker check --show
  breaker check --context lea.sample@school.example --breached pwned.txt
  breaker check --min-score 3 --json < passwords.txt
  breaker check -q --rules 'required: digit; allowed: ascii-printable'`,
		Args: checkedBy(noArguments, opts.check),
		RunE: func(command *cobra.Command, _ []string) error { return runCheck(e, command, opts) },
	}
	opts.addFlags(command, 0)
	const contextUsage = "count the parts of `TEXT`, such as a name, as the first guesses; repeatable"
	flags := command.Flags()
	flags.StringArrayVar(&opts.context, "context", nil, contextUsage)
	flags.BoolVar(&opts.show, "show", false, "print the password and its parts")
	flags.Float64Var(&opts.minBits, "min-bits", 0, "exit 1 if any password takes fewer than 2^`N` guesses")
	const rulesUsage = "exit 1 if any password breaks the rules in `TEXT`; see breaker help rules"
	flags.StringVar(&opts.rules, "rules", "", rulesUsage)
	flags.BoolVarP(&opts.quiet, "quiet", "q", false, "with one of those gates, let the exit code be the only answer")
	addJSONFlag(e, command)
	excludeEachOther(command, "quiet", "json")
	excludeEachOther(command, "quiet", "show")
	return command
}

func (o *checkOptions) check(command *cobra.Command) error {
	const mostBits = 1000
	isInRange := o.minBits >= 0 && o.minBits <= mostBits // which NaN is not
	if !isInRange {
		return usagef("--min-bits must be from 0 to %d", mostBits)
	}
	if o.quiet && !o.hasGate() {
		return usagef("-q needs --min-score, --min-bits or --rules: without one, every password would pass")
	}
	return notEmpty(command, "rules")
}

// hasGate reports whether the exit code is an answer about the passwords.
func (o *checkOptions) hasGate() bool { return o.minScore > 0 || o.minBits > 0 || o.rules != "" }

func runCheck(e *env, command *cobra.Command, opts checkOptions) error {
	run := &checkRun{checkOptions: opts, printer: e.printer}
	err := run.judgeAll(e, command)
	if err != nil && opts.hasGate() {
		return noVerdict{err}
	}
	if err != nil {
		return err
	}
	failure := run.failure()
	switch {
	case failure == nil:
		return nil
	case opts.quiet:
		return errReported
	case run.done.Load() == 1: // as from a sign-up form, which shows this line as it is
		e.console.Warnf("%s", run.last.Refusal())
		return errReported
	}
	return failure
}
