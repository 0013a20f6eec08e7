package httpx

import (
	"cmp"
	"errors"
	"net/http"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
)

// A Route is the address of a page or of a form.
type Route struct {
	Method, Path string

	back     string
	kept     string
	maxBody  int64
	isSecret bool
}

// Get returns the route of a page.
func Get(path string) Route { return Route{Method: http.MethodGet, Path: path} }

// Post returns the route of a form. A refusal is shown on the page back, or on a page
// of its own if back is empty. In back, $name stands for that part of the path, or that field.
func Post(path, back string) Route { return Route{Method: http.MethodPost, Path: path, back: back} }

// Keeping names the field whose text a refusal brings back, as [Note.Typed]. It must hold no password.
func (r Route) Keeping(field string) Route {
	r.kept = field
	return r
}

// Secret marks a form that holds a password, or whose answer does. Where others could
// listen, it is refused unless it is sealed. Its handler may answer with a [Page].
func (r Route) Secret() Route {
	r.isSecret = true
	return r
}

// UpTo raises the limit on the size of a form.
func (r Route) UpTo(bytes int64) Route {
	r.maxBody = bytes
	return r
}

// A Request is an HTTP request whose form has been read.
type Request struct {
	*http.Request
	// Note is what the request before this one left for it to show.
	Note Note
	// Viewer is who sent it. A site sets this once it has looked at the cookie.
	Viewer Viewer

	server   *Server
	response http.ResponseWriter
	route    Route
	sealKey  *[keySize]byte // nil unless the form came sealed
}

// read parses the form, and takes the note. It keeps an uploaded file in memory, and off the disk.
func (r *Request) read() error {
	limit := cmp.Or(r.route.maxBody, maxBody)
	if r.ContentLength > limit {
		return tooLarge(limit)
	}
	r.Body = http.MaxBytesReader(r.response, r.Body, limit)
	err := r.ParseForm()
	if err == nil {
		err = r.ParseMultipartForm(limit)
	}
	if _, isTooLarge := errors.AsType[*http.MaxBytesError](err); isTooLarge {
		return tooLarge(limit)
	}
	if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return ErrBadForm
	}
	if r.IsPost() {
		return r.checkForm()
	}
	if id := r.Query("note"); id != "" {
		r.Note, _ = r.server.notes.Peek(id)
		r.server.notes.Remove(id)
	}
	return nil
}

func (r *Request) checkForm() error {
	switch {
	case !r.route.isSecret:
	case r.PostForm.Has(sealField):
		if err := r.unseal(); err != nil {
			return err
		}
	case !r.isPrivate():
		return errUnsealed
	}
	if r.Field(formField) == "" {
		return ErrBadForm
	}
	return nil
}

// Address returns the one that the request came from.
func (r *Request) Address() netip.Addr { return parseAddress(r.RemoteAddr) }

// parseAddress takes this computer's two addresses for one, since a browser may use either for localhost.
func parseAddress(hostAndPort string) netip.Addr {
	parsed, _ := netip.ParseAddrPort(hostAndPort) // net/http gives no other form
	if parsed.Addr() == netip.IPv6Loopback() {
		return netip.AddrFrom4([4]byte{127, 0, 0, 1})
	}
	return parsed.Addr().Unmap()
}

// IsPost reports whether the request sends a form.
func (r *Request) IsPost() bool { return r.Method == http.MethodPost }

// Field returns a field of the form's body. It never reads the URL, so no link can act.
func (r *Request) Field(name string) string { return r.PostForm.Get(name) }

// Query returns a value in a page's URL.
func (r *Request) Query(name string) string { return r.Form.Get(name) }

// IDs returns the numbers in a form's field, or in a value of a page's URL. Any other text gives 0.
func (r *Request) IDs(name string) (ids []int64) {
	values := r.Form
	if r.IsPost() {
		values = r.PostForm
	}
	for _, value := range values[name] {
		id, _ := strconv.ParseInt(value, 10, 64)
		ids = append(ids, id)
	}
	return ids
}

// ID returns the first of [Request.IDs], or 0.
func (r *Request) ID(name string) int64 { return append(r.IDs(name), 0)[0] }

// Cookie returns the value of the server's cookie, or "".
func (r *Request) Cookie() string {
	cookie, err := r.Request.Cookie(r.server.CookieName)
	if err != nil {
		return ""
	}
	return cookie.Value
}

// WithQuery adds a value to the query of a path.
func WithQuery(path, name, value string) string {
	separator := "?"
	if strings.Contains(path, "?") {
		separator = "&"
	}
	return path + separator + name + "=" + url.QueryEscape(value)
}
