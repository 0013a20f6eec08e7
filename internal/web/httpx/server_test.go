package httpx

import (
	"context"
	"fmt"
	"io"
	"mime"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/internal/testutil/webtest"
)

// newTestServer has one page, whose form says how often it has acted.
func newTestServer(t *testing.T) (*Server, *webtest.Client) {
	const home = `{{define "content"}}<form action="/add">{{.Stamp}}<button>Add</button></form>{{end}}`
	pages := fstest.MapFS{"parts.html": {}, "pages/home.html": {Data: []byte(home)}}
	s := New(Options{Pages: pages, Loopback: true, OnFailure: func(err error) { t.Error(err) }})
	var acted atomic.Int64
	s.Handle(Get("/{$}"), func(*Request) (Answer, error) { return Show("home", "Home", nil), nil })
	s.Handle(Get(NotePath), (*Request).ShowNote)
	s.Handle(Post("/add", "/"), func(r *Request) (Answer, error) {
		add := func() (Answer, error) { return Tell("/", fmt.Sprint("Added ", acted.Add(1))), nil }
		return r.InTurn(r.Field("lane"), add)
	})
	s.Handle(Post("/secret", "/").Secret(), func(r *Request) (Answer, error) {
		return Show("home", "You sent "+r.Field("password"), nil), nil
	})
	return s, webtest.InProcess(t, s)
}

func TestOnlyOurOwnFormsAct(t *testing.T) {
	_, c := newTestServer(t)
	for name, value := range map[string]string{"Origin": "http://evil.example", "Sec-Fetch-Site": "same-site"} {
		request := c.Request(http.MethodPost, "/add")
		request.Header.Set(name, value)
		c.Do(request).Want(http.StatusForbidden, "another site")
	}
	c.Post("http://evil.example/add").Want(http.StatusForbidden, "Wrong address")
	c.Post("/add", "form", "").Want(http.StatusBadRequest, "did not arrive")
	c.Post("/add", "text", strings.Repeat("x", maxBody)).Want(http.StatusRequestEntityTooLarge, "at most 16 KiB")
	c.Get("/add").Want(http.StatusMethodNotAllowed)

	home := c.Get("/")
	home.Press("Add").Want(http.StatusOK, "Added 1")
	home.Press("Add").Want(http.StatusOK, "Added 1").Reload().Lacks("Added")
	fixture.Contains(t, home.Header.Get("Content-Security-Policy"), "default-src 'none'", "frame-ancestors 'none'")
	fixture.Contains(t, home.Header.Get("Cache-Control"), "no-store")
}

func TestAFloodHoldsUpOnlyItsOwnLane(t *testing.T) {
	s, c := newTestServer(t)
	synctest.Test(t, func(t *testing.T) {
		leave := fixture.Must(s.Lanes.Enter(t.Context(), "busy"))
		ctx, abandon := context.WithCancel(t.Context())
		for range maxInLane - 1 {
			go s.ServeHTTP(httptest.NewRecorder(), c.Request(http.MethodPost, "/add", "lane", "busy").WithContext(ctx))
		}
		synctest.Wait()
		c.Post("/add", "lane", "busy").Want(http.StatusTooManyRequests, "Too fast")
		if !s.requests.TryAcquire(maxRequests) {
			t.Fatal("those who wait hold what others need")
		}
		c.Post("/add", "lane", "other").Want(http.StatusServiceUnavailable, "Too many at once")
		s.requests.Release(maxRequests)
		abandon()
		synctest.Wait()
		leave()
		c.Post("/add", "lane", "busy").Want(http.StatusOK, "Added 1")
	})
}

// A pipeListener accepts connections in memory, on which a test's clock can run ahead.
type pipeListener chan net.Conn

func (l pipeListener) Addr() net.Addr { return &net.TCPAddr{} }

func (l pipeListener) Close() error {
	close(l)
	return nil
}

func (l pipeListener) Accept() (net.Conn, error) {
	if link, isOpen := <-l; isOpen {
		return link, nil
	}
	return nil, net.ErrClosed
}

func TestASilentClientIsDropped(t *testing.T) {
	s, _ := newTestServer(t)
	synctest.Test(t, func(t *testing.T) {
		connect, _ := serveInMemory(t, s)
		began := time.Now()
		ours := connect()
		fixture.Must(io.WriteString(ours, "GET / HTTP/1.1\r\nHost: local"))
		fixture.Must(io.ReadAll(ours))
		if waited := time.Since(began); waited != headerTimeout {
			t.Errorf("it was dropped after %v", waited)
		}
	})
}

func TestStaticFilesHaveOurTypesWhateverTheSystemSays(t *testing.T) {
	_, c := newTestServer(t)
	fixture.Check(t, mime.AddExtensionType(".js", "text/plain"))
	fixture.Contains(t, c.Get("/static/script.js").Header.Get("Content-Type"), "text/javascript")
}

// serveInMemory returns a way to connect, and a way to stop that returns once the server has.
func serveInMemory(t *testing.T, s *Server) (connect func() net.Conn, stop func()) {
	listener := make(pipeListener)
	ctx, cancel := context.WithCancel(t.Context())
	var serving sync.WaitGroup
	serving.Go(func() { _ = s.Serve(ctx, listener, nil) })
	t.Cleanup(serving.Wait)
	connect = func() net.Conn {
		ours, theirs := net.Pipe()
		listener <- theirs
		time.Sleep(time.Millisecond)
		return ours
	}
	return connect, func() {
		cancel()
		serving.Wait()
	}
}

func TestIdleConnectionsMakeRoomAndHoldUpNoStop(t *testing.T) {
	s, _ := newTestServer(t)
	s.connections.limit = 3
	s.Handle(Get("/slow"), func(*Request) (Answer, error) {
		time.Sleep(100 * time.Millisecond)
		return Show("home", "At last", nil), nil
	})
	synctest.Test(t, func(t *testing.T) {
		connect, stop := serveInMemory(t, s)
		busy := connect()
		fixture.Must(io.WriteString(busy, "GET /slow HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"))
		began := time.Now()
		oldest := connect()
		for range 5 {
			connect()
		}
		fixture.Must(io.ReadAll(oldest)) // which ends once it is closed
		var stopping sync.WaitGroup
		stopping.Go(stop)
		fixture.Contains(t, string(fixture.Must(io.ReadAll(busy))), "At last")
		stopping.Wait()
		if took := time.Since(began); took >= drainTimeout {
			t.Errorf("that took %v", took)
		}
	})
}
