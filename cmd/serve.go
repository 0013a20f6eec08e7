package cmd

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/textfile"
	"github.com/breaker/breaker/internal/web"
)

// After a signal, the requests under way may take drainTime, and then a player who
// is still busy lastWait. Saving everyone's games must fit in what is left of the grace.
const (
	drainTime = 4 * time.Second
	lastWait  = 3 * time.Second
)

type serveOptions struct {
	web.Options
	listen, certificate, key string
}

func newServe(a *app) *cobra.Command {
	var opts serveOptions
	command := &cobra.Command{
		Use:   "serve",
		Short: "Let a class play from their browsers",
		Long: `It serves the players' menus as web pages, until Ctrl-C. The first line that it
prints holds the address. The admin goes on working from the terminal, on the
same store. Without --tls-cert, others on the network can read the traffic.`,
		Example: `  breaker serve                  # for this computer only
  breaker serve --listen :8080   # for everyone on the network
  breaker serve --listen :8443 --no-signup --tls-cert cert.pem --tls-key key.pem`,
		Args: checkedBy(noArguments, opts.check),
		RunE: a.needsStore(func([]string) error { return a.serve(opts) }),
	}
	flags := command.Flags()
	flags.StringVar(&opts.listen, "listen", "127.0.0.1:8080", "listen on `ADDRESS`; :8080 lets others in")
	flags.BoolVar(&opts.NoSignup, "no-signup", false, "leave out Create account")
	flags.BoolVar(&opts.NoGuests, "no-guests", false, "leave out Play as guest")
	flags.StringVar(&opts.certificate, "tls-cert", "", "serve HTTPS with the certificate in `FILE`")
	flags.StringVar(&opts.key, "tls-key", "", "with --tls-cert, take its key from `FILE`")
	return command
}

func (o *serveOptions) check(command *cobra.Command) error {
	if err := checkListen(o.listen); err != nil {
		return err
	}
	if (o.certificate == "") != (o.key == "") {
		return usagef("--tls-cert and --tls-key go together")
	}
	return notEmpty(command, "tls-cert", "tls-key")
}

func (o *serveOptions) tlsConfig() (*tls.Config, error) {
	if o.certificate == "" {
		return nil, nil
	}
	pair, err := tls.LoadX509KeyPair(textfile.ExpandHome(o.certificate), textfile.ExpandHome(o.key))
	if err != nil {
		return nil, fmt.Errorf("cannot use the certificate and its key: %w", err)
	}
	return &tls.Config{Certificates: []tls.Certificate{pair}}, nil
}

func (a *app) serve(opts serveOptions) error {
	encryption, err := opts.tlsConfig()
	if err != nil {
		return err
	}
	listener, address, err := listen(opts.listen)
	if err != nil {
		return err
	}
	defer listener.Close()
	opts.Store = a.accounts.Store
	site, err := a.newSite(opts.Options, address)
	if err != nil {
		return err
	}
	listener = web.Limit(listener)
	if encryption != nil {
		listener = tls.NewListener(listener, encryption)
	}
	a.announce(address, encryption != nil)
	return serveSite(a.console.Context(), site, listener)
}

// newSite also readies the process for serving.
func (a *app) newSite(opts web.Options, address netip.AddrPort) (*web.Site, error) {
	opts.Engine = a.engine()
	opts.OnFailure = a.failureLog()
	opts.Loopback = address.Addr().IsLoopback()
	if _, err := opts.Engine.Pool(play.WordOptions{}); err != nil { // better now than in the lesson
		return nil, err
	}
	// Each hash leaves 19 MiB of garbage, by which the heap would otherwise double.
	debug.SetMemoryLimit(int64(112+24*runtime.GOMAXPROCS(0)) << 20)
	a.lockWait.limit = serverPatience
	a.signals.start()
	return web.New(opts)
}

// serveSite saves the running games once ctx has ended.
func serveSite(ctx context.Context, site *web.Site, listener net.Listener) error {
	serveErr := runServer(ctx, site.Server(), listener)
	saving, cancel := context.WithTimeout(context.Background(), lastWait)
	defer cancel()
	return errors.Join(serveErr, site.Close(saving))
}

// runServer returns once ctx has ended and the requests under way are answered.
func runServer(ctx context.Context, server *http.Server, listener net.Listener) error {
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	draining, cancel := context.WithTimeout(context.Background(), drainTime)
	defer cancel()
	if err := server.Shutdown(draining); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}

// failureLog tells of each failure once a minute, however many pupils meet it.
func (a *app) failureLog() func(error) {
	var mu sync.Mutex
	var last string
	var lastAt time.Time
	return func(err error) {
		mu.Lock()
		defer mu.Unlock()
		if err.Error() != last || time.Since(lastAt) > time.Minute {
			last = err.Error()
			lastAt = time.Now()
			a.console.Fail(err)
		}
	}
}
