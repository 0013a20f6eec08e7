// Package desk is the teacher's site: the class list, slips, challenges, the
// projector and the marks. It draws what the classroom's engine returns.
package desk

import (
	"crypto/rand"
	"embed"
	"errors"
	"html/template"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/class/roster"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/game/word"
	"github.com/breaker/breaker/internal/web/httpx"
	"github.com/breaker/breaker/pkg/accounts"
)

var (
	//go:embed pages parts.html
	pages embed.FS
	//go:embed style.css
	style string
)

// Options are what a [Desk] is made of.
type Options struct {
	Engine *play.Engine
	Store  *accounts.Store

	// Folder has the classes, and OtherStores are those that can be taught besides.
	Folder      classroom.Folder
	OtherStores []string
	// OpenStore opens another class's store, to see that it can be taught.
	OpenStore func(path string) (*accounts.Store, error)
	// Describe returns the name by which the class of a store is shown.
	Describe func(path string) string
	// TeachNext sets the store with which the program goes on after Quit.
	TeachNext func(path string)
	// ShowResetCode prints a code in the program's window.
	ShowResetCode func(string)
	// Downloads is the folder in which the browser saves a backup.
	Downloads string
	// Addresses returns those at which the pupils' site can be reached now. There is at least one.
	Addresses func() []netip.AddrPort
	// SetAccess tells the pupils' site who may come in.
	SetAccess func(classroom.Access)
	// Blocks is the pupils' site's limit on blocking accounts.
	Blocks *classroom.BlockLimit
	// WasReached reports whether any pupil's device has got through to their site.
	WasReached func() bool
	// StopLesson closes the pupils' site.
	StopLesson func() error
	// Quit ends the program, once the requests under way are answered.
	Quit func()
	// OnFailure is told what went wrong on the server's side, from any goroutine.
	OnFailure func(error)
}

// A Desk serves the teacher. It must listen on loopback only.
type Desk struct {
	*httpx.Server
	Options
	key       string // lets the first password be set
	code      *code  // leads to the key
	started   time.Time
	resetCode atomic.Pointer[code] // nil until the teacher asks for one

	mu sync.Mutex
	// signIns are by cookie. A cookie is no token of the store, so it is of no use
	// anywhere else, nor once the program has ended.
	signIns map[string]*accounts.Session
	memory  memory
}

// memory is what the desk remembers between requests. It is never written to disk.
type memory struct {
	list      *classList      // waiting to be confirmed, or nil
	challenge *challengeDraft // likewise
	backup    *chosenBackup   // likewise
	batches   []slipBatch     // waiting to be printed, oldest first
	closed    string          // the challenge last closed here, which the projector keeps showing
}

// New returns a desk, and gives the pupils' site the access that the teacher last chose.
func New(opts Options) (*Desk, error) {
	server, err := httpx.New(httpx.Options{
		Pages:     pages,
		Functions: templateFunctions(opts.Engine),
		Style:     style + classroom.SlipsStyle,
		Name:      "desk " + opts.Store.Path(),
		Loopback:  true,
		OnFailure: opts.OnFailure,
	})
	if err != nil {
		return nil, err
	}
	d := &Desk{
		Server:  server,
		Options: opts,
		key:     rand.Text(),
		started: opts.Engine.Now(),
		code:    newCode(),
		signIns: map[string]*accounts.Session{},
	}
	for _, route := range routes() {
		d.Handle(route.Route, func(r *httpx.Request) (httpx.Answer, error) { return d.serve(r, route) })
	}
	return d, d.applyAccess()
}

func templateFunctions(engine *play.Engine) template.FuncMap {
	return template.FuncMap{
		"qr":           qrCode,
		"game":         engine.Kind,
		"place":        word.Place,
		"wins":         word.Wins,
		"longestTitle": func() int { return accounts.MaxChallengeName },
		"newAccount":   func() string { return roster.NewAccount },
	}
}

// Path returns the path of the link to give the teacher. It holds the key while there is no admin.
func (d *Desk) Path() string {
	if d.hasAdmin() {
		return "/"
	}
	return httpx.WithQuery("/", "key", d.key)
}

// Code returns what the teacher can type in place of the link's key, or "" if there is an admin.
func (d *Desk) Code() string {
	if d.hasAdmin() {
		return ""
	}
	return d.code.String()
}

// className returns the name of this desk's class.
func (d *Desk) className() string { return d.Describe(d.Store.Path()) }

func (d *Desk) hasAdmin() bool {
	return !errors.Is(d.Store.CheckSignIn(accounts.AdminName), accounts.ErrNoAdmin)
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

// applyAccess passes the class's settings on to the pupils' site.
func (d *Desk) applyAccess() error {
	settings, err := classroom.ReadSettings(d.Store)
	if err != nil {
		return err
	}
	d.SetAccess(settings.Access)
	return nil
}

// recall returns a copy of the memory. What that points to is replaced, never changed, so it needs no lock.
func (d *Desk) recall() memory {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.memory
}

// remember changes the memory.
func (d *Desk) remember(change func(*memory)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	change(&d.memory)
}

// An addressView is the address that pupils are given, with all that they could be given.
type addressView struct {
	Chosen netip.AddrPort
	All    []netip.AddrPort
	Batch  string // the slips that show it, if any
}

// URL returns the chosen address as it is typed.
func (a addressView) URL() string { return "http://" + a.Chosen.String() }

// address returns the address that the teacher chose, or the first if the computer no longer has that one.
func (d *Desk) address() (addressView, error) {
	settings, err := classroom.ReadSettings(d.Store)
	all := d.Addresses()
	chosen := slices.IndexFunc(all, func(a netip.AddrPort) bool { return a.Addr().String() == settings.Address })
	return addressView{Chosen: all[max(chosen, 0)], All: all}, err
}

// PupilsURL returns the address that pupils are given.
func (d *Desk) PupilsURL() (string, error) {
	address, err := d.address()
	return address.URL(), err
}
