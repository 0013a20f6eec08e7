package cmd

import (
	"cmp"
	"context"
	"io"
	"net/netip"
	"sync/atomic"

	"github.com/adrg/xdg"
	"github.com/pkg/browser"
	"golang.org/x/sync/errgroup"

	"github.com/breaker/breaker/internal/web/desk"
	"github.com/breaker/breaker/internal/web/pupil"
)

// A teaching is one run of teach, which serves one class after another at the same two addresses.
type teaching struct {
	*env
	teachOptions
	firstStore string
	deskListen string // empty until the first desk has an address
}

// teach serves the store at path, and then each that the desk switches to, until the desk is stopped.
func teach(e *env, path string, opts teachOptions) (err error) {
	e.console.RestoreTerminal() // so that Ctrl-C is heard
	t := &teaching{env: e, teachOptions: opts, firstStore: path}
	for path != "" && err == nil && e.console.Err() == nil {
		path, err = t.serveClass(path)
	}
	return err
}

// serveClass serves the pupils' site and the desk for one store. It returns the next store, or "".
func (t *teaching) serveClass(path string) (next string, err error) {
	store, err := t.openStoreAt(path)
	if err != nil {
		return "", err
	}
	defer store.Close()
	pupilsListener, address, err := listenForClass(t.listen)
	if err != nil {
		return "", err
	}
	defer pupilsListener.Close()
	deskListener, deskAddress, err := listenForDesk(t.deskListen)
	if err != nil {
		return "", err
	}
	defer deskListener.Close()
	site, err := newSite(t.env, pupil.Options{Store: store, Class: t.describeClass(path)}, address)
	if err != nil {
		return "", err
	}

	deskTime, quit := context.WithCancel(t.console.Context())
	defer quit()
	lessonTime, endLesson := context.WithCancel(deskTime)
	defer endLesson()
	var lesson errgroup.Group
	stopLesson := func() error {
		endLesson()
		return lesson.Wait()
	}
	var chosen atomic.Pointer[string]
	chosen.Store(new(""))
	teachers, err := desk.New(desk.Options{
		Engine:        t.engine,
		Store:         store,
		Folder:        classFolder(),
		OtherStores:   []string{t.firstStore, t.engine.Config.Storage.Path},
		OpenStore:     t.openStoreAt,
		Describe:      t.describeClass,
		TeachNext:     func(path string) { chosen.Store(&path) },
		ShowResetCode: func(code string) { t.console.Warnf("The code for a new teacher's password is: %s", code) },
		Blocks:        site.Blocks,
		WasReached:    site.WasReached,
		OnFailure:     failureLog(t.console),
		Downloads:     xdg.UserDirs.Download,
		Addresses:     func() []netip.AddrPort { return reachableAt(address) },
		StopLesson:    stopLesson,
		Quit:          quit,
	})
	if err != nil {
		return "", err
	}
	t.announce(teachers, deskAddress)
	t.listen = address.String()
	t.deskListen = deskAddress.String()
	t.console.Notef("Teaching with the store %s until Ctrl-C.", path)
	lesson.Go(func() error { return site.Serve(lessonTime, pupilsListener, nil) })
	deskErr := teachers.Serve(deskTime, deskListener, nil)
	return *chosen.Load(), cmp.Or(stopLesson(), deskErr, teachers.Close())
}

// announce gives the addresses and opens the browser only for the first class, since they stay the same.
func (t *teaching) announce(teachers *desk.Desk, address netip.AddrPort) {
	c := t.console
	deskURL := "http://" + address.String()
	isFirst := t.deskListen == ""
	if isFirst {
		c.Printf("%s\n%s", c.Style().Bold(teachers.PupilsURL), deskURL+teachers.Path())
		c.Notef("The first address is the pupils'. The second is your desk: if it does not open, " +
			"copy it into your browser. Keep this window open.")
	}
	if code := teachers.Code(); code != "" {
		c.Warnf("The desk will ask for this code: %s", code)
	}
	if isFirst && !t.noBrowser { // it gets no key, which others could read in the list of processes
		browser.Stdout = io.Discard
		browser.Stderr = io.Discard
		go func() { _ = browser.OpenURL(deskURL + "/") }() // it may last as long as the browser
	}
}
