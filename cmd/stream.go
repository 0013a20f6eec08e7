package cmd

import (
	"bufio"
	"io"
	"sync/atomic"

	"github.com/breaker/breaker/internal/term/console"
)

const outputSize = 64 << 10

// A stream turns input of any length into output, in constant memory.
type stream struct {
	source io.Reader
	out    *bufio.Writer
	done   atomic.Int64 // items, for the progress indicator
	stop   func()
	// beforeWaiting, if set, writes what its owner has held back.
	beforeWaiting func() error
}

// newStream returns a stream to stdout, which shows its progress in the given unit until it is closed.
func newStream(c *console.Console, source io.Reader, unit string, isStdin bool) *stream {
	s := &stream{source: source, out: bufio.NewWriterSize(c, outputSize), stop: func() {}}
	typed := isStdin && c.InputIsTerminal()
	if !typed && !c.OutputIsTerminal() { // it would draw over either
		s.stop = c.Progress(unit, &s.done)
	}
	return s
}

// Read sends what is ready before it waits, so that a slow source gets its
// answers as it goes.
func (s *stream) Read(p []byte) (int, error) {
	if s.beforeWaiting != nil {
		if err := s.beforeWaiting(); err != nil {
			return 0, err
		}
	}
	if err := s.out.Flush(); err != nil {
		return 0, err
	}
	return s.source.Read(p)
}

// close leaves a failed write for the console to report.
func (s *stream) close() {
	_ = s.out.Flush()
	s.stop()
}
