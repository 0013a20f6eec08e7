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

	mu        sync.Mutex
	open      map[net.Conn]*connection
	byAddress map[netip.Addr]int
}

type connection struct {
	address netip.Addr
	isBusy  bool      // a whole request has come, and is being answered
	since   time.Time // when it was opened, or its last request came
}

// connKey finds a request's connection in its context.
type connKey struct{}

func newConnections(limit int) *connections {
	return &connections{limit: limit, open: map[net.Conn]*connection{}, byAddress: map[netip.Addr]int{}}
}

// add is an [http.Server.ConnContext].
func (cs *connections) add(ctx context.Context, conn net.Conn) context.Context {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	if len(cs.open) >= cs.limit {
		cs.close(cs.leastNeeded())
	}
	address := parseAddress(conn.RemoteAddr().String())
	cs.open[conn] = &connection{address: address, since: time.Now()}
	cs.byAddress[address]++
	return context.WithValue(ctx, connKey{}, conn)
}

// leastNeeded returns a connection of the address that has most: an idle one if there is any, and of those the oldest.
func (cs *connections) leastNeeded() (least net.Conn) {
	for conn, c := range cs.open {
		if least == nil || cs.isLessNeeded(c, cs.open[least]) {
			least = conn
		}
	}
	return least
}

func (cs *connections) isLessNeeded(a, b *connection) bool {
	if a.address != b.address && cs.byAddress[a.address] != cs.byAddress[b.address] {
		return cs.byAddress[a.address] > cs.byAddress[b.address]
	}
	if a.isBusy != b.isBusy {
		return b.isBusy
	}
	return a.since.Before(b.since)
}

func (cs *connections) close(conn net.Conn) {
	cs.forget(conn)
	if encrypted, isTLS := conn.(*tls.Conn); isTLS {
		conn = encrypted.NetConn() // since saying goodbye could take seconds
	}
	_ = conn.Close()
}

func (cs *connections) forget(conn net.Conn) {
	c := cs.open[conn]
	if c == nil {
		return
	}
	delete(cs.open, conn)
	cs.byAddress[c.address]--
	if cs.byAddress[c.address] == 0 {
		delete(cs.byAddress, c.address)
	}
}

// follow is an [http.Server.ConnState].
func (cs *connections) follow(conn net.Conn, state http.ConnState) {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	if c := cs.open[conn]; c != nil && state == http.StateIdle {
		c.isBusy = false
	}
	if state == http.StateClosed {
		cs.forget(conn)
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
