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
	"sync/atomic"
	"time"

	"github.com/hashicorp/golang-lru/v2/expirable"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/class/roster"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/game/word"
	"github.com/breaker/breaker/internal/slicex"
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
	PupilsURL string // that pupils were given when the desk started

	run       string // is in each form, so that none from before a restart is handled again
	key       string // lets the first password be set
	code      *code  // leads to the key
	started   time.Time
	resetCode atomic.Pointer[code] // nil until the teacher asks for one

	// signIns are by cookie. A cookie is no token of the store, so it is of no use
	// anywhere else, nor once the program has ended.
	signIns *expirable.LRU[string, *accounts.Session]

	// The rest is kept between requests, and never written to disk. Only posts change it, one at a time.
	// They replace what a field points to, and never edit it, since a page may be reading it.
	list      atomic.Pointer[classList]      // waiting to be confirmed, or nil
	challenge atomic.Pointer[challengeDraft] // likewise
	backup    atomic.Pointer[chosenBackup]   // likewise
	batches   atomic.Pointer[[]slipBatch]    // waiting to be printed, oldest first
	closed    atomic.Int64                   // the challenge last closed here, which stays on the projector
	restore   atomic.Pointer[string]         // the [classroom.Settings.Restore] to which all of that belongs
}

// noticeRestore forgets the slips and drafts of a class that a restore has replaced, here or by a command.
func (d *Desk) noticeRestore(settings classroom.Settings) {
	if last := d.restore.Swap(&settings.Restore); last != nil && *last == settings.Restore {
		return
	}
	d.list.Store(nil)
	d.challenge.Store(nil)
	d.backup.Store(nil)
	d.batches.Store(new([]slipBatch))
	d.closed.Store(0)
}

// New returns a desk.
func New(opts Options) (*Desk, error) {
	server := httpx.New(httpx.Options{
		Pages:          pages,
		Functions:      templateFunctions(opts),
		Style:          style + classroom.SlipsStyle,
		Name:           "desk " + opts.Store.Path(),
		Loopback:       true,
		RemembersForms: true,
		OnFailure:      opts.OnFailure,
	})
	d := &Desk{
		Server:  server,
		Options: opts,
		run:     rand.Text(),
		key:     rand.Text(),
		started: opts.Engine.Now(),
		code:    newCode(),
		signIns: expirable.NewLRU[string, *accounts.Session](0, nil, 0), // any number, for any time
	}
	for _, route := range routes() {
		d.Handle(route.Route, func(r *httpx.Request) (httpx.Answer, error) { return d.serve(r, route) })
	}
	settings, err := classroom.ReadSettings(d.Store)
	d.noticeRestore(settings)
	d.PupilsURL = d.address(settings.Address).URL()
	return d, err
}

func templateFunctions(opts Options) template.FuncMap {
	return template.FuncMap{
		"qr":           qrCode,
		"game":         opts.Engine.Kind,
		"place":        word.Place,
		"wins":         word.Wins,
		"longestTitle": func() int { return accounts.MaxChallengeName },
		"passwordRule": func() accounts.PasswordRule { return opts.Store.PasswordRule(accounts.AdminName) },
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

func (d *Desk) hasAdmin() bool {
	return !errors.Is(d.Store.CheckSignIn(accounts.AdminName), accounts.ErrNoAdmin)
}

// Close ends the desk's sign-ins in the store too.
func (d *Desk) Close() error {
	failures := slicex.Map(d.signIns.Values(), (*accounts.Session).SignOut)
	d.signIns.Purge()
	return errors.Join(failures...)
}

// An addressView is the address that pupils are given, with all that they could be given.
type addressView struct {
	Chosen netip.AddrPort
	All    []netip.AddrPort
	Batch  string // the slips that show it, if any
}

// URL returns the chosen address as it is typed.
func (a addressView) URL() string { return "http://" + a.Chosen.String() }

// address chooses the address with that host, or the first if the computer no longer has it.
func (d *Desk) address(host string) addressView {
	all := d.Addresses()
	chosen := slices.IndexFunc(all, func(a netip.AddrPort) bool { return a.Addr().String() == host })
	return addressView{Chosen: all[max(chosen, 0)], All: all}
}
