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
// shows nothing unless stderr is a terminal. Write nothing to that terminal's
// stdout meanwhile.
func (c *Console) Progress(unit string, done *atomic.Int64) (stop func()) {
	if !c.screen.stderr || !c.screen.escapes {
		return func() {}
	}
	stopped := make(chan struct{})
	var painter sync.WaitGroup
	painter.Go(func() {
		bar := progressbar.NewOptions(-1, progressbar.OptionSetWriter(c.stderr),
			progressbar.OptionSetElapsedTime(false), progressbar.OptionSetSpinnerChangeInterval(0))
		for wait := progressDelay; ; wait = progressInterval {
			select {
			case <-stopped:
				return
			case <-time.After(wait):
			}
			c.stderrMu.Lock()
			c.erase = func() { _ = bar.Clear() }
			bar.Describe(fmt.Sprint(unit, " done: ", done.Load()))
			c.stderrMu.Unlock()
		}
	})
	return sync.OnceFunc(func() {
		close(stopped)
		painter.Wait()
		c.toStderr("") // which erases the indicator
	})
}
