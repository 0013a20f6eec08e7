package cmd

import (
	"fmt"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/config"
	"github.com/breaker/breaker/internal/term/dialog"
	"github.com/breaker/breaker/internal/textfile"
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
		Example: `  breaker teach
  breaker teach 9b
  breaker teach 9b --listen :9000 --no-browser`,
		Args: checkedBy(arguments(0, 1), opts.check),
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return classFolder().Classes(), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: withEngine(e, func(e *env, args []string) error { return runTeach(e, args, opts) }),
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

// listenForClass leaves out IPv6, where a laptop may have an address that the whole internet can reach.
func listenForClass(address string) (net.Listener, netip.AddrPort, error) {
	if address != "" {
		return listen("tcp4", address)
	}
	return listenOnFreePort("", firstPort, lastPort)
}

// listenForDesk takes the given address, or else the port that the desk had last time, or the
// next free one after that. So an open tab finds the desk again after a restart.
func listenForDesk(address string) (net.Listener, netip.AddrPort, error) {
	const host, nextPorts = "127.0.0.1", 20
	if address != "" {
		return listen("tcp4", address)
	}
	path := filepath.Join(xdg.StateHome, "breaker", "desk-port")
	file, _ := textfile.UTF8.Read(path, 1) // there is none the first time
	if port, _ := strconv.Atoi(strings.TrimSpace(file.Text)); port > 0 {
		if listener, bound, err := listenOnFreePort(host, port, port+nextPorts); err == nil {
			return listener, bound, nil
		}
	}
	listener, bound, err := listen("tcp4", host+":0")
	if err == nil && os.MkdirAll(filepath.Dir(path), 0o700) == nil {
		_ = os.WriteFile(path, fmt.Appendln(nil, bound.Port()), 0o600) // without it, only the address changes
	}
	return listener, bound, err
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
