package httpx

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"mime"
	"net/http"
	"time"
)

// An Answer is what a handler returns: a [Page], a [Redirect] or a [Download].
// Every post gets a Redirect, so that Back and Reload only read; the exception is a
// [Route.Secret]. If the handler returns an error too, its answer is ignored.
type Answer interface {
	write(r *Request)
}

// A Note is what one request leaves for the page that it leads to. It is shown once.
type Note struct {
	Status  int    // of that page; 0 is OK
	Title   string // only if the note is a page of its own
	Notice  string
	Problem string
	Typed   string // the text of the refused form's field: see [Route.Keeping]

	question *Question
	page     *Page // the answer to a secret form that was not sealed
}

// A Redirect leads to another page.
type Redirect struct {
	To     string
	Note   Note // if it is zero, the request's own note is passed on
	cookie *string
}

// Tell returns a redirect to a page that then shows a notice.
func Tell(path, notice string) Redirect { return Redirect{To: path, Note: Note{Notice: notice}} }

// WithCookie returns the redirect with a new value for the cookie. An empty value removes it.
func (a Redirect) WithCookie(value string) Redirect {
	a.cookie = &value
	return a
}

// write names the note in the address and not in a cookie, so that it reaches the right tab.
func (a Redirect) write(r *Request) {
	path := a.To
	if note := cmp.Or(a.Note, r.Note); note != (Note{}) {
		id := rand.Text()
		r.server.notes.Add(id, note)
		path = WithQuery(path, "note", id)
	}
	if a.cookie != nil {
		r.setCookie(r.server.CookieName, *a.cookie)
	}
	http.Redirect(r.response, r.Request, path, http.StatusSeeOther)
}

// A Download is a file for the browser to save.
type Download struct {
	Name, MediaType string
	Content         []byte
}

func (a Download) write(r *Request) {
	header := r.response.Header()
	header.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": a.Name}))
	header.Set("Content-Type", a.MediaType)
	http.ServeContent(r.response, r.Request, "", time.Time{}, bytes.NewReader(a.Content))
}
