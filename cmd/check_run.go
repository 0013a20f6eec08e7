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
	"github.com/breaker/breaker/pkg/pwgen"
)

// maxPending bounds the passwords whose reports are in memory at once.
const maxPending = 1024

// A checkRun judges passwords in order, on all cores, as far as they have arrived.
type checkRun struct {
	checkOptions
	*stream
	judge    verdict.Judge
	verdicts report.Verdicts
	pending  []textfile.Line
	reports  [maxPending][]byte // their memory serves again
	// lowScores, fewBits and ruleBreakers count those that fail each gate.
	lowScores, fewBits, ruleBreakers atomic.Int64
	brokenRule                       atomic.Pointer[string] // one of those that were broken
}

// judgeAll prints a verdict on each password, and counts those that fail a gate.
func (r *checkRun) judgeAll(e *env, command *cobra.Command) error {
	judge, closeJudge, err := newJudge(e, command, r.judgeOptions)
	if err != nil {
		return err
	}
	defer closeJudge()
	if r.rules != "" {
		if judge.Rules, err = pwgen.ParseRules(r.rules); err != nil {
			return usage(err)
		}
	}
	r.judge = judge
	r.verdicts = r.printer.Verdicts(r.show)
	r.stream = newStream(e.console, e.console.Stdin(), "passwords", true)
	r.beforeWaiting = r.judgePending
	if r.quiet {
		r.stop()
	}
	err = r.feed(e.console, e.sources.Encoding)
	lastErr := r.judgePending()
	r.close()
	return cmp.Or(err, lastErr, e.console.Err())
}

// failure says which gate was not passed.
func (r *checkRun) failure() error {
	checked := int(r.done.Load())
	all := english.Plural(checked, "password", "passwords")
	switch {
	case checked == 0 && r.hasGate(): // an unset variable must not pass for a strong password
		return errors.New("there was no password to check")
	case r.ruleBreakers.Load() > 0:
		return fmt.Errorf("%d of %s broke a rule, such as %q", r.ruleBreakers.Load(), all, *r.brokenRule.Load())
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
	isExport := false // known only at the next line, since any one line may be a password
	for {
		line, err := lines.Next()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		case isExport:
			r.pending = nil
			err := usagef("this is a password manager's export, not a list of passwords")
			return prose.WithHint(err, "Run `breaker audit FILE` on it.")
		}
		isExport = vault.IsExport(line)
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
		if len(v.BrokenRules) > 0 {
			r.ruleBreakers.Add(1)
			r.brokenRule.Store(&v.BrokenRules[0])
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
