//go:build linux

package e2e

import (
	"crypto/x509"
	"encoding/pem"
	"errors"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/breaker/breaker/internal/testutil/webtest"
)

const ok = http.StatusOK

func TestCtrlCEndsNoGame(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	s := u.serve("--no-signup", "--no-guests")
	lacks(t, s.client().Get("/").Want(ok, "Sign in").Text(), "guest")
	c := s.signedIn("alice")
	game := guess(c.Post("/play/word", "choice", "easy"), 0, "about")
	check(t, s.command.Process.Signal(syscall.SIGINT))
	if code := s.wait(); code != 130 || len(u.results()) > 0 {
		t.Errorf("exit %d, saved %v", code, u.results())
	}
	c.Base = u.serve().url
	game.Press("Guess", "guess", "water").Want(ok, "Correct!", "2 guesses used")
}

func TestALoopbackServerAnswersToNoOtherName(t *testing.T) {
	t.Parallel()
	c := newUser(t).serve().client()
	rebound := c.Request(http.MethodGet, "/")
	rebound.Host = "evil.example"
	c.Do(rebound).Want(http.StatusForbidden, "Wrong address")
}

// writeCertificate borrows the one that httptest has for loopback.
func writeCertificate(t *testing.T, u *user) (flags []string) {
	donor := httptest.NewTLSServer(nil)
	defer donor.Close()
	key, err := x509.MarshalPKCS8PrivateKey(donor.TLS.Certificates[0].PrivateKey)
	check(t, err)
	write := func(name, kind string, data []byte) string {
		return u.write(name, string(pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: data})))
	}
	certificate := write("cert.pem", "CERTIFICATE", donor.Certificate().Raw)
	return []string{"--tls-cert", certificate, "--tls-key", write("key.pem", "PRIVATE KEY", key)}
}

func TestCookiesArePrivateToOneClass(t *testing.T) {
	t.Parallel()
	cookie := func(s *site) *http.Cookie {
		c := s.client()
		c.HTTP.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
		answer := c.Post("/signin", "name", "alice", "password", password)
		cookie, err := http.ParseSetCookie(answer.Header.Get("Set-Cookie"))
		check(t, err)
		return cookie
	}
	u := newClass(t, "alice")
	plain, encrypted := newClass(t, "alice").serve(), u.serve(writeCertificate(t, u)...)
	a, b := cookie(plain), cookie(encrypted)
	if a.Name == b.Name || !a.HttpOnly || a.SameSite != http.SameSiteLaxMode || a.Secure || !b.Secure {
		t.Errorf("the cookies are %v and %v", a, b)
	}
	contains(t, plain.signedIn("alice").Get("/check").Source, "data-sealed")
	lacks(t, encrypted.signedIn("alice").Get("/check").Source, "data-sealed")
	expect(t, u.run("", "serve", "--listen", strings.TrimPrefix(plain.url, "http://")), 1, "already in use")
}

func TestPlayGoesOnAfterAKill(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	u.admin("challenge", "create", "one", "--rounds", "1")
	s := u.serve()
	c := s.signedIn("alice")
	guess(c.Post("/play/number"), 0, "7").Want(ok, "Score: 100")
	games := []webtest.Page{c.Post("/play/daily"), c.Get("/play/challenge").Press("One")}
	for _, game := range games {
		guess(game, 0, "about")
	}
	check(t, s.command.Process.Kill())
	s.wait()

	c.Base = u.serve().url
	c.Get("/scores").Want(ok, "100")
	guess(games[0], 1, "water").Want(ok, "Correct!", "2/5 [2 *]")
	u.admin("challenge", "close", "one")
	guess(games[1], 1, "water").Want(http.StatusUnprocessableEntity, "is closed")
}

func TestAStoreThatCannotBeWrittenGivesAnHonestPage(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	s := u.serve()
	c := s.signedIn("alice")
	game := c.Post("/play/number")
	release := lockStore(t, u.store)
	game.Press("Guess", "guess", "7").Want(http.StatusServiceUnavailable, "not saved").Lacks("Score")
	release()
	game.Press("Guess", "guess", "7").Want(ok, "Score: 100")

	check(t, os.Remove(u.store))
	lacks(t, c.Post("/play/daily").Want(http.StatusServiceUnavailable, "not saved").Text(), u.home)
	s.await("removed or replaced")
	s.client().Post("/guest").Want(ok, "Guest menu")
}

func TestIdleConnectionsKeepNobodyOut(t *testing.T) {
	t.Parallel()
	s := newClass(t, "alice").serve()
	var links []net.Conn
	for range 4100 {
		link, err := net.Dial("tcp", strings.TrimPrefix(s.url, "http://"))
		check(t, err)
		t.Cleanup(func() { _ = link.Close() })
		links = append(links, link)
	}
	s.signedIn("alice")
	check(t, links[0].SetReadDeadline(time.Now().Add(time.Second)))
	if _, err := links[0].Read(make([]byte, 1)); errors.Is(err, os.ErrDeadlineExceeded) {
		t.Error("the oldest connection is still open")
	}
}
