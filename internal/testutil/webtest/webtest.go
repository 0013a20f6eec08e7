// Package webtest is a browser for tests, with no screen and no script.
package webtest

import (
	"crypto/rand"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/breaker/breaker/internal/testutil/fixture"
)

// A Client keeps cookies and follows redirects. Its methods may be called from any goroutine.
type Client struct {
	HTTP *http.Client
	Base string // the site's address

	t     testing.TB
	owner atomic.Value // a string, of the last page
}

// New returns a client for the site at base.
func New(t testing.TB, base string, transport http.RoundTripper) *Client {
	jar := fixture.Must(cookiejar.New(nil))
	return &Client{t: t, Base: base, HTTP: &http.Client{Transport: transport, Jar: jar}}
}

// Loopback is the address of a client from [InProcess].
var Loopback = netip.MustParseAddr("127.0.0.1")

// InProcess returns a client that calls a handler, with no network between them.
func InProcess(t testing.TB, handler http.Handler) *Client {
	return New(t, "http://localhost", handlerTransport{handler, Loopback})
}

// From returns an in-process client as it would be at another address, with the same cookies.
func (c *Client) From(address string) *Client {
	transport := c.HTTP.Transport.(handlerTransport)
	transport.address = netip.MustParseAddr(address)
	moved := New(c.t, c.Base, transport)
	moved.HTTP.Jar = c.HTTP.Jar
	return moved
}

// Fresh returns a client for the same site that has no cookie.
func (c *Client) Fresh() *Client { return New(c.t, c.Base, c.HTTP.Transport) }

type handlerTransport struct {
	handler http.Handler
	address netip.Addr
}

func (h handlerTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	arriving := request.Clone(request.Context())
	arriving.Host = request.URL.Host
	arriving.RemoteAddr = netip.AddrPortFrom(h.address, 1).String()
	if arriving.Body == nil {
		arriving.Body = http.NoBody
	}
	recorder := httptest.NewRecorder()
	h.handler.ServeHTTP(recorder, arriving)
	response := recorder.Result()
	response.Request = request
	return response, nil
}

// Cookie returns the value of the client's sign-in, or "".
func (c *Client) Cookie() string {
	for _, cookie := range c.HTTP.Jar.Cookies(c.address("/")) {
		if !strings.HasPrefix(cookie.Name, "breaker-at-") {
			return cookie.Value
		}
	}
	return ""
}

// SetCookie gives the client a cookie.
func (c *Client) SetCookie(name, value string) {
	c.HTTP.Jar.SetCookies(c.address("/"), []*http.Cookie{{Name: name, Value: value}})
}

func (c *Client) address(path string) *url.URL {
	return fixture.Must(fixture.Must(url.Parse(c.Base)).Parse(path))
}

// Do sends a request, and returns the page that it leads to.
func (c *Client) Do(request *http.Request) Page {
	c.t.Helper()
	response, err := c.HTTP.Do(request)
	if err != nil {
		c.t.Error(err)
		return Page{Client: c, URL: request.URL}
	}
	defer response.Body.Close()
	source := string(fixture.Must(io.ReadAll(response.Body)))
	if owner := ownerOf(source); owner != "" {
		c.owner.Store(owner)
	}
	last := response.Request
	return Page{
		Client: c, Status: response.StatusCode, Header: response.Header,
		Method: last.Method, URL: last.URL, Source: source,
	}
}

// ownerOf returns what says for which site and for whom a page was drawn.
func ownerOf(source string) string {
	_, rest, _ := strings.Cut(source, `data-owner="`)
	owner, _, _ := strings.Cut(rest, `"`)
	return owner
}

// Owner returns the owner of the page that the client saw last.
func (c *Client) Owner() string {
	owner, _ := c.owner.Load().(string)
	return owner
}

// Request returns a request whose form has the fields, given as names and values in
// turn. It is stamped like a new form on the page that the client saw last.
func (c *Client) Request(method, path string, fields ...string) *http.Request {
	return c.request(method, path, url.Values{"form": {rand.Text()}, "for": {c.Owner()}}, fields)
}

func (c *Client) request(method, path string, form url.Values, fields []string) *http.Request {
	for i := 0; i < len(fields); i += 2 {
		form.Set(fields[i], fields[i+1])
	}
	body := ""
	if method == http.MethodPost {
		body = form.Encode()
	}
	request := fixture.Must(http.NewRequest(method, c.address(path).String(), strings.NewReader(body)))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	return request
}

// Get opens a page.
func (c *Client) Get(path string) Page { return c.Do(c.Request(http.MethodGet, path)) }

// Post sends a form without opening its page first.
func (c *Client) Post(path string, fields ...string) Page {
	return c.Do(c.Request(http.MethodPost, path, fields...))
}

// Try requests a route with an empty form. A wildcard in its pattern matches nothing that exists.
func (c *Client) Try(method, pattern string) Page {
	path := strings.NewReplacer("{$}", "", "{id}", "unknown").Replace(pattern)
	if pattern == "/" {
		path = "/nowhere"
	}
	return c.Do(c.Request(method, path))
}
