package cmd

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/report"
	"github.com/breaker/breaker/internal/textfile"
	"github.com/breaker/breaker/internal/vault"
	"github.com/breaker/breaker/internal/verdict"
)

// maxPending bounds the passwords whose reports are in memory at once.
const maxPending = 1024

type checkOptions struct {
	judgeOptions
	context []string
	show    bool
}

func newCheck(a *app) *cobra.Command {
	var opts checkOptions
	command := &cobra.Command{
		Use:   "check",
		Short: "Tell how easily a password can be guessed",
		Long: `The score runs from 0 to 4. The check knows eight languages, phrases, dates,
keyboards and the recipe of pwgen, and works offline. It asks for the password,
or reads one a line from stdin: an argument would end up in your shell's
history. For a password manager's export, use ` + "`breaker audit`.",
		Example: `  breaker check
  breaker pwgen newyorkcity 892 | breaker check --show
  breaker check --context lea.sample@school.example --breached pwned.txt
  breaker check --min-score 3 --json < passwords.txt`,
		Args:              noArguments,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, _ []string) error {
			return a.usingJudge(command, opts.judgeOptions, func(judge verdict.Judge) error { return a.check(judge, opts) })
		},
	}
	opts.addFlags(command, 0)
	command.Flags().StringArrayVar(&opts.context, "context", nil, "count the parts of `TEXT`, such as a name, as the first guesses; repeatable")
	command.Flags().BoolVar(&opts.show, "show", false, "print the password and its parts")
	return a.addJSONFlag(command)
}

// A checkRun judges passwords in order, on all cores, as far as they have arrived.
type checkRun struct {
	checkOptions
	*stream
	judge    verdict.Judge
	verdicts report.Verdicts
	pending  []textfile.Line
	reports  [maxPending][]byte // their memory serves again
	weak     atomic.Int64
}

func (a *app) check(judge verdict.Judge, opts checkOptions) error {
	run := &checkRun{checkOptions: opts, stream: a.newStream(a.console.Stdin(), "passwords", true), judge: judge, verdicts: a.printer.Verdicts(opts.show)}
	run.beforeWaiting = run.judgePending
	err := a.feed(run)
	lastErr := run.judgePending()
	run.close()
	switch checked, weak := int(run.done.Load()), run.weak.Load(); {
	case err != nil:
		return err
	case lastErr != nil:
		return lastErr
	case checked == 0 && opts.minScore > 0: // an unset variable must not pass for a strong password
		return errors.New("there was no password to check")
	case weak > 0:
		return fmt.Errorf("%d of %s scored below %d", weak, prose.Count(checked, "password", "passwords"), opts.minScore)
	}
	return nil
}

func (a *app) feed(run *checkRun) error {
	if a.console.InputIsTerminal() {
		password, err := a.console.AskPassword("Password to check:")
		if err != nil {
			return err
		}
		run.pending = []textfile.Line{{Text: password}}
		return nil
	}
	lines := a.sources.Decoding.Lines(bufio.NewReaderSize(run.stream, 64<<10), stdinName, textfile.MaxLine)
	for {
		line, err := lines.Next()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		case line.Number == 1 && vault.IsHeader(line.Text):
			return prose.WithHint(usagef("this is a password manager's export, not a list of passwords"), "Run `breaker audit FILE` on it.")
		}
		run.pending = append(run.pending, line)
		if len(run.pending) < maxPending {
			continue
		}
		if err := run.judgePending(); err != nil {
			return err
		}
	}
}

// judgePending leaves a failed write for the stream's next read to find.
func (r *checkRun) judgePending() error {
	lines, reports := r.pending, r.reports[:len(r.pending)]
	r.pending = r.pending[:0]
	err := verdict.OnAllCores(len(lines), func(i int) error {
		v, err := r.judge.Check(lines[i].Text, r.context...)
		if v.Score() < r.minScore {
			r.weak.Add(1)
		}
		reports[i] = r.verdicts.Append(reports[i][:0], lines[i].Number, v)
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
