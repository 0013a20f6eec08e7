package web

import (
	"context"
	"net"
	"runtime"
	"sync"
	"time"

	"golang.org/x/net/netutil"
	"golang.org/x/sync/semaphore"
)

// No limit is on an address, since a class may share one. docs/hosting.md lists them.
const (
	maxBody        = 16 << 10
	maxHeader      = 32 << 10 // with the cookies of whatever else the host serves
	maxConnections = 4000
	maxRequests    = 2000 // being answered at once
	maxInLane      = 64   // of one visitor, or for one name
	maxWaiting     = 1200 // for their password to be hashed
	maxSignups     = 1000 // at once, and then one more after each interval
	signupInterval = 10 * time.Second
	maxGuests      = 2000
	maxNotes       = 10_000
	noteLifetime   = time.Minute
	maxHeld        = 4000 // passwords that were checked, and those that were made
	heldFor        = 5 * time.Minute

	headerTimeout = 10 * time.Second
	readTimeout   = 20 * time.Second
	writeTimeout  = 2 * time.Minute // outlasts a full queue of sign-ins
	idleTimeout   = time.Minute
)

// Limit makes connections past the limit wait for others to close.
func Limit(listener net.Listener) net.Listener {
	return netutil.LimitListener(listener, maxConnections)
}

// lanes let the requests with one key through one at a time, in order. Those
// that wait hold nothing that others need, so whoever floods a lane holds up
// only themselves.
type lanes struct {
	mu    sync.Mutex
	byKey map[string]*lane // only those in use
}

type lane struct {
	turn  *semaphore.Weighted
	users int
}

func newLanes() *lanes { return &lanes{byKey: map[string]*lane{}} }

// enter waits for a request's turn, unless its client goes first.
func (ls *lanes) enter(ctx context.Context, key string) (leave func(), err error) {
	l, users := ls.join(key)
	if users > maxInLane {
		ls.part(key)
		return nil, errTooFast
	}
	if l.turn.Acquire(ctx, 1) != nil {
		ls.part(key)
		return nil, errCrowded
	}
	return ls.leaver(key, l), nil
}

// tryEnter never waits.
func (ls *lanes) tryEnter(key string) (leave func(), ok bool) {
	l, _ := ls.join(key)
	if !l.turn.TryAcquire(1) {
		ls.part(key)
		return nil, false
	}
	return ls.leaver(key, l), true
}

func (ls *lanes) leaver(key string, l *lane) func() {
	return func() {
		l.turn.Release(1)
		ls.part(key)
	}
}

func (ls *lanes) join(key string) (l *lane, users int) {
	ls.mu.Lock()
	defer ls.mu.Unlock()
	if ls.byKey[key] == nil {
		ls.byKey[key] = &lane{turn: semaphore.NewWeighted(1)}
	}
	l = ls.byKey[key]
	l.users++
	return l, l.users
}

func (ls *lanes) part(key string) {
	ls.mu.Lock()
	defer ls.mu.Unlock()
	ls.byKey[key].users--
	if ls.byKey[key].users == 0 {
		delete(ls.byKey, key)
	}
}

// A queue holds the requests that need a password hashed. The store hashes no
// more at once than there are cores; this bounds the wait, and skips those who have gone.
type queue struct{ waiting, working *semaphore.Weighted }

func newQueue() queue {
	return queue{
		waiting: semaphore.NewWeighted(maxWaiting),
		working: semaphore.NewWeighted(int64(2 * runtime.GOMAXPROCS(0))),
	}
}

func (q queue) run(ctx context.Context, work func() error) error {
	if !q.waiting.TryAcquire(1) {
		return errCrowded
	}
	defer q.waiting.Release(1)
	if q.working.Acquire(ctx, 1) != nil {
		return errCrowded
	}
	defer q.working.Release(1)
	return work()
}
