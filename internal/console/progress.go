package console

import (
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
)

const (
	progressDelay    = time.Second
	progressInterval = 100 * time.Millisecond
)

// Progress shows done on stderr, from a second after the call until stop. It
// shows nothing unless stderr is a terminal and stdout is not.
func (c *Console) Progress(unit string, done *atomic.Int64) (stop func()) {
	if !takesEscapes(c.stderr) || isTerminal(c.stdout) {
		return func() {}
	}
	stopped := make(chan struct{})
	var painter sync.WaitGroup
	painter.Go(func() {
		var bar *progressbar.ProgressBar
		for wait := progressDelay; ; wait = progressInterval {
			select {
			case <-stopped:
				return
			case <-time.After(wait):
			}
			c.mu.Lock()
			if bar == nil {
				bar = progressbar.NewOptions(-1, progressbar.OptionSetWriter(c.stderr),
					progressbar.OptionSetElapsedTime(false), progressbar.OptionSetSpinnerChangeInterval(0))
				c.erase = func() { _ = bar.Clear() }
			}
			bar.Describe(fmt.Sprint(unit, " done: ", done.Load()))
			c.mu.Unlock()
		}
	})
	return func() {
		close(stopped)
		painter.Wait()
		c.toStderr("")
		c.erase = nil
	}
}
