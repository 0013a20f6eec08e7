package httpx

import (
	"context"
	"crypto/tls"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"
)

// A connections holds a server's open ones. At its limit it closes one to make room for the
// next, so that whoever opens many and says nothing keeps nobody out.
type connections struct {
	limit int

	mu   sync.Mutex
	open map[net.Conn]*connection
}

type connection struct {
	address netip.Addr
	isBusy  bool      // a whole request has come, and is being answered
	since   time.Time // when it was opened, or its last request came
}

// connKey finds a request's connection in its context.
type connKey struct{}

// add is an [http.Server.ConnContext].
func (cs *connections) add(ctx context.Context, conn net.Conn) context.Context {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	if len(cs.open) >= cs.limit {
		cs.close(cs.leastNeeded())
	}
	cs.open[conn] = &connection{address: parseAddress(conn.RemoteAddr().String()), since: time.Now()}
	return context.WithValue(ctx, connKey{}, conn)
}

// leastNeeded returns a connection of the address that has most: an idle one if there is any, and of those the oldest.
func (cs *connections) leastNeeded() (least net.Conn) {
	perAddress := map[netip.Addr]int{}
	for _, c := range cs.open {
		perAddress[c.address]++
	}
	for conn, c := range cs.open {
		if least == nil || c.isLessNeeded(cs.open[least], perAddress) {
			least = conn
		}
	}
	return least
}

func (c *connection) isLessNeeded(other *connection, perAddress map[netip.Addr]int) bool {
	if perAddress[c.address] != perAddress[other.address] {
		return perAddress[c.address] > perAddress[other.address]
	}
	if c.isBusy != other.isBusy {
		return other.isBusy
	}
	return c.since.Before(other.since)
}

func (cs *connections) close(conn net.Conn) {
	delete(cs.open, conn)
	if encrypted, isTLS := conn.(*tls.Conn); isTLS {
		conn = encrypted.NetConn() // since saying goodbye could take seconds
	}
	_ = conn.Close()
}

// follow is an [http.Server.ConnState].
func (cs *connections) follow(conn net.Conn, state http.ConnState) {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	if c := cs.open[conn]; c != nil && state == http.StateIdle {
		c.isBusy = false
	}
	if state == http.StateClosed {
		delete(cs.open, conn)
	}
}

// markBusy takes the context of a request that has been read whole.
func (cs *connections) markBusy(ctx context.Context) {
	conn, _ := ctx.Value(connKey{}).(net.Conn)
	cs.mu.Lock()
	defer cs.mu.Unlock()
	if c := cs.open[conn]; c != nil {
		c.isBusy = true
		c.since = time.Now()
	}
}

// closeIdle spares a stopping server the wait for connections that a browser has opened in advance.
func (cs *connections) closeIdle() {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	for conn, c := range cs.open {
		if !c.isBusy {
			cs.close(conn)
		}
	}
}
