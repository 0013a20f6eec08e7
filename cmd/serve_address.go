package cmd

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"syscall"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/term/console"
)

func checkListen(address string) error {
	if _, _, err := net.SplitHostPort(address); err != nil {
		return usagef("--listen takes a host and a port, as in 127.0.0.1:8080, or a port alone, as in :8080")
	}
	return nil
}

// listen returns a listener and the address that it got, with its real port.
func listen(network, address string) (net.Listener, netip.AddrPort, error) {
	const inUseOnWindows = syscall.Errno(10048)
	listener, err := net.Listen(network, address)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, inUseOnWindows) {
		return nil, netip.AddrPort{}, prose.WithHint(fmt.Errorf("the port of %s is already in use", address),
			"Stop the program that has it, or choose another port with --listen.")
	}
	if err != nil { // a *net.OpError, whose own text repeats the address
		return nil, netip.AddrPort{}, fmt.Errorf("cannot listen on %s: %w", address, errors.Unwrap(err))
	}
	bound, err := netip.ParseAddrPort(listener.Addr().String())
	return listener, bound, err
}

// announce puts a URL alone on the first line of stdout, for scripts too.
func announce(c *console.Console, address netip.AddrPort, encrypted bool) {
	scheme := "http"
	if encrypted {
		scheme = "https"
	}
	urls := reachableAt(address)
	for _, url := range urls {
		c.Printf("%s", c.Style().Bold(scheme+"://"+url.String()))
	}
	switch {
	case address.Addr().IsLoopback():
		c.Notef("Only this computer can open that. To let others in, run `breaker serve --listen :8080`.")
	case urls[0].Addr().IsLoopback():
		c.Warnf("This computer is on no network, so nobody else can open that.")
	default:
		c.Notef("Write the address on the board; of several, the one on the pupils' network. " +
			"If they cannot open it, let breaker through this computer's firewall.")
		if !encrypted {
			c.Warnf("This is plain HTTP. Passwords are sealed, but others on the network can read all the rest.")
		}
	}
}
