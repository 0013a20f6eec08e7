package pupil

import (
	"context"
	"runtime"

	"golang.org/x/sync/semaphore"

	"github.com/breaker/breaker/internal/web/httpx"
)

// maxWaiting is how many requests may wait for their password to be hashed.
const maxWaiting = 1200

// A queue holds the requests that need a password hashed. The store hashes no
// more at once than there are cores; the queue bounds the wait, and skips clients that have gone.
type queue struct{ waiting, working *semaphore.Weighted }

func newQueue() queue {
	return queue{
		waiting: semaphore.NewWeighted(maxWaiting),
		working: semaphore.NewWeighted(int64(2 * runtime.GOMAXPROCS(0))),
	}
}

func (q queue) run(ctx context.Context, work func() error) error {
	if !q.waiting.TryAcquire(1) {
		return httpx.ErrCrowded
	}
	defer q.waiting.Release(1)
	if q.working.Acquire(ctx, 1) != nil {
		return httpx.ErrCrowded
	}
	defer q.working.Release(1)
	return work()
}
