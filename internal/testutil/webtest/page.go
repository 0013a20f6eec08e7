package webtest

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/breaker/breaker/internal/testutil/fixture"
)

// A Page is the answer after any redirect.
type Page struct {
	*Client
	Status int
	Header http.Header
	Method string // of the request that it answers
	URL    *url.URL
	Source string
}

// parse also notices an ID that is there twice, which the script could not tell from its twin.
func (p Page) parse() *html.Node {
	document := fixture.Must(html.Parse(strings.NewReader(p.Source)))
	seen := map[string]bool{}
	for node := range document.Descendants() {
		id := attribute(node, "id")
		if id != "" && seen[id] {
			p.t.Errorf("the page has #%s twice", id)
		}
		seen[id] = true
	}
	return document
}

// Text returns what a reader sees, with single spaces.
func (p Page) Text() string { return textOf(p.parse()) }

// Reload opens the page again.
func (p Page) Reload() Page { return p.Get(p.URL.RequestURI()) }

// Refresh asks for the page again as its script does, with nobody doing anything.
func (p Page) Refresh() Page {
	request := p.Request(http.MethodGet, p.URL.RequestURI())
	request.Header.Set("Breaker-Refresh", ownerOf(p.Source))
	return p.Do(request)
}

// Press follows the first link or presses the first button whose text starts
// so. The fields are typed into the button's form first.
func (p Page) Press(label string, fields ...string) Page {
	p.t.Helper()
	return p.press(findControl(p.parse(), label, "a", "button"), label, fields)
}

// PressButton is [Page.Press] for a page that has a link of the same name.
func (p Page) PressButton(label string, fields ...string) Page {
	p.t.Helper()
	return p.press(findControl(p.parse(), label, "button"), label, fields)
}

// CanPress reports whether the page has such a button.
func (p Page) CanPress(label string) bool { return findControl(p.parse(), label, "button") != nil }

// PressBeside is [Page.Press] within the row that has a name. If the row has no such button, it is ticked instead.
func (p Page) PressBeside(name, label string) Page {
	p.t.Helper()
	row := find(p.parse(), func(node *html.Node) bool {
		isName := func(text *html.Node) bool { return text.Type == html.TextNode && text.Data == name }
		return (node.Data == "tr" || node.Data == "li") && find(node, isName) != nil
	})
	if row == nil {
		return p.press(nil, name, nil)
	}
	if control := findControl(row, label, "a", "button"); control != nil {
		return p.press(control, label, nil)
	}
	tick := find(row, func(node *html.Node) bool { return attribute(node, "type") == "checkbox" })
	return p.Press(label, attribute(tick, "name"), attribute(tick, "value"))
}

func find(root *html.Node, matches func(*html.Node) bool) *html.Node {
	for node := range root.Descendants() {
		if matches(node) {
			return node
		}
	}
	return nil
}

// findControl returns the first element with one of the tags whose text starts with label.
func findControl(root *html.Node, label string, tags ...string) *html.Node {
	return find(root, func(node *html.Node) bool {
		isControl := node.Type == html.ElementNode && slices.Contains(tags, node.Data)
		return isControl && strings.HasPrefix(textOf(node), label)
	})
}

func (p Page) press(control *html.Node, label string, fields []string) Page {
	p.t.Helper()
	switch {
	case control == nil:
		p.t.Fatalf("nothing to press is called %q in:\n%s", label, p.Text())
		return p
	case control.Data == "a":
		return p.Get(attribute(control, "href"))
	}
	return p.submit(control, fields)
}

func (p Page) submit(button *html.Node, typed []string) Page {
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
	return p.Do(p.request(http.MethodPost, action, values, typed))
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

// Want fails the test unless the page has that status, and its text those parts.
func (p Page) Want(status int, parts ...string) Page {
	p.t.Helper()
	if p.Status != status {
		p.t.Errorf("%s: status %d, want %d:\n%s", p.URL.Path, p.Status, status, p.Text())
	}
	if len(parts) > 0 { // which spares a benchmark the parsing
		fixture.Contains(p.t, p.Text(), parts...)
	}
	return p
}

// Lacks fails the test if the page's text has any of the parts.
func (p Page) Lacks(parts ...string) Page {
	p.t.Helper()
	fixture.Lacks(p.t, p.Text(), parts...)
	return p
}
