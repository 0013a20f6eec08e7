//go:build linux

package e2e

import (
	"crypto/tls"
	"html"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"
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
	first, _, _ := strings.Cut(server.text(), "\n")
	return &site{server, first}
}

// A client is a browser without a screen.
type client struct {
	t    testing.TB
	site *site
	http *http.Client
}

func (s *site) client() *client {
	jar, err := cookiejar.New(nil)
	check(s.t, err)
	trusting := &tls.Config{InsecureSkipVerify: true} // the test made the certificate
	transport := &http.Transport{TLSClientConfig: trusting}
	s.t.Cleanup(transport.CloseIdleConnections)
	return &client{s.t, s, &http.Client{Jar: jar, Transport: transport, Timeout: patience}}
}

func (s *site) signedIn(name string) *client {
	c := s.client()
	c.post("/signin", "name", name, "password", password).want(http.StatusOK, name+"'s menu")
	return c
}

// A page is the answer after any redirect.
type page struct {
	t          testing.TB
	status     int
	header     http.Header
	path, text string
}

// do may be called from any goroutine.
func (c *client) do(request *http.Request) page {
	c.t.Helper()
	response, err := c.http.Do(request)
	if err != nil {
		c.t.Error(err)
		return page{t: c.t}
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		c.t.Error(err)
	}
	return page{c.t, response.StatusCode, response.Header, response.Request.URL.Path, string(body)}
}

// request takes a form as names and values in turn.
func (c *client) request(method, path string, fields ...string) *http.Request {
	form := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		form.Set(fields[i], fields[i+1])
	}
	request, err := http.NewRequest(method, c.site.url+path, strings.NewReader(form.Encode()))
	check(c.t, err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	return request
}

func (c *client) get(path string) page { return c.do(c.request(http.MethodGet, path)) }

func (c *client) post(path string, fields ...string) page {
	return c.do(c.request(http.MethodPost, path, fields...))
}

func (p page) want(status int, parts ...string) page {
	p.t.Helper()
	if p.status != status {
		p.t.Errorf("%s: status %d, want %d:\n%s", p.path, p.status, status, p.text)
	}
	contains(p.t, html.UnescapeString(p.text), parts...)
	return p
}
