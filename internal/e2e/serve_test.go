//go:build linux

package e2e

import (
	"bufio"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
)

const ok = http.StatusOK

func TestCtrlCSavesTheRunningGames(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	s := u.serve("--no-signup", "--no-guests")
	lacks(t, s.client().get("/").want(ok, "Sign in").text, "guest")
	c := s.signedIn("alice")
	c.post(c.post("/play/word", "mode", "easy").path, "guess", "about")
	check(t, s.command.Process.Signal(syscall.SIGINT))
	want := []savedResult{{"alice", "breaker", "quit", 1}}
	if code := s.wait(); code != 130 || !slices.Equal(u.results(), want) {
		t.Errorf("exit %d, saved %v, want %v", code, u.results(), want)
	}
}

func TestCtrlCNamesTheGamesThatItCouldNotSave(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice", "bob")
	s := u.serve()
	for _, name := range []string{"alice", "bob"} {
		c := s.signedIn(name)
		c.post(c.post("/play/word", "mode", "easy").path, "guess", "about")
	}
	defer lockStore(t, u.store)()
	check(t, s.command.Process.Signal(syscall.SIGINT))
	s.wait()
	contains(t, s.text(), "no running game was saved for alice, bob")
}

func TestALoopbackServerAnswersToNoOtherName(t *testing.T) {
	t.Parallel()
	c := newUser(t).serve().client()
	rebound := c.request(http.MethodGet, "/")
	rebound.Host = "evil.example"
	c.do(rebound).want(http.StatusForbidden, "Wrong address")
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
		c.http.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
		answer := c.post("/signin", "name", "alice", "password", password)
		cookie, err := http.ParseSetCookie(answer.header.Get("Set-Cookie"))
		check(t, err)
		return cookie
	}
	u := newClass(t, "alice")
	plain, encrypted := newClass(t, "alice").serve(), u.serve(writeCertificate(t, u)...)
	a, b := cookie(plain), cookie(encrypted)
	if a.Name == b.Name || !a.HttpOnly || a.SameSite != http.SameSiteLaxMode || a.Secure || !b.Secure {
		t.Errorf("the cookies are %v and %v", a, b)
	}
	plain.signedIn("alice").get("/check").want(ok, "plain HTTP")
	lacks(t, encrypted.signedIn("alice").get("/check").text, "plain HTTP")
	expect(t, u.run("", "serve", "--listen", strings.TrimPrefix(plain.url, "http://")), 1, "already in use")
}

func TestPlayGoesOnAfterAKill(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	u.admin("challenge", "create", "one", "--rounds", "1")
	s := u.serve()
	c := s.signedIn("alice")
	c.post(c.post("/play/number").path, "guess", "7").want(ok, "Score: 100")
	games := []string{c.post("/play/daily").path, c.post("/play/challenge", "challenge", "one").path}
	for _, game := range games {
		c.post(game, "guess", "about")
	}
	check(t, s.command.Process.Kill())
	s.wait()

	c.site = u.serve()
	c.get("/scores").want(ok, "100")
	c.post(games[0], "turn", "1", "guess", "water").want(ok, "Correct!", "2/5 [2 *]")
	u.admin("challenge", "close", "one")
	c.post(games[1], "turn", "1", "guess", "water").want(http.StatusUnprocessableEntity, "is closed")
}

func TestAStoreThatCannotBeWrittenGivesAnHonestPage(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	s := u.serve()
	c := s.signedIn("alice")
	game := c.post("/play/number").path
	release := lockStore(t, u.store)
	lacks(t, c.post(game, "guess", "7").want(http.StatusServiceUnavailable, "not saved").text, "Score")
	release()
	c.post(game).want(ok, "Score: 100")

	check(t, os.Remove(u.store))
	lacks(t, c.post("/play/daily").want(http.StatusServiceUnavailable, "not saved").text, u.home)
	s.await("removed or replaced")
	s.client().post("/guest").want(ok, "Guest menu")
}

func TestCtrlCFinishesARequestUnderWay(t *testing.T) {
	t.Parallel()
	s := newClass(t, "alice").serve()
	address, form := strings.TrimPrefix(s.url, "http://"), "name=alice&password="+password
	link, err := net.Dial("tcp", address)
	check(t, err)
	defer func() { _ = link.Close() }()
	_, err = fmt.Fprintf(link, "POST /signin HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\n"+
		"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: %d\r\n\r\n", len(form))
	check(t, err)
	answers := bufio.NewReader(link)
	_, err = http.ReadResponse(answers, nil) // the server is waiting for the form
	check(t, err)

	check(t, s.command.Process.Signal(syscall.SIGINT))
	eventually(t, func() bool {
		other, err := net.Dial("tcp", address)
		return err != nil || other.Close() != nil
	}, func() string { return "the server to stop listening" })
	_, err = io.WriteString(link, form)
	check(t, err)
	if answer, err := http.ReadResponse(answers, nil); err != nil || answer.StatusCode != http.StatusSeeOther {
		t.Errorf("got %v, %v", answer, err)
	}
}

func TestASilentClientIsDropped(t *testing.T) {
	t.Parallel()
	s := newUser(t).serve()
	link, err := net.Dial("tcp", strings.TrimPrefix(s.url, "http://"))
	check(t, err)
	defer func() { _ = link.Close() }()
	_, err = io.WriteString(link, "GET / HTTP/1.1\r\nHost: local")
	check(t, err)
	_, _ = io.ReadAll(link)
	s.client().get("/").want(ok)
}

func TestCtrlCSavesEveryGameBesideALongReview(t *testing.T) {
	t.Parallel()
	names := []string{"alice", "bob", "carol", "dave", "erin"}
	u := newClass(t, append(names, "reviewer")...)
	u.write(".config/breaker/config.yaml", "breaker: {words: eff, board_size: 500}")
	s := u.serve()
	for _, name := range names {
		c := s.signedIn(name)
		c.post(c.post("/play/word", "mode", "easy").path, "guess", "zzzzzzzz").want(ok)
	}
	reviewer := s.signedIn("reviewer")
	game := reviewer.post("/play/word", "mode", "easy").path
	for letter := 'a'; letter < 'm'; letter++ {
		reviewer.post(game, "guess", "zzzzzzz"+string(letter))
	}
	var reloads sync.WaitGroup
	for range 20 {
		reloads.Go(func() {
			if answer, err := reviewer.http.Do(reviewer.request(http.MethodPost, game, "guess", "quit")); err == nil {
				_ = answer.Body.Close()
			}
		})
	}
	eventually(t, func() bool { return len(u.results()) > 0 }, s.text)
	check(t, s.command.Process.Signal(syscall.SIGINT))
	s.wait()
	reloads.Wait()
	if saved := u.results(); len(saved) != len(names)+1 {
		t.Errorf("saved %v:\n%s", saved, s.text())
	}
}
