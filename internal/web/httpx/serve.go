package httpx

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"log"
	"net"
	"net/http"
	"strings"
)

// Serve answers requests until ctx ends, and then finishes those that are under
// way. With a nil encryption it serves plain HTTP.
func (s *Server) Serve(ctx context.Context, listener net.Listener, encryption *tls.Config) error {
	if encryption != nil {
		listener = tls.NewListener(listener, encryption)
	}
	server := &http.Server{
		Handler:           s,
		MaxHeaderBytes:    maxHeader,
		ErrorLog:          log.New(panicLog(s.opts.OnFailure), "", 0),
		ReadHeaderTimeout: headerTimeout,
		ReadTimeout:       readTimeout,
		WriteTimeout:      writeTimeout,
		IdleTimeout:       idleTimeout,
		ConnContext:       s.connections.add,
		ConnState:         s.connections.follow,
	}
	server.RegisterOnShutdown(s.connections.closeIdle)
	ended := make(chan error, 1)
	go func() { ended <- server.Serve(listener) }()
	select {
	case err := <-ended:
		return cmp.Or(err, shutDown(server))
	case <-ctx.Done():
		defer func() { <-ended }() //nolint:errcheck // it only says that the listener is closed
		return shutDown(server)
	}
}

func shutDown(server *http.Server) error {
	draining, cancel := context.WithTimeout(context.Background(), drainTimeout)
	defer cancel()
	if err := server.Shutdown(draining); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}

// A panicLog reports the panics in a server's log. It drops the other lines, which are about clients' mistakes.
type panicLog func(error)

func (report panicLog) Write(line []byte) (int, error) {
	if strings.Contains(string(line), "panic") {
		report(errors.New(string(line)))
	}
	return len(line), nil
}
