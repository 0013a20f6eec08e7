package web

import (
	"crypto/rand"
	"errors"
	"net/http"
	"net/url"
	"strings"
)

// An exchange is one request and what it is answered with.
type exchange struct {
	*http.Request
	base *base
	w    http.ResponseWriter

	header header // of the page, which says who is there
	owner  string // whom the page's forms are drawn for; "" for a stranger
	note   note   // what the post before this request had to say
	back   string // where a refusal of this post is shown, if not on a page of its own
	typed  string // what that page gets back for its field
	answer answer
}

// An answer is a redirect. Every post gets one, so that Back and Reload only read.
type answer struct {
	path   string
	note   note
	cookie *http.Cookie
}

// A note is what one request leaves for the page that it leads to. It is shown
// once, with the status that a script should see.
type note struct {
	status  int // 0 is OK
	Title   string
	Notice  string
	Problem string
	typed   string
	Confirm *confirmation
}

type link struct{ Label, Path string }

func (b *base) newExchange(w http.ResponseWriter, r *http.Request) *exchange {
	return &exchange{Request: r, base: b, w: w}
}

func (x *exchange) isPost() bool { return x.Method == http.MethodPost }

// readForm keeps an uploaded file in memory, and off the disk.
func (x *exchange) readForm(limit int64) error {
	if x.ContentLength > limit {
		return tooLarge(limit)
	}
	x.Body = http.MaxBytesReader(x.w, x.Body, limit)
	err := x.ParseForm()
	if err == nil {
		err = x.ParseMultipartForm(limit)
	}
	if _, isTooLarge := errors.AsType[*http.MaxBytesError](err); isTooLarge {
		return tooLarge(limit)
	}
	if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return errBadForm
	}
	return nil
}

// field reads the form's body alone, so that nothing works from a URL.
func (x *exchange) field(name string) string { return x.PostForm.Get(name) }

// cookie returns the value of ours, or "".
func (x *exchange) cookie() string {
	cookie, err := x.Cookie(x.base.cookieName)
	if err != nil {
		return ""
	}
	return cookie.Value
}

// setCookie makes one that ends with the browser, since school computers are
// shared. An empty value removes it.
func (x *exchange) setCookie(value string) {
	x.answer.cookie = &http.Cookie{
		Name:     x.base.cookieName,
		Value:    value,
		Path:     "/",
		HttpOnly: true,
		SameSite: http.SameSiteLaxMode,
		Secure:   x.TLS != nil,
	}
	if value == "" {
		x.answer.cookie.MaxAge = -1
	}
}

// redirect passes on any note that this request was to show.
func (x *exchange) redirect(path string) error { return x.redirectWith(path, x.note) }

// tell redirects to a page that then shows a notice.
func (x *exchange) tell(path, notice string) error { return x.redirectWith(path, note{Notice: notice}) }

func (x *exchange) redirectWith(path string, n note) error {
	x.answer.path = path
	x.answer.note = n
	return nil
}

func (x *exchange) takeNote() {
	id := x.Form.Get("note")
	if id == "" || x.isPost() {
		return
	}
	x.note, _ = x.base.notes.Peek(id)
	x.base.notes.Remove(id)
}

// sendAnswer does nothing after a page was written. A note goes by the address
// and not by a cookie, so that it reaches the right tab, and a script with no cookies.
func (x *exchange) sendAnswer() {
	path := x.answer.path
	if path == "" {
		return
	}
	if x.answer.note != (note{}) {
		id := rand.Text()
		x.base.notes.Add(id, x.answer.note)
		path = withQuery(path, "note", id)
	}
	x.sendCookie()
	http.Redirect(x.w, x.Request, path, http.StatusSeeOther)
}

func (x *exchange) sendCookie() {
	if x.answer.cookie != nil {
		http.SetCookie(x.w, x.answer.cookie)
	}
}

// withQuery adds to the query of a path.
func withQuery(path, name, value string) string {
	separator := "?"
	if strings.Contains(path, "?") {
		separator = "&"
	}
	return path + separator + name + "=" + url.QueryEscape(value)
}
