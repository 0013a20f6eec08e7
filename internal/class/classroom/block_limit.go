package classroom

import (
	"errors"
	"math"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/dustin/go-humanize/english"
	"github.com/hashicorp/golang-lru/v2/expirable"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/pkg/accounts"
)

const (
	// An address may block maxBlocks accounts within blockWindow.
	maxBlocks   = 3
	blockWindow = 10 * time.Minute
	// classSize is how many pupils must have signed in from an address for it to be a class's.
	classSize = 5
	// maxAddresses bounds the memory. Those that were heard from longest ago are forgotten.
	maxAddresses = 10_000
)

// A BlockLimit keeps one device from blocking the class with wrong passwords. Once an address
// has blocked three accounts, its tries must wait. If a class shares the address, only the
// tries that could block another account do. It is safe for concurrent use.
type BlockLimit struct {
	store *accounts.Store
	now   func() time.Time

	mu      sync.Mutex
	sources *expirable.LRU[netip.Addr, *source]
}

// A source is what the limit knows of one address.
type source struct {
	lastTry  sync.Mutex // lets the tries that could block an account go one at a time
	blocks   []block    // oldest first
	signedIn map[string]bool
}

type block struct {
	login string
	at    time.Time
}

// NewBlockLimit returns a limit that has seen no tries.
func NewBlockLimit(store *accounts.Store, now func() time.Time) *BlockLimit {
	return &BlockLimit{store: store, now: now, sources: expirable.NewLRU[netip.Addr, *source](maxAddresses, nil, 0)}
}

// Try runs try, which tries a password of the account login, unless the address must wait.
// Then the error is of the kind [prose.TooFast], and says nothing of the password.
func (l *BlockLimit) Try(from netip.Addr, login string, try func() error) error {
	left, err := l.store.TriesLeft(login)
	if err != nil {
		return err
	}
	s := l.source(from)
	if left == 1 {
		s.lastTry.Lock()
		defer s.lastTry.Unlock()
	}
	if err := l.admit(s, left == 1); err != nil {
		return err
	}
	err = try()
	l.record(s, login, err)
	return err
}

func (l *BlockLimit) source(address netip.Addr) *source {
	l.mu.Lock()
	defer l.mu.Unlock()
	s, isKnown := l.sources.Get(address)
	if !isKnown {
		s = &source{signedIn: map[string]bool{}}
		l.sources.Add(address, s)
	}
	return s
}

func (l *BlockLimit) admit(s *source, couldBlock bool) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	wait := s.wait(l.now())
	if wait <= 0 || len(s.signedIn) >= classSize && !couldBlock {
		return nil
	}
	return prose.NewError(prose.TooFast, "Too many wrong passwords",
		"Three accounts were blocked from here, so that password was not tried. "+
			"Wait "+minutes(wait)+", or ask your teacher to let you in.")
}

func minutes(wait time.Duration) string {
	return english.Plural(int(math.Ceil(wait.Minutes())), "minute", "minutes")
}

// wait returns how long it is until the address may block another account.
func (s *source) wait(now time.Time) time.Duration {
	if len(s.blocks) < maxBlocks {
		return 0
	}
	return s.blocks[0].at.Add(blockWindow).Sub(now)
}

func (l *BlockLimit) record(s *source, login string, verdict error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if verdict == nil && len(s.signedIn) < classSize {
		s.signedIn[accounts.NameKey(login)] = true
	}
	if errors.Is(verdict, accounts.ErrWrongPassword) && errors.Is(verdict, accounts.ErrBlocked) {
		s.blocks = append(s.blocks, block{login: login, at: l.now()})
		s.blocks = s.blocks[max(len(s.blocks)-maxBlocks, 0):]
	}
}

// A Hold is an address whose tries must wait.
type Hold struct {
	Address netip.Addr
	Blocked string // the logins, in words
	Wait    string // likewise
}

// Holds returns the addresses that have reached the limit, in their order.
func (l *BlockLimit) Holds() (holds []Hold) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, address := range slices.SortedFunc(slices.Values(l.sources.Keys()), netip.Addr.Compare) {
		s, _ := l.sources.Peek(address)
		wait := s.wait(l.now())
		if wait <= 0 {
			continue
		}
		logins := slicex.Map(s.blocks, func(b block) string { return b.login })
		holds = append(holds, Hold{Address: address, Blocked: english.WordSeries(logins, "and"), Wait: minutes(wait)})
	}
	return holds
}

// Lift forgets the blocks that came from an address.
func (l *BlockLimit) Lift(address netip.Addr) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if s, isKnown := l.sources.Peek(address); isKnown {
		s.blocks = nil
	}
}
