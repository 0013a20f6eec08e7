package cmd

import (
	"cmp"
	"context"
	"io"
	"net"
	"net/netip"
	"strconv"
	"sync"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/config"
	"github.com/breaker/breaker/internal/term/dialog"
	"github.com/breaker/breaker/internal/web"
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

func newTeach(a *app) *cobra.Command {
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
		RunE: a.needsConfig(func(args []string) error { return a.teachClass(args, opts) }),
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
	return checkListen(o.listen)
}

func classFolder() classroom.Folder { return classroom.Folder(config.DataFolder()) }

func (a *app) teachClass(args []string, opts teachOptions) error {
	if len(args) == 0 {
		return a.teach(a.config.Storage.Path, opts)
	}
	if a.sources.Store != "" {
		return usagef("give a CLASS or --store, not both")
	}
	store, exists, err := classFolder().Find(args[0])
	if err != nil {
		return usage(err)
	}
	if !exists && a.console.Interactive() {
		if err := dialog.ConfirmNewClass(a.console, classFolder(), store); err != nil {
			return err
		}
	}
	return a.teach(store, opts)
}

// teachFromMenu asks which class.
func (a *app) teachFromMenu() error {
	store, err := dialog.ChooseClass(a.console, classFolder(), a.config.Storage.Path)
	if err != nil {
		return err
	}
	return a.teach(store, teachOptions{})
}

func (a *app) teach(path string, opts teachOptions) error {
	a.console.RestoreTerminal() // so that Ctrl-C is heard
	store, err := a.openStoreAt(path)
	if err != nil {
		return err
	}
	defer store.Close()
	pupilsListener, address, err := listenForClass(opts.listen)
	if err != nil {
		return err
	}
	defer pupilsListener.Close()
	deskListener, deskAddress, err := listen("127.0.0.1:0")
	if err != nil {
		return err
	}
	defer deskListener.Close()
	site, err := a.newSite(web.Options{Store: store}, address)
	if err != nil {
		return err
	}

	deskTime, quit := context.WithCancel(a.console.Context())
	defer quit()
	lessonTime, endLesson := context.WithCancel(deskTime)
	defer endLesson()
	lessonOver := make(chan error, 1)
	stopLesson := sync.OnceValue(func() error {
		endLesson()
		return <-lessonOver
	})
	desk, err := web.NewDesk(web.DeskOptions{
		Site:       site,
		Class:      a.describeClass(path),
		Addresses:  func() []netip.AddrPort { return reachableAt(address) },
		StopLesson: stopLesson,
		Quit:       quit,
	})
	if err != nil {
		return err
	}
	if err := a.announceDesk(desk, deskAddress, opts); err != nil {
		return err
	}
	a.console.Notef("Teaching with the store %s until Ctrl-C.", path)
	go func() { lessonOver <- serveSite(lessonTime, site, web.Limit(pupilsListener)) }()
	deskErr := runServer(deskTime, desk.Server(), web.Limit(deskListener))
	return cmp.Or(stopLesson(), deskErr, desk.Close())
}

func (a *app) describeClass(store string) string {
	if store == a.config.Storage.Path && a.sources.Store == "" {
		return "The usual class"
	}
	return "Class " + classroom.ClassOf(store)
}

func listenForClass(address string) (net.Listener, netip.AddrPort, error) {
	if address != "" {
		return listen(address)
	}
	return listenOnFreePort("", firstPort, lastPort)
}

func listenOnFreePort(host string, first, last int) (listener net.Listener, address netip.AddrPort, err error) {
	for port := first; port <= last; port++ {
		listener, address, err = listen(net.JoinHostPort(host, strconv.Itoa(port)))
		if err == nil {
			break
		}
	}
	return listener, address, err
}

func (a *app) announceDesk(desk *web.Desk, address netip.AddrPort, opts teachOptions) error {
	pupilsURL, err := desk.PupilsURL()
	if err != nil {
		return err
	}
	deskURL := "http://" + address.String() + desk.Path()
	a.console.Printf("%s\n%s", a.console.Style().Bold(pupilsURL), deskURL)
	a.console.Notef("The first address is the pupils'. The second is your desk: if it does not open, " +
		"copy it into your browser. Keep this window open.")
	if !opts.noBrowser {
		browser.Stdout = io.Discard
		browser.Stderr = io.Discard
		go func() { _ = browser.OpenURL(deskURL) }() // it may last as long as the browser
	}
	return nil
}
