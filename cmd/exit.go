package cmd

import (
	"errors"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/internal/term/dialog"
	"github.com/breaker/breaker/internal/textfile"
)

const (
	exitDone   = 0
	exitFailed = 1
	exitUsage  = 2
	exitDenied = 4
)

const encodingHint = `Save the file as "CSV UTF-8" or as text in UTF-8, or pass --encoding NAME: ` +
	"windows-1252 for Western Europe, windows-1250 for Central Europe, windows-1251 for Cyrillic."

// errReported is a failure that the command has already explained.
var errReported = errors.New("already reported")

// A noVerdict is the error of a gate that could not run. Its exit code is not 1,
// which would say that a password failed.
type noVerdict struct{ error }

func (e noVerdict) Unwrap() error { return e.error }

// exit closes the console, reports err and returns the exit code.
func exit(c *console.Console, command *cobra.Command, err error) int {
	trouble := c.Close()
	if err == nil || errors.Is(err, dialog.ErrLeft) {
		err = trouble
	}
	if errors.Is(err, textfile.ErrEncoding) {
		err = prose.WithHint(err, encodingHint)
	}
	misused := prose.KindOf(err) == prose.Misused
	if misused && prose.HintOf(err) == "" {
		err = prose.WithHint(err, "Run `"+command.CommandPath()+" --help` for examples.")
	}
	signal, signalled := asSignal(trouble)
	causedBySignal := signalled && (errors.Is(err, trouble) || errors.Is(err, console.ErrNoAnswer))
	if err != nil && !causedBySignal && !errors.Is(err, errReported) {
		c.Fail(err)
	}
	_, lacksVerdict := errors.AsType[noVerdict](err)
	switch {
	case signalled:
		return signal.exitCode()
	case err == nil:
		return exitDone
	case misused, lacksVerdict:
		return exitUsage
	case prose.KindOf(err) == prose.Denied:
		return exitDenied
	}
	return exitFailed
}

// asSignal also knows the signals for which the console's ways of ending stand.
func asSignal(cause error) (caughtSignal, bool) {
	switch {
	case errors.Is(cause, console.ErrInterrupted):
		return caughtSignal(syscall.SIGINT), true
	case errors.Is(cause, console.ErrHungUp):
		return caughtSignal(syscall.SIGHUP), true
	case errors.Is(cause, console.ErrClosedPipe):
		return caughtSignal(syscall.SIGPIPE), true
	}
	return errors.AsType[caughtSignal](cause)
}
