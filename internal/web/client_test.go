package web

import (
	"cmp"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/breaker/breaker/internal/testutil/fixture"
)

const (
	ok        = http.StatusOK
	forbidden = http.StatusForbidden
	refused   = http.StatusUnprocessableEntity
)

// A lesson is a site in this process, on a real store.
type lesson struct {
	*fixture.School
	t    *testing.T
	site *Site
}

func newLesson(t *testing.T, yaml string) *lesson {
	t.Parallel()
	school := fixture.New(t, yaml)
	site := fixture.Must(New(Options{
		Engine:    school.Engine,
		Store:     school.Store,
		OnFailure: func(err error) { t.Error(err) },
	}))
	return &lesson{School: school, t: t, site: site}
}

func (l *lesson) stranger() *client { return newClient(l.t, l.site) }

func (l *lesson) guest() *client {
	c := l.stranger()
	c.post("/guest").want(ok, "Guest menu")
	return c
}

// player returns a browser that holds a new sign-in of that player.
func (l *lesson) player(name string) *client {
	return l.holding(string(l.Player(name).Token()))
}

func (l *lesson) holding(cookie string) *client {
	c := l.stranger()
	c.jar.SetCookies(c.address, []*http.Cookie{{Name: l.site.cookieName, Value: cookie}})
	return c
}

// A client is a browser with no screen and no script.
type client struct {
	t       *testing.T
	handler http.Handler
	address *url.URL
	jar     http.CookieJar
}

func newClient(t *testing.T, handler http.Handler) *client {
	address := &url.URL{Scheme: "http", Host: "localhost", Path: "/"}
	return &client{t: t, handler: handler, address: address, jar: fixture.Must(cookiejar.New(nil))}
}

func (c *client) cookie() string { return c.jar.Cookies(c.address)[0].Value }

func (c *client) RoundTrip(request *http.Request) (*http.Response, error) {
	arriving := request.Clone(request.Context())
	arriving.Host = request.URL.Host
	if arriving.Body == nil {
		arriving.Body = http.NoBody
	}
	recorder := httptest.NewRecorder()
	c.handler.ServeHTTP(recorder, arriving)
	response := recorder.Result()
	response.Request = request
	return response, nil
}

// A shown page is the answer after any redirect.
type shown struct {
	*client
	status       int
	method       string // of the request that it answers
	header       http.Header
	url          *url.URL
	source, text string
	document     *html.Node
}

func (c *client) do(request *http.Request) shown {
	response := fixture.Must((&http.Client{Transport: c, Jar: c.jar}).Do(request))
	defer response.Body.Close()
	source := string(fixture.Must(io.ReadAll(response.Body)))
	document := fixture.Must(html.Parse(strings.NewReader(source)))
	checkIDs(c.t, document)
	return shown{
		client:   c,
		status:   response.StatusCode,
		method:   response.Request.Method,
		header:   response.Header,
		url:      response.Request.URL,
		source:   source,
		text:     textOf(document),
		document: document,
	}
}

// checkIDs notices a part that is drawn twice, which the script could not tell from its twin.
func checkIDs(t *testing.T, document *html.Node) {
	seen := map[string]bool{}
	for node := range document.Descendants() {
		id := attribute(node, "id")
		if id != "" && seen[id] {
			t.Errorf("the page has #%s twice", id)
		}
		seen[id] = true
	}
}

func (c *client) request(method, path string, form url.Values) *http.Request {
	address := fixture.Must(c.address.Parse(path)).String()
	request := fixture.Must(http.NewRequest(method, address, strings.NewReader(form.Encode())))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	return request
}

func (c *client) get(path string) shown { return c.do(c.request(http.MethodGet, path, nil)) }

// post sends names and values in turn, and nothing else, as a script does.
func (c *client) post(path string, fields ...string) shown {
	return c.do(c.request(http.MethodPost, path, with(url.Values{}, fields)))
}

func with(form url.Values, fields []string) url.Values {
	for i := 0; i < len(fields); i += 2 {
		form.Set(fields[i], fields[i+1])
	}
	return form
}

func (p shown) reload() shown { return p.get(p.url.RequestURI()) }

// press follows the first link or presses the first button whose text starts
// so. The fields are typed into the button's form first.
func (p shown) press(label string, fields ...string) shown {
	p.t.Helper()
	for node := range p.document.Descendants() {
		isControl := node.Type == html.ElementNode && (node.Data == "a" || node.Data == "button")
		if !isControl || !strings.HasPrefix(textOf(node), label) {
			continue
		}
		if node.Data == "a" {
			return p.get(attribute(node, "href"))
		}
		return p.submit(node, fields)
	}
	p.t.Fatalf("nothing to press is called %q in:\n%s", label, p.text)
	return p
}

func (p shown) submit(button *html.Node, typed []string) shown {
	form := button
	for form.Data != "form" {
		form = form.Parent
	}
	values := url.Values{}
	for node := range form.Descendants() {
		if isSent(node) || node == button {
			values.Add(attribute(node, "name"), attribute(node, "value"))
		}
	}
	values.Del("")
	action := cmp.Or(attribute(button, "formaction"), attribute(form, "action"))
	return p.do(p.request(http.MethodPost, action, with(values, typed)))
}

func isSent(node *html.Node) bool {
	kind := attribute(node, "type")
	return node.Data == "input" && kind != "checkbox" && kind != "radio" && kind != "file"
}

func attribute(node *html.Node, name string) string {
	for _, a := range node.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

func textOf(root *html.Node) string {
	var text strings.Builder
	for node := range root.Descendants() {
		if node.Type == html.TextNode {
			text.WriteString(node.Data)
		} else if node.Data == "td" || node.Data == "dd" {
			text.WriteString(" ")
		}
	}
	return strings.Join(strings.Fields(text.String()), " ")
}

func (p shown) want(status int, parts ...string) shown {
	p.t.Helper()
	if p.status != status {
		p.t.Errorf("%s: status %d, want %d:\n%s", p.url.Path, p.status, status, p.text)
	}
	fixture.Contains(p.t, p.text, parts...)
	return p
}

func (p shown) lacks(parts ...string) shown {
	p.t.Helper()
	fixture.Lacks(p.t, p.text, parts...)
	return p
}
