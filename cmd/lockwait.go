package cmd

import (
	"math"
	"sync/atomic"
	"time"

	"github.com/breaker/breaker/internal/term/console"
)

// How long a locked store is waited for.
const (
	commandPatience = 30 * time.Second
	playerPatience  = time.Duration(math.MaxInt64) // for as long as they stay
	serverPatience  = 5 * time.Second
	partingPatience = 2 * time.Second // after a signal, well within the grace
)

// A lockWait decides how long to wait for a locked store, and says that it does.
type lockWait struct {
	console *console.Console
	limit   time.Duration
	toldAt  atomic.Int64 // when the last wait that was told of began, in Unix milliseconds
}

func (w *lockWait) keepWaiting(waited time.Duration) bool {
	if w.console.Context().Err() != nil {
		return waited < partingPatience
	}
	began := time.Now().Add(-waited).UnixMilli()
	if waited >= time.Second && w.isNewWait(began) {
		w.console.RestoreTerminal() // so that Ctrl-C is heard
		w.console.Warnf("Waiting for the store, which another program has locked.")
	}
	return waited < w.limit
}

// isNewWait notes when a wait began, and reports whether nobody was told of it yet.
func (w *lockWait) isNewWait(began int64) bool {
	earlier := w.toldAt.Swap(began)
	return began-earlier > time.Second.Milliseconds()
}
