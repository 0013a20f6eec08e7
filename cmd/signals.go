package cmd

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// grace is how long the program may take to finish after a signal.
const grace = 10 * time.Second

// A caughtSignal is the cause of a context that a signal ended.
type caughtSignal syscall.Signal

func (s caughtSignal) Error() string { return syscall.Signal(s).String() }

func (s caughtSignal) exitCode() int { return 128 + int(s) }

// A signalCatcher turns signals into the end of a context, so that a game can be
// saved and the terminal restored. Until it is started they kill at once, which
// suits a command that only streams.
type signalCatcher struct {
	cancel context.CancelCauseFunc
	// forceExit ends the process, should it outlive a signal by the grace.
	forceExit func(code int)
	signals   chan os.Signal // nil unless started
	pipe      chan os.Signal
}

func (c *signalCatcher) start() {
	if c.signals != nil {
		return
	}
	c.signals = make(chan os.Signal, 1)
	c.pipe = make(chan os.Signal, 1)
	signal.Notify(c.signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	signal.Notify(c.pipe, syscall.SIGPIPE) // the write then fails, which the console sees
	go c.await(c.signals)
}

func (c *signalCatcher) await(signals <-chan os.Signal) {
	received, ok := (<-signals).(syscall.Signal)
	if !ok {
		return
	}
	c.cancel(caughtSignal(received))
	time.Sleep(grace)
	c.forceExit(caughtSignal(received).exitCode())
}

func (c *signalCatcher) stop() {
	if c.signals == nil {
		return
	}
	signal.Stop(c.signals)
	signal.Stop(c.pipe)
	close(c.signals)
	c.signals = nil
}
