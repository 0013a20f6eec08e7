package httpx

import (
	"context"
	"sync"

	"golang.org/x/sync/semaphore"
)

// maxInLane is how many requests one lane holds.
const maxInLane = 64

// Lanes let the requests with one key through one at a time, in order. Those
// that wait hold nothing that others need, so whoever floods a lane holds up
// only themselves.
type Lanes struct {
	mu    sync.Mutex
	byKey map[string]*lane // only those in use
}

type lane struct {
	turn  *semaphore.Weighted
	users int
}

// Enter waits for a request's turn in a lane, unless ctx ends first. A free lane is
// entered even then. Call leave when the request is done.
func (ls *Lanes) Enter(ctx context.Context, key string) (leave func(), err error) {
	l, users := ls.join(key)
	if users > maxInLane {
		ls.leave(key)
		return nil, errTooFast
	}
	if !l.turn.TryAcquire(1) && l.turn.Acquire(ctx, 1) != nil {
		ls.leave(key)
		return nil, ErrCrowded
	}
	return func() {
		l.turn.Release(1)
		ls.leave(key)
	}, nil
}

func (ls *Lanes) join(key string) (l *lane, users int) {
	ls.mu.Lock()
	defer ls.mu.Unlock()
	if ls.byKey[key] == nil {
		ls.byKey[key] = &lane{turn: semaphore.NewWeighted(1)}
	}
	l = ls.byKey[key]
	l.users++
	return l, l.users
}

func (ls *Lanes) leave(key string) {
	ls.mu.Lock()
	defer ls.mu.Unlock()
	ls.byKey[key].users--
	if ls.byKey[key].users == 0 {
		delete(ls.byKey, key)
	}
}
