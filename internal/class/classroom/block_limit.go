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
	// Within blockWindow, an address may block maxBlocks accounts, and give wrong passwords for maxMisses.
	maxBlocks   = 3
	maxMisses   = 5
	blockWindow = 10 * time.Minute
	// triesAtOnce bounds how far an address can pass maxMisses by sending its tries together.
	triesAtOnce = 4
	// classSize is how many pupils must have signed in from an address for it to be a class's.
	classSize = 5
	// maxAddresses bounds the memory. Those that were heard from longest ago are forgotten.
	maxAddresses = 10_000
)

// A BlockLimit keeps one device from blocking the class with wrong passwords. Once an address
// has blocked three accounts, or missed the passwords of five, its tries must wait. If a class shares
// the address, only the tries that could block another account do, and those that could leave a sixth
// on its last try. It is safe for concurrent use.
type BlockLimit struct {
	store *accounts.Store
	now   func() time.Time

	mu      sync.Mutex
	sources *expirable.LRU[netip.Addr, *source]
}

// A source is what the limit knows of one address.
type source struct {
	turns         chan struct{} // holds a token for each try under way
	blockingTurn  sync.Mutex    // lets the tries that could block an account go one at a time
	blocks        attempts
	misses        attempts // less the accounts whose right password has followed
	leftOnLastTry attempts // those of the misses that left an account on its last try
	signedIn      map[string]bool
}

// attempts are tries at accounts, oldest first.
type attempts []attempt

type attempt struct {
	login string
	at    time.Time
}

// recent leaves out those that no longer count.
func (m attempts) recent(now time.Time) attempts {
	return slices.DeleteFunc(m, func(old attempt) bool { return now.Sub(old.at) >= blockWindow })
}

// without leaves out those that no longer count, and those at try's account.
func (m attempts) without(try attempt) attempts {
	key := accounts.NameKey(try.login)
	return slices.DeleteFunc(m.recent(try.at), func(old attempt) bool { return accounts.NameKey(old.login) == key })
}

// wait returns how long it is until there are fewer than limit.
func (m attempts) wait(limit int, now time.Time) time.Duration {
	if len(m) < limit {
		return 0
	}
	return m[len(m)-limit].at.Add(blockWindow).Sub(now)
}

func (m attempts) logins() string {
	return english.WordSeries(slicex.Map(m, func(one attempt) string { return one.login }), "and")
}

// NewBlockLimit returns a limit that has seen no tries.
func NewBlockLimit(store *accounts.Store, now func() time.Time) *BlockLimit {
	return &BlockLimit{store: store, now: now, sources: expirable.NewLRU[netip.Addr, *source](maxAddresses, nil, 0)}
}

// Try runs try, which tries a password of the account login, unless the address must wait.
// Then the error is of the kind [prose.TooFast], and says nothing of the password.
func (l *BlockLimit) Try(from netip.Addr, login string, try func() error) error {
	s := l.source(from)
	s.turns <- struct{}{}
	defer func() { <-s.turns }()
	left, err := l.store.TriesLeft(login)
	if err != nil {
		return err
	}
	if left == 1 {
		s.blockingTurn.Lock()
		defer s.blockingTurn.Unlock()
	}
	if err := l.admit(s, left); err != nil {
		return err
	}
	err = try()
	l.record(s, attempt{login, l.now()}, left, err)
	return err
}

func (l *BlockLimit) source(address netip.Addr) *source {
	l.mu.Lock()
	defer l.mu.Unlock()
	s, isKnown := l.sources.Get(address)
	if !isKnown {
		s = &source{turns: make(chan struct{}, triesAtOnce), signedIn: map[string]bool{}}
		l.sources.Add(address, s)
	}
	return s
}

func (l *BlockLimit) admit(s *source, triesLeft int) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	var wait time.Duration
	switch {
	case len(s.signedIn) < classSize, triesLeft == 1:
		wait = s.wait(l.now())
	case triesLeft == 2:
		wait = s.leftOnLastTry.wait(maxMisses, l.now())
	}
	if wait <= 0 {
		return nil
	}
	return prose.NewError(prose.TooFast, "Too many wrong passwords",
		"Wrong passwords for several accounts came from here, so that password was not tried. "+
			"Wait "+minutes(wait)+", or ask your teacher to let you in.")
}

func minutes(wait time.Duration) string {
	return english.Plural(int(math.Ceil(wait.Minutes())), "minute", "minutes")
}

// wait returns how long it is until the address may try any password again.
func (s *source) wait(now time.Time) time.Duration {
	return max(s.blocks.wait(maxBlocks, now), s.misses.wait(maxMisses, now))
}

// record takes a try, how many the account had left before it, and its verdict.
func (l *BlockLimit) record(s *source, try attempt, triesLeft int, verdict error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case verdict == nil:
		s.misses = s.misses.without(try)
		s.leftOnLastTry = s.leftOnLastTry.without(try)
		if len(s.signedIn) < classSize {
			s.signedIn[accounts.NameKey(try.login)] = true
		}
		return
	case !errors.Is(verdict, accounts.ErrWrongPassword):
		return
	case errors.Is(verdict, accounts.ErrBlocked):
		s.blocks = append(s.blocks.recent(try.at), try)
	case triesLeft == 2:
		s.leftOnLastTry = append(s.leftOnLastTry.without(try), try)
	}
	s.misses = append(s.misses.without(try), try)
}

// A Hold is an address whose tries must wait.
type Hold struct {
	Address netip.Addr
	Blocked string // the logins, in words, if it has blocked too many
	Missed  string // or else those whose passwords it has missed
	Wait    string // in words
}

// Holds returns the addresses that have reached the limit, in their order.
func (l *BlockLimit) Holds() (holds []Hold) {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := l.now()
	for _, address := range slices.SortedFunc(slices.Values(l.sources.Keys()), netip.Addr.Compare) {
		s, _ := l.sources.Peek(address)
		hold := Hold{Address: address, Wait: minutes(s.wait(now))}
		switch {
		case s.blocks.wait(maxBlocks, now) > 0:
			hold.Blocked = s.blocks.logins()
		case s.misses.wait(maxMisses, now) > 0:
			hold.Missed = s.misses.logins()
		default:
			continue
		}
		holds = append(holds, hold)
	}
	return holds
}

// Lift forgets the wrong passwords that came from an address.
func (l *BlockLimit) Lift(address netip.Addr) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if s, isKnown := l.sources.Peek(address); isKnown {
		s.blocks = nil
		s.misses = nil
		s.leftOnLastTry = nil
	}
}
