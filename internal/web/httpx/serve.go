package httpx

import (
	"context"
	"crypto/tls"
	"errors"
	"log"
	"net"
	"net/http"
	"strings"

	"golang.org/x/sync/errgroup"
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
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			return err
		}
		return nil
	})
	group.Go(func() error {
		<-ctx.Done()
		return shutDown(server)
	})
	return group.Wait()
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
