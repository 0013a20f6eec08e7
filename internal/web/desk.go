package web

import (
	"crypto/rand"
	"errors"
	"net/netip"
	"sync"
	"time"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/pkg/accounts"
)

// DeskOptions are what a [Desk] is made of.
type DeskOptions struct {
	Site  *Site  // the pupils', whose store and doors the desk looks after
	Class string // its name, for the header
	// Addresses returns those at which the pupils' site can be reached now. There is at least one.
	Addresses func() []netip.AddrPort
	// StopLesson closes the pupils' site, and says whose games it could not save.
	StopLesson func() error
	// Quit ends the program, once the teacher has been told.
	Quit func()
}

// A Desk is the [http.Handler] for the teacher. Serve it on loopback only.
type Desk struct {
	*base
	opts    DeskOptions
	store   *accounts.Store
	key     string // lets the first password be set
	started time.Time

	mu sync.Mutex
	// signIns are by cookie. A cookie is no token of the store, so it is of no use
	// anywhere else, nor once the program has ended.
	signIns map[string]*accounts.Session
	papers  papers
}

// papers are what lies on the desk between requests, in memory only.
type papers struct {
	list      *classList      // waiting to be confirmed, or nil
	challenge *challengeDraft // likewise
	batches   []slipBatch     // waiting to be printed, oldest first
	closed    string          // the challenge last closed here, which the projector keeps showing
}

// NewDesk returns a desk, and gives the site the doors that the teacher last chose.
func NewDesk(opts DeskOptions) (*Desk, error) {
	site := opts.Site
	base, err := newBase("desk", cookieName("breaker-desk", site.store), true, site.onFailure)
	if err != nil {
		return nil, err
	}
	d := &Desk{
		base:    base,
		opts:    opts,
		store:   site.store,
		key:     rand.Text(),
		started: site.engine.Now(),
		signIns: map[string]*accounts.Session{},
	}
	for _, route := range deskRoutes() {
		d.handle(route.pattern, route.maxBody(), func(x *exchange) error { return d.serve(x, route) })
	}
	return d, d.setDoors()
}

// Path returns that of the link to give the teacher. It holds the key while there is no admin.
func (d *Desk) Path() string {
	if d.hasAdmin() {
		return "/"
	}
	return withQuery("/", "key", d.key)
}

func (d *Desk) hasAdmin() bool {
	return !errors.Is(d.store.CheckSignIn(accounts.AdminName), accounts.ErrNoAdmin)
}

// Close ends the desk's sign-ins in the store too.
func (d *Desk) Close() error {
	d.mu.Lock()
	defer d.mu.Unlock()
	var failures []error
	for _, session := range d.signIns {
		failures = append(failures, session.SignOut())
	}
	clear(d.signIns)
	return errors.Join(failures...)
}

func (d *Desk) setDoors() error {
	settings, err := classroom.ReadSettings(d.store)
	if err != nil {
		return err
	}
	d.opts.Site.doors.Store(&Doors{NoSignup: !settings.Signup, NoGuests: !settings.Guests})
	return nil
}

// look returns the papers as they lie. What they hold is replaced, never changed.
func (d *Desk) look() papers {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.papers
}

func (d *Desk) change(edit func(*papers)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	edit(&d.papers)
}

// address returns the one that pupils are given, and all that they could be.
func (d *Desk) address() (chosen netip.AddrPort, all []netip.AddrPort, err error) {
	settings, err := classroom.ReadSettings(d.store)
	all = d.opts.Addresses()
	for _, address := range all {
		if address.Addr().String() == settings.Address {
			return address, all, err
		}
	}
	return all[0], all, err
}

// PupilsURL returns the address that pupils are given.
func (d *Desk) PupilsURL() (string, error) {
	address, _, err := d.address()
	return "http://" + address.String(), err
}
