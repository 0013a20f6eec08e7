//go:build linux

package e2e

import (
	"crypto/tls"
	"net/http"
	"strconv"
	"strings"

	"github.com/breaker/breaker/internal/testutil/webtest"
)

// A site is a running `breaker serve` on loopback.
type site struct {
	*conversation
	url string
}

func (u *user) serve(flags ...string) *site {
	return u.startServer(append([]string{"serve", "--listen", "127.0.0.1:0"}, flags...))
}

func (u *user) startServer(args []string) *site {
	server := u.converse(args...)
	u.t.Cleanup(func() {
		_ = server.command.Process.Kill()
		server.wait()
	})
	server.await("until Ctrl-C")
	first, rest, _ := strings.Cut(server.text(), "\n")
	if strings.Contains(first, "was brought from format") {
		first, _, _ = strings.Cut(rest, "\n")
	}
	return &site{server, first}
}

func (s *site) client() *webtest.Client {
	trusting := &tls.Config{InsecureSkipVerify: true} // the test made the certificate
	transport := &http.Transport{TLSClientConfig: trusting}
	s.t.Cleanup(transport.CloseIdleConnections)
	return webtest.New(s.t, s.url, transport)
}

func (s *site) signedIn(name string) *webtest.Client {
	return s.client().Post("/signin", "name", name, "password", password).Want(ok, name+"'s menu").Client
}

// guess sends a guess, or an attack, from a game's page on that turn.
func guess(game webtest.Page, turn int, text string) webtest.Page {
	return game.Post(game.URL.Path+"/guess", "turn", strconv.Itoa(turn), "guess", text)
}
