package console

import (
	"io"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"
)

// grace is how long the program has to save a game and leave after a signal.
const grace = 10 * time.Second

// A Signal is the error with which questions end after Ctrl-C, a hang-up, a
// closed pipe or a request to terminate.
type Signal syscall.Signal

func (s Signal) Error() string { return syscall.Signal(s).String() }

// ExitCode returns the code by which shells report the signal.
func (s Signal) ExitCode() int { return 128 + int(s) }

// A signalWatch turns the first signal into an error, so that a dialogue can
// unwind. Until a question is asked there is nothing to save or restore, and
// signals keep their usual effect.
type signalWatch struct {
	incoming chan os.Signal // nil unless watching
	once     sync.Once
	arrived  chan struct{} // closed once signal is set
	signal   Signal
}

// start begins to watch. It calls cleanUp if the program has to be forced out.
func (w *signalWatch) start(cleanUp func()) {
	if w.incoming != nil {
		return
	}
	incoming := make(chan os.Signal, 1)
	w.incoming = incoming
	signal.Notify(incoming, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	go func() {
		if number, ok := (<-incoming).(syscall.Signal); ok {
			w.raise(Signal(number))
			time.Sleep(grace)
			cleanUp()
			os.Exit(w.signal.ExitCode())
		}
	}()
}

func (w *signalWatch) stop() {
	if w.incoming != nil {
		signal.Stop(w.incoming)
		close(w.incoming)
		w.incoming = nil
	}
}

func (w *signalWatch) raise(s Signal) {
	w.once.Do(func() {
		w.signal = s
		close(w.arrived)
	})
}

func (w *signalWatch) err() error {
	select {
	case <-w.arrived:
		return w.signal
	default:
		return nil
	}
}

// interruptible is a reader that a signal can call away from a blocked read.
type interruptible struct {
	source  io.Reader
	signals *signalWatch
}

func (r interruptible) Read(p []byte) (int, error) {
	var n int
	var err error
	buffer, done := make([]byte, len(p)), make(chan struct{}) // an abandoned read must not write to p
	go func() {
		n, err = r.source.Read(buffer)
		close(done)
	}()
	select {
	case <-done:
		return copy(p, buffer[:n]), err
	case <-r.signals.arrived:
		return 0, r.signals.signal
	}
}
