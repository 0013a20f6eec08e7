package cmd

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"runtime/debug"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/password/vault"
	"github.com/breaker/breaker/internal/password/verdict"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/records"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/internal/term/report"
	"github.com/breaker/breaker/internal/textfile"
	"github.com/breaker/breaker/pkg/pwgen"
)

// maxPending bounds the passwords whose verdicts are in memory at once.
const maxPending = 1024

// A checkRun judges passwords in order, on all cores, as far as they have arrived.
type checkRun struct {
	checkOptions
	*stream
	printer report.Printer
	judge   verdict.Judge
	pending []textfile.Line
	// lowScores, fewBits and ruleBreakers count the passwords that fail each gate.
	lowScores, fewBits, ruleBreakers int
	last                             verdict.Verdict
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
	if r.words == "" { // the heap is then so small that most collections would be wasted
		defer debug.SetGCPercent(debug.SetGCPercent(400))
	}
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
	case r.ruleBreakers > 0:
		return fmt.Errorf("%d of %s broke a rule", r.ruleBreakers, all)
	case r.lowScores > 0:
		return fmt.Errorf("%d of %s scored below %d", r.lowScores, all, r.minScore)
	case r.fewBits > 0:
		return fmt.Errorf("%d of %s had fewer than %g bits", r.fewBits, all, r.minBits)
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

// judgePending judges the passwords that have been read, and prints the verdicts in order.
// It leaves a failed write for the stream's next read to find.
func (r *checkRun) judgePending() error {
	lines := r.pending
	r.pending = r.pending[:0]
	verdicts := make([]verdict.Verdict, len(lines))
	err := verdict.OnAllCores(len(lines), func(i int) (err error) {
		verdicts[i], err = r.judge.Check(lines[i].Text, r.context...)
		return err
	})
	if err != nil {
		return err
	}
	encoder := records.NewEncoder(r.out)
	renderer := r.printer.Verdicts(r.show)
	for i, v := range verdicts {
		r.countFailures(v)
		r.last = v
		if r.printer.JSON {
			_ = encoder.Encode(records.NewVerdict(max(lines[i].Number, 1), v, r.show))
		} else if !r.quiet {
			_, _ = r.out.WriteString(renderer.Text(lines[i].Number, v))
		}
	}
	r.done.Add(int64(len(lines)))
	return nil
}

func (r *checkRun) countFailures(v verdict.Verdict) {
	if v.Score() < r.minScore {
		r.lowScores++
	}
	if v.Bits() < r.minBits {
		r.fewBits++
	}
	if len(v.Faults) > 0 {
		r.ruleBreakers++
	}
}
