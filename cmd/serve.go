package cmd

import (
	"crypto/tls"
	"fmt"
	"net/netip"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/hashicorp/golang-lru/v2/expirable"
	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/game/word"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/internal/term/dialog"
	"github.com/breaker/breaker/internal/textfile"
	"github.com/breaker/breaker/internal/web/pupil"
	"github.com/breaker/breaker/pkg/accounts"
)

type serveOptions struct {
	classroom.Access
	listen, certificate, key string
}

func newServe(e *env) *cobra.Command {
	var opts serveOptions
	command := &cobra.Command{
		Use:   "serve",
		Short: "Let a class play from their browsers",
		Example: `  breaker serve                  # for this computer only
  breaker serve --listen :8080   # for everyone on the network
  breaker serve --listen :8443 --tls-cert cert.pem --tls-key key.pem`,
		Args: checkedBy(noArguments, opts.check),
		RunE: withStore(e, func(e *env, a dialog.Accounts, _ []string) error { return runServe(e, a.Store, opts) }),
	}
	flags := command.Flags()
	flags.StringVar(&opts.listen, "listen", "127.0.0.1:8080", "listen on `ADDRESS`; :8080 lets others in")
	flags.BoolVar(&opts.NoSignup, "no-signup", false, "leave out Create account")
	flags.BoolVar(&opts.NoGuests, "no-guests", false, "leave out Play as guest")
	flags.StringVar(&opts.certificate, "tls-cert", "", "serve HTTPS with the certificate in `FILE`")
	flags.StringVar(&opts.key, "tls-key", "", "with --tls-cert, take its key from `FILE`")
	completeFileFlags(command, "tls-cert", "tls-key")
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

func runServe(e *env, store *accounts.Store, opts serveOptions) error {
	encryption, err := opts.tlsConfig()
	if err != nil {
		return err
	}
	listener, address, err := listen("tcp", opts.listen)
	if err != nil {
		return err
	}
	defer listener.Close()
	options := pupil.Options{Store: store, Access: opts.Access}
	if path := e.engine.Config.Storage.Path; !e.isUsualStore(path) {
		options.Class = e.describeClass(path)
	}
	site, err := newSite(e, options, address)
	if err != nil {
		return err
	}
	announce(e.console, address, encryption != nil)
	e.console.Notef("Serving the store %s until Ctrl-C.", store.Path())
	return site.Serve(e.console.Context(), listener, encryption)
}

// newSite completes the options of the pupils' site, and readies the process for serving it.
func newSite(e *env, opts pupil.Options, address netip.AddrPort) (*pupil.Site, error) {
	if _, err := e.engine.Word.Pool(word.Options{}); err != nil { // better now than in the lesson
		return nil, err
	}
	// Each hash leaves 19 MiB of garbage, by which the heap would otherwise double.
	debug.SetMemoryLimit(int64(112+24*runtime.GOMAXPROCS(0)) << 20)
	e.lockWait.limit = serverPatience
	e.signals.start()
	opts.Engine = e.engine
	opts.Loopback = address.Addr().IsLoopback()
	opts.OnFailure = failureLog(e.console)
	return pupil.New(opts), nil
}

// failureLog returns a function that prints each failure once a minute, however many pupils meet it.
func failureLog(c *console.Console) func(error) {
	const kinds = 100
	printed := expirable.NewLRU[string, bool](kinds, nil, time.Minute)
	return func(err error) {
		if !printed.Contains(err.Error()) {
			printed.Add(err.Error(), true)
			c.Fail(err)
		}
	}
}
