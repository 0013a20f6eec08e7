package cmd

import (
	"cmp"
	"context"
	"io"
	"net"
	"net/netip"
	"strconv"
	"strings"

	"github.com/adrg/xdg"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/config"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/internal/term/dialog"
	"github.com/breaker/breaker/internal/web/desk"
)

// With no --listen, the pupils get the first free one of these ports.
const (
	firstPort = 8080
	lastPort  = 8179
)

type teachOptions struct {
	listen    string
	noBrowser bool
}

func newTeach(e *env) *cobra.Command {
	var opts teachOptions
	command := &cobra.Command{
		Use:   "teach [CLASS]",
		Short: "Give the lesson, from a desk in your browser",
		Long: `It serves the pupils' pages to the network, and opens the teacher's desk, which
only this computer can reach. It prints the pupils' address, then the desk's.
Each CLASS is a store of its own in the data folder; with none, it is the usual
store. Stop on the desk ends it, and so does Ctrl-C.`,
		Example: `  breaker teach
  breaker teach 9b
  breaker teach 9b --listen :9000 --no-browser`,
		Args: checkedBy(arguments(0, 1), opts.check),
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return classFolder().Classes(), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: withEngine(e, func(_ *play.Engine, args []string) error { return runTeach(e, args, opts) }),
	}
	const listenUsage = "serve the pupils on `ADDRESS`, not on :8080 or the next free port"
	command.Flags().StringVar(&opts.listen, "listen", "", listenUsage)
	command.Flags().BoolVar(&opts.noBrowser, "no-browser", false, "only print the desk's address")
	return command
}

func (o *teachOptions) check(command *cobra.Command) error {
	if !command.Flags().Changed("listen") {
		return nil
	}
	if strings.HasPrefix(o.listen, "[") {
		return usagef("teach listens on IPv4 only; `breaker serve` takes IPv6 too")
	}
	return checkListen(o.listen)
}

func classFolder() classroom.Folder { return classroom.Folder(config.DataFolder()) }

func runTeach(e *env, args []string, opts teachOptions) error {
	if len(args) == 0 {
		return teach(e, e.engine.Config.Storage.Path, opts)
	}
	if e.sources.Store != "" {
		return usagef("give a CLASS or --store, not both")
	}
	store, exists, err := classFolder().Find(args[0])
	if err != nil {
		return usage(err)
	}
	if !exists && e.console.Interactive() {
		if err := dialog.ConfirmNewClass(e.console, classFolder(), store); err != nil {
			return err
		}
	}
	return teach(e, store, opts)
}

// teachFromMenu asks which class to teach.
func teachFromMenu(e *env) error {
	store, err := dialog.ChooseClass(e.console, classFolder(), e.engine.Config.Storage.Path)
	if err != nil {
		return err
	}
	return teach(e, store, teachOptions{})
}

// teach serves the pupils' site and the desk for the store at path, until the desk is stopped.
func teach(e *env, path string, opts teachOptions) error {
	e.console.RestoreTerminal() // so that Ctrl-C is heard
	store, err := e.openStoreAt(path)
	if err != nil {
		return err
	}
	defer store.Close()
	pupilsListener, address, err := listenForClass(opts.listen)
	if err != nil {
		return err
	}
	defer pupilsListener.Close()
	deskListener, deskAddress, err := listen("tcp4", "127.0.0.1:0")
	if err != nil {
		return err
	}
	defer deskListener.Close()
	site, err := newSite(e, store, classroom.Access{}, address)
	if err != nil {
		return err
	}

	deskTime, quit := context.WithCancel(e.console.Context())
	defer quit()
	lessonTime, endLesson := context.WithCancel(deskTime)
	defer endLesson()
	var lesson errgroup.Group
	stopLesson := func() error {
		endLesson()
		return lesson.Wait()
	}
	teachers, err := desk.New(desk.Options{
		Engine:     e.engine,
		Store:      store,
		SetAccess:  site.SetAccess,
		Blocks:     site.Blocks(),
		WasReached: site.WasReached,
		OnFailure:  failureLog(e.console),
		Class:      describeClass(e, path),
		Downloads:  xdg.UserDirs.Download,
		Addresses:  func() []netip.AddrPort { return reachableAt(address) },
		StopLesson: stopLesson,
		Quit:       quit,
	})
	if err != nil {
		return err
	}
	if err := announceDesk(e.console, teachers, deskAddress, opts); err != nil {
		return err
	}
	e.console.Notef("Teaching with the store %s until Ctrl-C.", path)
	lesson.Go(func() error { return site.Serve(lessonTime, pupilsListener, nil) })
	deskErr := teachers.Serve(deskTime, deskListener, nil)
	return cmp.Or(stopLesson(), deskErr, teachers.Close())
}

func describeClass(e *env, store string) string {
	if store == e.engine.Config.Storage.Path && e.sources.Store == "" {
		return "The usual class"
	}
	return "Class " + classroom.ClassOf(store)
}

// listenForClass leaves out IPv6, where a laptop may have an address that the whole internet can reach.
func listenForClass(address string) (net.Listener, netip.AddrPort, error) {
	if address != "" {
		return listen("tcp4", address)
	}
	return listenOnFreePort("", firstPort, lastPort)
}

func listenOnFreePort(host string, first, last int) (listener net.Listener, address netip.AddrPort, err error) {
	for port := first; port <= last; port++ {
		listener, address, err = listen("tcp4", net.JoinHostPort(host, strconv.Itoa(port)))
		if err == nil {
			break
		}
	}
	return listener, address, err
}

func announceDesk(c *console.Console, teachers *desk.Desk, address netip.AddrPort, opts teachOptions) error {
	pupilsURL, err := teachers.PupilsURL()
	if err != nil {
		return err
	}
	deskURL := "http://" + address.String()
	c.Printf("%s\n%s", c.Style().Bold(pupilsURL), deskURL+teachers.Path())
	c.Notef("The first address is the pupils'. The second is your desk: if it does not open, " +
		"copy it into your browser. Keep this window open.")
	if code := teachers.Code(); code != "" {
		c.Warnf("The desk will ask for this code: %s", code)
	}
	if !opts.noBrowser { // it gets no key, which others could read in the list of processes
		browser.Stdout = io.Discard
		browser.Stderr = io.Discard
		go func() { _ = browser.OpenURL(deskURL + "/") }() // it may last as long as the browser
	}
	return nil
}
